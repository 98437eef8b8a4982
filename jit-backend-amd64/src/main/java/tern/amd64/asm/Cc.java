package tern.amd64.asm;

/** A condition on the flags, as tested by {@code jcc}, {@code setcc} and {@code cmovcc}. */
public enum Cc {
    O(0),
    NO(1),
    B(2),
    AE(3),
    E(4),
    NE(5),
    BE(6),
    A(7),
    S(8),
    NS(9),
    P(10),
    NP(11),
    L(12),
    GE(13),
    LE(14),
    G(15);

    private static final Cc[] BY_CODE = values();

    private final int code;

    Cc(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public Cc negate() {
        return BY_CODE[code ^ 1];
    }

    /** The condition that orders its operands the same way, but without their signs. */
    public Cc unsigned() {
        return switch (this) {
            case L -> B;
            case LE -> BE;
            case G -> A;
            case GE -> AE;
            default -> this;
        };
    }

    /** The condition that means the same once the operands of the comparison have changed places. */
    public Cc mirror() {
        return switch (this) {
            case B -> A;
            case A -> B;
            case AE -> BE;
            case BE -> AE;
            case L -> G;
            case G -> L;
            case GE -> LE;
            case LE -> GE;
            case E, NE, P, NP -> this;
            case O, NO, S, NS -> throw new IllegalStateException(this + " does not order two operands");
        };
    }
}
