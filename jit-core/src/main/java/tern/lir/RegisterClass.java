package tern.lir;

/** A file of at most 32 interchangeable registers. */
public enum RegisterClass {
    GENERAL,
    /** Holds floating-point scalars too. */
    VECTOR,
    MASK;

    public static final int COUNT = 3;

    /** The place of this class in the allocator's tables, below {@link #COUNT}. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    /** The {@link Location} of the register that instructions encode as {@code code}. */
    public int register(int code) {
        return Location.register(index(), code);
    }
}
