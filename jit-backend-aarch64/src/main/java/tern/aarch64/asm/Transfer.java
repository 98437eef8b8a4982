package tern.aarch64.asm;

import org.jspecify.annotations.Nullable;

/** The plain loads and stores, each with all of its addressing modes. */
@SuppressWarnings("ImmutableEnumChecker") // An Op never changes.
public enum Transfer {
    STORE("st", "~ R", 0x38000000, Sizing.MEMORY, 3, new Op("stp Rd, Ra, [An, #J15:7]", 0x29000000, Sizing.WORD)),
    LOAD("ld", "~ R", 0x38400000, Sizing.MEMORY, 3, new Op("ldp Rd, Ra, [An, #J15:7]", 0x29400000, Sizing.WORD)),
    LOAD_SIGNED_INT("ld", "s^ W", 0x38C00000, Sizing.MEMORY, 1, null),
    LOAD_SIGNED_LONG("ld", "s^ X", 0x38800000, Sizing.MEMORY, 2, null),
    STORE_VECTOR(
            "st",
            " F",
            0x3C000000,
            Sizing.VECTOR_MEMORY,
            4,
            new Op("stp Fd, Fa, [An, #J15:7]", 0x2D000000, Sizing.VECTOR_PAIR)),
    LOAD_VECTOR(
            "ld",
            " F",
            0x3C400000,
            Sizing.VECTOR_MEMORY,
            4,
            new Op("ldp Fd, Fa, [An, #J15:7]", 0x2D400000, Sizing.VECTOR_PAIR));

    /** At a base plus a long index, which a last operand of 1 scales by the size. */
    public final Op indexed;

    /** The same, for an unsigned int index. */
    public final Op indexedByInt;

    final Op scaled;
    final Op unscaled;
    final @Nullable Op pair;

    Transfer(String verb, String register, int bits, Sizing sizing, int maxSize, @Nullable Op pair) {
        String operands = register + "d, [An, ";
        scaled = new Op(verb + "r" + operands + "#O10:12]", bits | 0x01000000, sizing, 0, maxSize);
        unscaled = new Op(verb + "ur" + operands + "#I12:9]", bits, sizing, 0, maxSize);
        indexed = new Op(verb + "r" + operands + "Xm, lsl #G12:1]", bits | 0x00206800, sizing, 0, maxSize);
        indexedByInt = new Op(verb + "r" + operands + "Wm, uxtw #G12:1]", bits | 0x00204800, sizing, 0, maxSize);
        this.pair = pair;
    }

    public boolean stores() {
        return this == STORE || this == STORE_VECTOR;
    }

    /** Whether one instruction can add an offset to the base. */
    public static boolean reaches(int size, int offset) {
        return isScaled(size, offset) || (offset >= -256 && offset < 256);
    }

    /** Whether one instruction can do this at an offset, and directly after it. */
    public boolean pairs(int size, int offset) {
        return pair != null
                && pair.has(size)
                && offset >> size << size == offset
                && offset >> size >= -64
                && offset >> size < 64;
    }

    static boolean isScaled(int size, int offset) {
        return (offset & ~(0xFFF << size)) == 0;
    }
}
