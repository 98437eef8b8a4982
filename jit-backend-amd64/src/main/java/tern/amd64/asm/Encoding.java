package tern.amd64.asm;

/**
 * The vocabulary of the instruction tables. An encoding is one int: the opcode in the low byte, combined with these
 * constants, so that the tables cost nothing to load.
 */
final class Encoding {
    /** Marks a form that an instruction lacks. */
    static final int NONE = -1;

    // The opcode map and the mandatory prefix, numbered as in VEX.
    static final int M0F = 1 << 8;
    static final int M38 = 2 << 8;
    static final int M3A = 3 << 8;
    static final int P66 = 1 << 10;
    static final int PF3 = 2 << 10;
    static final int PF2 = 3 << 10;

    // The opcode extension in the reg field, written /digit in the manuals.
    static final int X0 = 0;
    static final int X1 = 1 << 12;
    static final int X2 = 2 << 12;
    static final int X3 = 3 << 12;
    static final int X4 = 4 << 12;
    static final int X5 = 5 << 12;
    static final int X6 = 6 << 12;
    static final int X7 = 7 << 12;

    // Which field holds each operand, in assembly order: R is reg, V is vvvv, M is r/m.
    static final int RM = 0;
    static final int MR = 1 << 15;
    static final int RVM = 2 << 15;
    static final int RMV = 3 << 15;
    static final int VM = 4 << 15;
    static final int MVR = 5 << 15;

    // The size of the r/m operand, if it differs from the instruction's: a part of it, or a number of bytes.
    static final int HALF = 1 << 18;
    static final int QUARTER = 2 << 18;
    static final int EIGHTH = 3 << 18;
    static final int B1 = 4 << 18;
    static final int B2 = 5 << 18;
    static final int B4 = 6 << 18;
    static final int B8 = 7 << 18;
    static final int B16 = 8 << 18;
    static final int B32 = 9 << 18;

    /** The W bit is always set. */
    static final int W1 = 1 << 22;
    /** The W bit is set under EVEX only. */
    static final int EW1 = 1 << 23;
    /** One immediate byte follows. */
    static final int IB = 1 << 24;

    // The prefixes under which the instruction exists.
    static final int SSE = 1 << 25;
    static final int VEX = 1 << 26;
    static final int EVEX = 1 << 27;
    static final int AVX = VEX | EVEX;
    static final int ALL = SSE | VEX | EVEX;

    /** The two sources may change places. */
    static final int COMMUTES = 1 << 28;
    /** The register result is half as wide as the instruction. */
    static final int NARROWS = 1 << 29;
    /** EVEX scales a one-byte displacement by the size of a lane, not of the operand. */
    static final int BY_LANE = 1 << 30;

    private Encoding() {}

    static boolean has(int encoding, int flag) {
        return (encoding & flag) != 0;
    }

    static int map(int encoding) {
        return encoding >> 8 & 3;
    }

    static int prefix(int encoding) {
        return encoding >> 10 & 3;
    }

    static int extension(int encoding) {
        return encoding >> 12 & 7;
    }

    static int form(int encoding) {
        return encoding & 7 << 15;
    }

    /** The size of the r/m operand in an instruction that is {@code bytes} wide. */
    static int operandBytes(int encoding, int bytes) {
        int code = encoding >> 18 & 15;
        return code < 4 ? bytes >> code : 1 << (code - 4);
    }
}
