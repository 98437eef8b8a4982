package tern.jvm.programs;

/** Compares all pairs of some edge values as unsigned numbers. */
public final class Unsigned {
    private static final long[] VALUES = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1L << 32, Long.MIN_VALUE};

    static int order(long x, long y) {
        return 3 * Long.compareUnsigned(x, y) + Integer.compareUnsigned((int) x, (int) y);
    }

    public static long run() {
        long sum = 0;
        for (int i = 0; i < 50_000; i++) {
            sum = sum * 31 + order(VALUES[i % VALUES.length], VALUES[i / VALUES.length % VALUES.length]);
        }
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(run());
    }
}
