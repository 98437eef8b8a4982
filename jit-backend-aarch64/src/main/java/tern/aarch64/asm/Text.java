package tern.aarch64.asm;

import java.util.List;
import java.util.Locale;

/** Prints instructions as assemblers read them. */
final class Text {
    private static final String LANES = "bhsdq";
    private static final List<String> SHIFTS = List.of("lsl", "lsr", "asr", "ror");
    private static final List<String> EXTENSIONS =
            List.of("uxtb", "uxth", "uxtw", "uxtx", "sxtb", "sxth", "sxtw", "sxtx");

    private Text() {}

    static String of(Op op, int size, int... operands) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < op.syntax.length(); ) {
            Op.Field field = op.fieldAt(at);
            if (field == null) {
                out.append(letter(op.syntax.charAt(at++), size));
            } else {
                int index = op.operandAt(field.position());
                out.append(operand(field.kind(), size, index < operands.length ? operands[index] : 0));
                at = field.end();
            }
        }
        return out.toString().replace(", lsl #0", "").replace("xtw #0", "xtw");
    }

    /** Four signs in the syntax stand for the size. */
    private static String letter(char letter, int size) {
        return switch (letter) {
            case '~' -> size < 2 ? LANES.substring(size, size + 1) : "";
            case '$' -> LANES.substring(size, size + 1);
            case '^' -> "bhwd".substring(size, size + 1);
            case '%' -> Integer.toString(size);
            default -> String.valueOf(letter);
        };
    }

    private static String operand(char kind, int size, int value) {
        return switch (kind) {
            case 'R' -> general(size == 3, value);
            case 'W' -> general(false, value);
            case 'X' -> general(true, value);
            case 'S' -> value != Assembler.SP ? general(size == 3, value) : size == 3 ? "sp" : "wsp";
            case 'A' -> operand('S', 3, value);
            case 'F' -> letter('$', size) + value;
            case 'V' -> "v" + value + "." + (16 >> size) + letter('$', size);
            case 'H' -> "v" + value + "." + (8 >> size) + letter('$', size);
            case 'L' -> operand('V', size + 1, value);
            case 'Z' -> "z" + value + "." + letter('$', size);
            case 'Y' -> operand('Z', size - 1, value);
            case 'P' -> "p" + value + "." + letter('$', size);
            case 'U', 'I' -> Integer.toString(value);
            case 'O', 'J' -> Integer.toString(value << size);
            case '@' -> Integer.toString(value * Assembler.INSTRUCTION_BYTES);
            case 'G' -> Integer.toString(value * size);
            case 'Q' -> Integer.toString(value * 12);
            case 'K' -> Integer.toString(value * 16);
            case 'N' -> Integer.toString((8 << size) - value);
            case 'B' -> "vl" + (value <= 8 ? value : 16 << (value - 9));
            case 'C' -> Cond.values()[value].name().toLowerCase(Locale.ROOT);
            case 'T' -> SHIFTS.get(value);
            case 'E' -> EXTENSIONS.get(value);
            case 'M' -> "0x" + Long.toHexString(bitMask(value) & (-1L >>> (64 - (8 << size))));
            case 'D' -> Double.toString(smallFloat(value));
            default -> throw new IllegalArgumentException("unknown kind of operand: " + kind);
        };
    }

    private static String general(boolean wide, int register) {
        return (wide ? "x" : "w") + (register == Assembler.ZR ? "zr" : Integer.toString(register));
    }

    private static long bitMask(int field) {
        int period = field >> 12 != 0 ? 64 : Integer.highestOneBit(~field & 63);
        long pattern = -1L >>> (63 - (field & (period - 1)));
        for (int filled = period; filled < 64; filled *= 2) {
            pattern |= pattern << filled;
        }
        return Long.rotateRight(pattern, field >> 6 & 63);
    }

    private static double smallFloat(int field) {
        double magnitude = Math.scalb(1 + (field & 15) / 16.0, ((field >> 4 & 7) ^ 4) - 3);
        return field >> 7 == 0 ? magnitude : -magnitude;
    }
}
