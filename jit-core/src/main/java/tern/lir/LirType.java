package tern.lir;

/** What the back end knows of a value: its registers, its width, and whether the collector must see it. */
public enum LirType {
    /** The upper half of its register is the instruction set's business; moves copy only the lower half. */
    INT(RegisterClass.GENERAL, 4),
    LONG(RegisterClass.GENERAL, 8),
    REF(RegisterClass.GENERAL, 8),
    /** A compressed reference. A compressed class pointer is an {@link #INT}. */
    NARROW(RegisterClass.GENERAL, 4),
    FLOAT(RegisterClass.VECTOR, 4),
    DOUBLE(RegisterClass.VECTOR, 8),
    V128(RegisterClass.VECTOR, 16),
    V256(RegisterClass.VECTOR, 32),
    V512(RegisterClass.VECTOR, 64),
    MASK(RegisterClass.MASK, 8);

    private final RegisterClass registerClass;
    private final int bytes;

    LirType(RegisterClass registerClass, int bytes) {
        this.registerClass = registerClass;
        this.bytes = bytes;
    }

    /** The narrowest vector type that holds {@code bytes}. */
    public static LirType vector(int bytes) {
        return bytes <= 16 ? V128 : bytes <= 32 ? V256 : V512;
    }

    public RegisterClass registerClass() {
        return registerClass;
    }

    public int bytes() {
        return bytes;
    }

    public boolean isReference() {
        return this == REF || this == NARROW;
    }
}
