package tern.amd64.asm;

/** The instructions without operands, and the prefixes that stand before another instruction. */
public enum Plain {
    RET(0xC3),
    INT3(0xCC),
    CDQ(0x99),
    CQO(0x48, 0x99),
    PAUSE(0xF3, 0x90),
    VZEROUPPER(0xC5, 0xF8, 0x77),
    REP_STOSB(0xF3, 0xAA),
    REP_STOSQ(0xF3, 0x48, 0xAB),
    LOCK(0xF0);

    /** The bytes, first one lowest. */
    final int bytes;

    final int length;

    Plain(int... sequence) {
        int packed = 0;
        for (int i = 0; i < sequence.length; i++) {
            packed |= sequence[i] << (8 * i);
        }
        bytes = packed;
        length = sequence.length;
    }
}
