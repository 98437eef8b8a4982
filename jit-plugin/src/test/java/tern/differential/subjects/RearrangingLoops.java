package tern.differential.subjects;

/** Loops whose lanes change places or feed each other. The first parameter is the trip count. */
public final class RearrangingLoops {
    private RearrangingLoops() {}

    public static void reversedInts(int n, int[] a, int[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = a[n - 1 - i];
        }
    }

    public static void downwardWhere(int n, long[] a, long[] out) {
        for (int i = n - 1; i >= 0; i--) {
            if (a[i] > 0) {
                out[i] = a[i] + i;
            }
        }
    }

    public static void reversedShorts(int n, short[] a, short[] out) {
        for (int i = 0; i < n; i++) {
            out[n - 1 - i] = a[i];
        }
    }

    public static void triplesOfBytes(int n, byte[] a, int[] out) {
        for (int i = 0; i < n / 3; i++) {
            out[i] = a[3 * i] * 5 + (a[3 * i + 1] & 0xFF) - a[3 * i + 2];
        }
    }

    public static void swappedPairs(int n, float[] a, float[] out) {
        for (int i = 0; i < n - 1; i += 2) {
            float first = a[i];
            out[i] = a[i + 1];
            out[i + 1] = first;
        }
    }

    public static void everyFourthWhere(int n, int[] a, char[] flags, int[] out) {
        for (int i = 0; i < n / 4; i++) {
            if (flags[i] > 1000) {
                out[4 * i + 1] = a[2 * i];
            }
        }
    }

    /** The variable ends as it began, which says nothing about whether the cell has changed. */
    public static int cellAndVariableAlike(int n, int[] a, int[] out, int[] cell) {
        int copy = n > 0 ? a[n - 1] : 0;
        for (int i = 0; i < n; i++) {
            copy = a[i];
            out[i] = cell[0];
            cell[0] = copy;
        }
        return copy;
    }

    public static int filterInts(int n, int[] a, int[] out) {
        int kept = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > 0) {
                out[kept++] = a[i];
            }
        }
        return kept;
    }

    public static int filterBytes(int n, byte[] a, byte[] out) {
        int kept = 3;
        for (int i = 0; i < n; i++) {
            byte value = a[i];
            if ((value & 3) != 0) {
                out[kept++] = value;
            }
        }
        return kept;
    }

    public static long differences(int n, long[] a, long[] out) {
        long previous = 7;
        for (int i = 0; i < n; i++) {
            long value = a[i];
            out[i] = value - previous;
            previous = value;
        }
        return previous;
    }

    public static int lastMatch(int n, int[] a) {
        int at = -1;
        for (int i = 0; i < n; i++) {
            if (a[i] < 0) {
                at = -i;
            }
        }
        return at;
    }

    public static int bySwitch(int n, int[] a) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            switch (a[i] & 7) {
                case 0, 5 -> sum += i;
                case 1 -> sum -= a[i];
                case 2 -> {}
                default -> sum += 3;
            }
        }
        return sum;
    }

    public static void sumIntoElement(int n, int[] a, int[] out) {
        for (int i = 0; i < n; i++) {
            if (a[i] > 0) {
                out[0] += a[i];
            }
        }
    }

    public static void maximumIntoElement(int n, long[] a, long[] out) {
        for (int i = 0; i < n; i++) {
            if (a[i] > out[0]) {
                out[0] = a[i];
            }
        }
    }

    public static long longCounter(int n, int[] a) {
        long sum = 0;
        for (long i = 0; i < n; i++) {
            if (a[(int) i] > 0) {
                sum += i;
            }
        }
        return sum;
    }

    public static int untilEqual(int n, int[] a) {
        int sum = 0;
        for (int i = 0; i != n; i++) {
            sum ^= a[i];
        }
        return sum;
    }
}
