package tern.aarch64.asm;

/** Finds the fields that stand for a constant. */
public final class Immediates {
    /** The answer for a constant that the instruction cannot hold. */
    public static final int NONE = -1;

    private Immediates() {}

    /** Whether an addition can hold a number: twelve bits, which may be shifted by twelve. */
    public static boolean isArithmetic(long value) {
        return (value & ~0xFFFL) == 0 || (value & ~0xFFF000L) == 0;
    }

    /** The field of a logical instruction, which holds any rotated run of ones that repeats at a power of two. */
    public static int logical(long value, int size) {
        long pattern = size == 3 ? value : value << 32 | (value & 0xFFFF_FFFFL);
        if (pattern == 0 || pattern == -1) {
            return NONE;
        }
        int period = 64;
        while (pattern == Long.rotateRight(pattern, period / 2)) {
            period /= 2;
        }
        // Clearing the lowest ones skips a run that wraps around.
        int start = Long.numberOfTrailingZeros(pattern & (pattern + 1)) & 63;
        long run = Long.rotateRight(pattern, start) & (-1L >>> (64 - period));
        if ((run & (run + 1)) != 0) {
            return NONE;
        }
        return (period >> 6) << 12 | (-start & (period - 1)) << 6 | (-2 * period & 63) | (Long.bitCount(run) - 1);
    }

    /** The field of {@code fmov}, which holds a sign, three bits of exponent and four of fraction. */
    public static int floating(double value) {
        long bits = Double.doubleToRawLongBits(value);
        int exponent = Math.getExponent(value);
        if (bits << 16 != 0 || exponent < -3 || exponent > 4) {
            return NONE;
        }
        return (int) (bits >>> 63) << 7 | ((int) (bits >>> 48) & 0x7F);
    }

    /** The pattern of {@code ptrue} for a number of lanes that is a power of two. */
    public static int firstLanes(int count) {
        return count <= 8 ? count : 5 + Integer.numberOfTrailingZeros(count);
    }
}
