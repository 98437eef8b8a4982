package tern.differential.subjects;

import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** Loops whose counters come close to overflowing, or whose range checks fail on some trip. */
public final class CountedLoops {

    /** Ends the loops whose counters wrap around. */
    private static final int MAX_TRIPS = 100;

    private CountedLoops() {}

    public static long upToTheTop(
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int from,
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += i;
        }
        return sum;
    }

    public static long downToTheBottom(
            @Values({
                        Integer.MIN_VALUE + 40,
                        Integer.MIN_VALUE + 7,
                        Integer.MIN_VALUE + 2,
                        Integer.MIN_VALUE + 1,
                        Integer.MIN_VALUE
                    })
                    int from,
            @Values({
                        Integer.MIN_VALUE + 40,
                        Integer.MIN_VALUE + 7,
                        Integer.MIN_VALUE + 2,
                        Integer.MIN_VALUE + 1,
                        Integer.MIN_VALUE
                    })
                    int to) {
        long sum = 0;
        for (int i = from; i > to; i--) {
            sum += i;
        }
        return sum;
    }

    public static long inclusiveBoundWraps(
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int from,
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int to) {
        long sum = 0;
        int trips = 0;
        for (int i = from; i <= to && trips < MAX_TRIPS; i++, trips++) {
            sum += i;
        }
        return sum;
    }

    public static long strideWraps(
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int from,
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int to) {
        long sum = 0;
        int trips = 0;
        for (int i = from; i < to && trips < MAX_TRIPS; i += 3, trips++) {
            sum += i < 0 ? 1 : i;
        }
        return sum;
    }

    public static long downwardStrideWraps(
            @Values({
                        Integer.MIN_VALUE + 40,
                        Integer.MIN_VALUE + 7,
                        Integer.MIN_VALUE + 2,
                        Integer.MIN_VALUE + 1,
                        Integer.MIN_VALUE
                    })
                    int from,
            @Values({
                        Integer.MIN_VALUE + 40,
                        Integer.MIN_VALUE + 7,
                        Integer.MIN_VALUE + 2,
                        Integer.MIN_VALUE + 1,
                        Integer.MIN_VALUE
                    })
                    int to) {
        long sum = 0;
        int trips = 0;
        for (int i = from; i >= to && trips < MAX_TRIPS; i -= 5, trips++) {
            sum += i;
        }
        return sum;
    }

    public static long missesItsBound(
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int from,
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int to) {
        long sum = 0;
        int trips = 0;
        for (int i = from; i != to && trips < MAX_TRIPS; i += 2, trips++) {
            sum += i + 1L;
        }
        return sum;
    }

    /** Only the range check ends this loop when its counter wraps around. */
    public static int wrapsIntoARangeCheck(
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int from,
            @Values({
                        Integer.MAX_VALUE - 40,
                        Integer.MAX_VALUE - 7,
                        Integer.MAX_VALUE - 2,
                        Integer.MAX_VALUE - 1,
                        Integer.MAX_VALUE
                    })
                    int to,
            int[] a) {
        int sum = 0;
        for (int i = from; i <= to; i += 2) {
            sum += a[i - from]++;
        }
        return sum;
    }

    public static long longCounter(long from, @Values({5, 0, 40}) int trips) {
        long sum = 0;
        for (long i = from; i < from + trips; i++) {
            sum += i >> 1;
        }
        return sum;
    }

    public static int narrowCounter(byte from, byte to) {
        int sum = 0;
        for (byte i = from; i != to; i++) {
            sum += i;
        }
        return sum;
    }

    public static int anyStride(int[] a, int stride) {
        int sum = 0;
        int trips = 0;
        for (int i = 0; i < a.length && trips < MAX_TRIPS; i += stride, trips++) {
            sum += a[i];
        }
        return sum;
    }

    public static void offsetIndex(int[] a, @Values({0, 1, 5, 36, 37, 38, -1}) int count, int offset) {
        for (int i = 0; i < count; i++) {
            a[i + offset] = i;
        }
    }

    public static void scaledIndex(int[] a, @Values({0, 1, 5, 36, 37, 38, -1}) int count, int scale) {
        for (int i = 0; i < count; i++) {
            a[i * scale] += i;
        }
    }

    public static void largeConstantScale(int[] a, @Values({0, 1, 5, 36, 37, 38, -1}) int count) {
        for (int i = 0; i < count; i += 2) {
            a[i * 0x4000_0000]++;
        }
    }

    public static void mirroredIndex(
            long[] a, @Values({0, 1, 5, 36, 37, 38, -1}) int from, @Values({0, 1, 5, 36, 37, 38, -1}) int last) {
        for (int i = from; i >= 0; i--) {
            a[last - i] = a[i] + 1;
        }
    }

    public static int bodyRunsOnce(
            int[] a, @Values({0, 1, 5, 36, 37, 38, -1}) int from, @Values({0, 1, 5, 36, 37, 38, -1}) int to) {
        int i = from;
        do {
            a[i] = i;
        } while (++i < to);
        return i;
    }

    public static int leavesBeforeTheBadIndex(int[] a, int count, int key) {
        for (int i = 0; i < count; i++) {
            if (a[i] == key) {
                return i;
            }
        }
        return -1;
    }

    public static int guardedAccess(
            int[] a, Fields o, @Values({0, 1, 5, 36, 37, 38, -1}) int count, @Values({2, 0}) int divisor) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            if (i < 5 && a != null) {
                sum += a[i];
            }
            if (i > 35) {
                sum += o.i / divisor;
            }
        }
        return sum;
    }

    public static int boundChanges(Fields o, Fields other) {
        int trips = 0;
        for (int i = 0; i < o.i; i++) {
            other.i--;
            trips++;
        }
        return trips;
    }

    public static int triangle(int[][] rows, @Range(to = 4) int n) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            for (int j = i; j < n; j++) {
                rows[i][j] += sum;
                sum += rows[j][i];
            }
        }
        return sum;
    }
}
