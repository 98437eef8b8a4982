package tern.aarch64.asm;

/** The ways in which instructions encode their size. */
enum Sizing {
    /** The form has one size, and ignores the one that it is given. */
    NONE(0, 4),
    /** A w or an x register. */
    WORD(2, 3),
    BIT_FIELD(2, 3),
    /** The top bit of a bit's number is where other instructions have their size. */
    BIT_NUMBER(2, 3),
    FLOAT(2, 3),
    /** A general and a floating-point register of one width. */
    WORD_AND_FLOAT(2, 3),
    MEMORY(0, 3),
    VECTOR_MEMORY(0, 4),
    VECTOR_PAIR(2, 4),
    LANE(0, 3),
    /** The lane's size is the lowest bit set in a field that holds the lane's index above it. */
    ELEMENT(0, 3),
    /** The lane's size is the highest bit set in a field that holds a shift count below it. */
    SHIFT(0, 3),
    /** The same, with a gap in the field. */
    SVE_SHIFT(0, 3),
    SVE_MEMORY(0, 3);

    final int min;
    final int max;

    Sizing(int min, int max) {
        this.min = min;
        this.max = max;
    }

    /** Adds the size to the operands' bits. */
    int apply(int fields, int size) {
        int wide = size == 3 ? 1 : 0;
        return switch (this) {
            case NONE -> fields;
            case WORD -> fields | wide << 31;
            case BIT_FIELD, WORD_AND_FLOAT -> fields | wide << 31 | wide << 22;
            case BIT_NUMBER -> (fields & ~(1 << 24)) | (fields >> 24) << 31;
            case FLOAT -> fields | wide << 22;
            case MEMORY -> fields | size << 30;
            case VECTOR_MEMORY -> fields | size << 30 | (size >> 2) << 23;
            case VECTOR_PAIR -> fields | (size - 2) << 30;
            case LANE -> fields | size << 22;
            case ELEMENT -> (fields & 0xFFFF) | (2 * (fields >> 16) + 1) << (16 + size);
            case SHIFT -> fields | 8 << (16 + size);
            case SVE_SHIFT -> {
                int joined = SHIFT.apply(fields, size);
                yield (joined & 0x1F_FFFF) | (joined >> 21) << 22;
            }
            case SVE_MEMORY -> fields | size << 23 | size << 21;
        };
    }
}
