package tern.jvm.programs;

import java.util.Random;

/** Expressions that an instruction set may have a single instruction for. It prints a checksum of their values. */
public final class Idioms {
    private static final long[] VALUES = {
        0, 1, -1, 7, 31, 32, 64, 0x1234, -0x8000_0000L, 0x7FFF_FFFF, 0x9E37_79B9_7F4A_7C15L, Long.MIN_VALUE
    };

    private long left;
    private long right;

    static int testShifted(int x, int y) {
        return x - (y << 7);
    }

    static long testExtended(long x, int y) {
        return x + ((long) y << 2);
    }

    static long testLogicalImmediate(long x) {
        return x & 0x00FF_00FF_00FF_00FFL;
    }

    static int testAndNot(int x, int y) {
        return x & ~y;
    }

    static int testMultiplyAdd(int x, int y, int z) {
        return x * y + z;
    }

    static long testWideningMultiply(int x, int y, long z) {
        return z - (long) x * y;
    }

    static int testExtract(int x) {
        return (x >>> 5) & 0x7FF;
    }

    static int testSignedExtract(int x) {
        return (x << 5) >> 20;
    }

    static long testFunnel(long x, long y) {
        return x << 20 | y >>> 44;
    }

    static int testIncrement(int x, int y, int z) {
        return x < y ? z + 1 : z;
    }

    @SuppressWarnings("ShortCircuitBoolean") // It asks for both comparisons without a branch.
    static int testBoth(int x, int y, int z) {
        return (x < y) & (z != 7) ? x : z;
    }

    static int testZero(int x, int y) {
        return x == 0 ? -1 : y / x;
    }

    static int testBit(int x, int y) {
        return (x & 16) == 0 ? y : y % (x | 1);
    }

    static int testElement(int[] array, int index) {
        return array[index];
    }

    static int testSumAbove(int[] array, int limit) {
        int sum = 0;
        for (int element : array) {
            if (element > limit) {
                sum += element;
            }
        }
        return sum;
    }

    void testSwap() {
        long first = left;
        long second = right;
        left = second;
        right = first;
    }

    public static void main(String[] args) {
        Idioms pair = new Idioms();
        int[] array = new Random(1).ints(83).toArray();
        long sum = 0;
        for (int round = 0; round < 2; round++) {
            for (long x : VALUES) {
                for (long y : VALUES) {
                    for (long z : VALUES) {
                        pair.left = x;
                        pair.testSwap();
                        sum = 31 * sum + pair.left + evaluate(x, y, z) + testElement(array, (int) z & 3);
                        sum += testSumAbove(array, (int) y);
                    }
                }
            }
        }
        System.out.println(sum);
    }

    private static long evaluate(long x, long y, long z) {
        int a = (int) x;
        int b = (int) y;
        int c = (int) z;
        long longs = testExtended(x, b) + testLogicalImmediate(x) + testWideningMultiply(a, b, z) + testFunnel(x, y);
        int bits =
                testShifted(a, b) + testAndNot(a, b) + testMultiplyAdd(a, b, c) + testExtract(a) + testSignedExtract(a);
        return longs + bits + testIncrement(a, b, c) + testBoth(a, b, c) + testZero(a, b) + testBit(a, b);
    }
}
