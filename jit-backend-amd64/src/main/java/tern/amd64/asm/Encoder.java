package tern.amd64.asm;

import static tern.amd64.asm.Encoding.has;

import org.jspecify.annotations.Nullable;
import tern.code.CodeBuffer;

/** Lays out the prefixes, opcode, ModRM, SIB and displacement of one instruction. It knows no instruction by name. */
final class Encoder {
    private static final int REX = 0x40;
    private static final int OPERAND_SIZE = 0x66;
    private static final int[] PREFIXES = {0, 0x66, 0xF3, 0xF2};

    // The values of a three-bit register field that mean something else in an address.
    private static final int HAS_SIB = 4;
    private static final int NO_INDEX = 4;
    private static final int NO_BASE = 5;

    private final CodeBuffer out;

    Encoder(CodeBuffer out) {
        this.out = out;
    }

    /**
     * Writes an instruction without VEX, up to its immediate.
     *
     * @param size the operand size that the prefixes select: 2, 8, or anything else for the default
     * @param forceRex whether the instruction names spl, bpl, sil or dil, which exist only under REX
     */
    void legacy(int encoding, int size, int reg, Operand rm, boolean forceRex) {
        if (size == 2) {
            out.emit8(OPERAND_SIZE);
        }
        if (Encoding.prefix(encoding) != 0) {
            out.emit8(PREFIXES[Encoding.prefix(encoding)]);
        }
        int rex = (size == 8 ? 8 : 0) | highBits(reg, rm);
        if (rex != 0 || forceRex) {
            out.emit8(REX | rex);
        }
        opcode(encoding);
        operands(reg, rm, 1);
    }

    /** Writes an instruction whose opcode holds its register, such as {@code push}. */
    void registerInOpcode(int encoding, int size, Reg register) {
        int rex = (size == 8 ? 8 : 0) | register.code() >> 3;
        if (rex != 0) {
            out.emit8(REX | rex);
        }
        opcode(encoding + (register.code() & 7));
    }

    void vex(int encoding, boolean wide, int bytes, int reg, int vvvv, Operand rm) {
        int high = highBits(reg, rm);
        int tail = (~vvvv & 15) << 3 | (bytes == 32 ? 4 : 0) | Encoding.prefix(encoding);
        if (!wide && (high & 3) == 0 && Encoding.map(encoding) == 1) {
            out.emit8(0xC5);
            out.emit8((~high & 4) << 5 | tail);
        } else {
            out.emit8(0xC4);
            out.emit8((~high & 7) << 5 | Encoding.map(encoding));
            out.emit8((wide ? 0x80 : 0) | tail);
        }
        out.emit8(encoding);
        operands(reg, rm, 1);
    }

    void evex(int encoding, int bytes, int reg, int vvvv, Operand rm, @Nullable Reg mask, boolean zeroing) {
        boolean wide = has(encoding, Encoding.W1 | Encoding.EW1);
        // Without an address there is no index, and the X bit becomes the fifth bit of the r/m register.
        int high = highBits(reg, rm) | (rm instanceof Reg register ? register.code() >> 3 & 2 : 0);
        out.emit8(0x62);
        out.emit8((~high & 7) << 5 | (~reg & 16) | Encoding.map(encoding));
        out.emit8((wide ? 0x80 : 0) | (~vvvv & 15) << 3 | 4 | Encoding.prefix(encoding));
        out.emit8((zeroing ? 0x80 : 0) | (bytes / 32) << 5 | (~vvvv & 16) >> 1 | (mask == null ? 0 : mask.code()));
        out.emit8(encoding);
        operands(reg, rm, has(encoding, Encoding.BY_LANE) ? (wide ? 8 : 4) : Encoding.operandBytes(encoding, bytes));
    }

    void immediate(int value, int size) {
        if (size >= 4) {
            out.emit32(value);
        } else if (size == 2) {
            out.emit16(value);
        } else {
            out.emit8(value);
        }
    }

    private void opcode(int encoding) {
        int map = Encoding.map(encoding);
        if (map != 0) {
            out.emit8(0x0F);
        }
        if (map > 1) {
            out.emit8(map == 2 ? 0x38 : 0x3A);
        }
        out.emit8(encoding);
    }

    /** The R, X and B bits: the fourth bit of the register, the index and the base. */
    private static int highBits(int reg, Operand rm) {
        int r = reg >> 1 & 4;
        if (rm instanceof Address address) {
            return r | (code(address.index(), 0) >> 2 & 2) | code(address.base(), 0) >> 3;
        }
        return r | (((Reg) rm).code() >> 3 & 1);
    }

    /** Writes ModRM and what it calls for. A one-byte displacement counts in steps of {@code unit}. */
    private void operands(int reg, Operand rm, int unit) {
        if (!(rm instanceof Address address)) {
            fields(3, reg, ((Reg) rm).code());
            return;
        }
        int offset = address.offset();
        int base = code(address.base(), NO_BASE) & 7;
        boolean hasBase = address.base() != null;
        boolean fitsByte = offset % unit == 0 && offset / unit == (byte) (offset / unit);
        int mod = !hasBase || (offset == 0 && base != NO_BASE) ? 0 : fitsByte ? 1 : 2;
        if (address.index() != null || base == HAS_SIB) {
            fields(mod, reg, HAS_SIB);
            fields(address.shift(), code(address.index(), NO_INDEX), base);
        } else {
            fields(mod, reg, base);
        }
        if (mod == 1) {
            out.emit8(offset / unit);
        } else if (mod == 2 || !hasBase) {
            out.emit32(offset);
        }
    }

    private void fields(int high, int middle, int low) {
        out.emit8(high << 6 | (middle & 7) << 3 | (low & 7));
    }

    private static int code(@Nullable Reg register, int absent) {
        return register == null ? absent : register.code();
    }
}
