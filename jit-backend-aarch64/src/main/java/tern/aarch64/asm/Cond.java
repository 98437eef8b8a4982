package tern.aarch64.asm;

/** The conditions on the flags, in the order of their codes. */
@SuppressWarnings("EnumOrdinal")
public enum Cond {
    EQ,
    NE,
    HS,
    LO,
    MI,
    PL,
    VS,
    VC,
    HI,
    LS,
    GE,
    LT,
    GT,
    LE;

    private static final Cond[] ALL = values();

    public int code() {
        return ordinal();
    }

    public Cond negate() {
        return ALL[ordinal() ^ 1];
    }

    /** This condition, or its negation. */
    public Cond is(boolean answer) {
        return answer ? this : negate();
    }

    /** The same question about integers, for exchanged operands. */
    public Cond mirror() {
        return switch (this) {
            case HS -> LS;
            case LO -> HI;
            case HI -> LO;
            case LS -> HS;
            case GE -> LE;
            case LT -> GT;
            case GT -> LT;
            case LE -> GE;
            default -> this;
        };
    }

    /** Flags under which the condition does not hold, as the bits NZCV. */
    public int failingFlags() {
        return switch (this) {
            case EQ, HS, MI, VS, HI, LT, LE -> 0b0000;
            case NE, GT -> 0b0100;
            case LO, LS -> 0b0010;
            case PL, GE -> 0b1000;
            case VC -> 0b0001;
        };
    }
}
