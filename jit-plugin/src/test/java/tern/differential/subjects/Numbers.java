package tern.differential.subjects;

import java.math.BigInteger;
import tern.differential.fixtures.Range;

/** The intrinsics of Math and of the box classes. */
public final class Numbers {

    private Numbers() {}

    public static Object[] intBits(int x) {
        return new Object[] {
            Integer.bitCount(x),
            Integer.numberOfLeadingZeros(x),
            Integer.numberOfTrailingZeros(x),
            Integer.reverse(x),
            Integer.reverseBytes(x),
            Integer.highestOneBit(x),
            Integer.lowestOneBit(x),
            Integer.signum(x),
            Math.abs(x),
            x & (x - 1),
            x ^ (x - 1),
            Integer.rotateLeft(x, 5),
            x >>> 7 | x << 25
        };
    }

    public static Object[] intPairs(int x, int y) {
        return new Object[] {
            Integer.compare(x, y),
            Integer.compareUnsigned(x, y),
            Integer.compress(x, y),
            Integer.expand(x, y),
            Math.min(x, y),
            Math.max(x, y),
            x & ~y,
            Integer.compareUnsigned(x, y) < 0,
            Integer.rotateLeft(x, y),
            Integer.rotateRight(x, y)
        };
    }

    public static Object[] intDivision(int x, int y) {
        return new Object[] {
            Integer.divideUnsigned(x, y),
            Integer.remainderUnsigned(x, y),
            Math.floorDiv(x, y),
            Math.floorMod(x, y),
            x / y + x % y
        };
    }

    public static Object[] intUnsignedByConstants(int x) {
        return new Object[] {
            Integer.divideUnsigned(x, 7),
            Integer.remainderUnsigned(x, 7),
            Integer.divideUnsigned(x, 16),
            Integer.remainderUnsigned(x, 16),
            Integer.divideUnsigned(x, -3),
            Integer.remainderUnsigned(x, -3)
        };
    }

    public static int intAddExact(int x, int y) {
        return Math.addExact(x, y);
    }

    public static int intSubtractExact(int x, int y) {
        return Math.subtractExact(x, y);
    }

    public static int intMultiplyExact(int x, int y) {
        return Math.multiplyExact(x, y);
    }

    public static int intUnaryExact(int x, @Range(to = 3) int which) {
        return switch (which) {
            case 0 -> Math.incrementExact(x);
            case 1 -> Math.decrementExact(x);
            case 2 -> Math.negateExact(x);
            default -> Math.absExact(x);
        };
    }

    public static Object[] longBits(long x) {
        return new Object[] {
            Long.bitCount(x),
            Long.numberOfLeadingZeros(x),
            Long.numberOfTrailingZeros(x),
            Long.reverse(x),
            Long.reverseBytes(x),
            Long.highestOneBit(x),
            Long.lowestOneBit(x),
            Long.signum(x),
            Math.abs(x),
            x & (x - 1),
            x ^ (x - 1),
            Long.rotateLeft(x, 5),
            x >>> 7 | x << 57
        };
    }

    public static Object[] longPairs(long x, long y) {
        return new Object[] {
            Long.compare(x, y),
            Long.compareUnsigned(x, y),
            Long.compress(x, y),
            Long.expand(x, y),
            Math.min(x, y),
            Math.max(x, y),
            x & ~y,
            Long.compareUnsigned(x, y) < 0,
            Long.rotateLeft(x, (int) y),
            Long.rotateRight(x, (int) y)
        };
    }

    public static Object[] longDivision(long x, long y) {
        return new Object[] {
            Long.divideUnsigned(x, y),
            Long.remainderUnsigned(x, y),
            Math.floorDiv(x, y),
            Math.floorMod(x, y),
            x / y + x % y
        };
    }

    public static Object[] longUnsignedByConstants(long x) {
        return new Object[] {
            Long.divideUnsigned(x, 7),
            Long.remainderUnsigned(x, 7),
            Long.divideUnsigned(x, 16),
            Long.remainderUnsigned(x, 16),
            Long.divideUnsigned(x, -3),
            Long.remainderUnsigned(x, -3)
        };
    }

    public static long longAddExact(long x, long y) {
        return Math.addExact(x, y);
    }

    public static long longSubtractExact(long x, long y) {
        return Math.subtractExact(x, y);
    }

    public static long longMultiplyExact(long x, long y) {
        return Math.multiplyExact(x, y);
    }

    public static long longUnaryExact(long x, @Range(to = 3) int which) {
        return switch (which) {
            case 0 -> Math.incrementExact(x);
            case 1 -> Math.decrementExact(x);
            case 2 -> Math.negateExact(x);
            default -> Math.absExact(x);
        };
    }

    public static Object[] highProducts(long x, long y) {
        return new Object[] {Math.multiplyHigh(x, y), Math.unsignedMultiplyHigh(x, y)};
    }

    public static Object[] shorts(short s, char c) {
        return new Object[] {
            Short.reverseBytes(s),
            Character.reverseBytes(c),
            Float.float16ToFloat(s),
            Character.isDigit(c),
            Character.isUpperCase(c),
            Character.isWhitespace(c)
        };
    }

    public static Object[] floats(float x) {
        return new Object[] {
            Math.abs(x),
            Math.signum(x),
            Math.round(x),
            Math.sqrt(x),
            Math.floor(x),
            Math.ceil(x),
            Math.rint(x),
            Float.isNaN(x),
            Float.isFinite(x),
            Float.isInfinite(x),
            Float.floatToIntBits(x),
            Float.floatToRawIntBits(x),
            (float) Math.sqrt(x),
            Float.floatToFloat16(x)
        };
    }

    public static Object[] floatPairs(float x, float y) {
        return new Object[] {Math.min(x, y), Math.max(x, y), Math.copySign(x, y), Float.compare(x, y)};
    }

    public static Object[] floatFused(float x, float y, float z) {
        return new Object[] {Math.fma(x, y, z), Math.fma(-x, y, -z), x * y + z};
    }

    public static float floatFromBits(int bits) {
        return Float.intBitsToFloat(bits);
    }

    public static Object[] doubles(double x) {
        return new Object[] {
            Math.abs(x),
            Math.signum(x),
            Math.round(x),
            Math.sqrt(x),
            Math.floor(x),
            Math.ceil(x),
            Math.rint(x),
            Double.isNaN(x),
            Double.isFinite(x),
            Double.isInfinite(x),
            Double.doubleToLongBits(x),
            Double.doubleToRawLongBits(x),
            (float) Math.sqrt(x)
        };
    }

    public static Object[] doublePairs(double x, double y) {
        return new Object[] {Math.min(x, y), Math.max(x, y), Math.copySign(x, y), Double.compare(x, y)};
    }

    public static Object[] doubleFused(double x, double y, double z) {
        return new Object[] {Math.fma(x, y, z), Math.fma(-x, y, -z), x * y + z};
    }

    public static double doubleFromBits(long bits) {
        return Double.longBitsToDouble(bits);
    }

    public static Object[] transcendentals(double x) {
        return new Object[] {
            Math.sin(x),
            Math.cos(x),
            Math.tan(x),
            Math.tanh(x),
            Math.exp(x),
            Math.log(x),
            Math.log10(x),
            Math.cbrt(x),
            Math.pow(x, 2),
            Math.pow(x, 0.5)
        };
    }

    public static double power(double x, double y) {
        return Math.pow(x, y);
    }

    public static String bigIntegers(long x, long y) {
        return BigInteger.valueOf(x)
                .pow(5)
                .multiply(BigInteger.valueOf(y))
                .shiftLeft(9)
                .toString(16);
    }
}
