package tern.differential.subjects;

import tern.differential.fixtures.Range;

/** Loops with conditions over int and long arrays. The first parameter is the trip count. */
public final class IntegerLoops {

    private IntegerLoops() {}

    public static int intConditionalSum(int n, int[] a, int limit) {
        int result = 1;
        for (int i = 0; i < n; i++) {
            if (a[i] >= limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static int intCount(int n, int[] a, int low, int high) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > low && a[i] < high) {
                result++;
            }
        }
        return result;
    }

    public static int intMinimum(int n, int[] a) {
        int result = Integer.MAX_VALUE;
        for (int i = 0; i < n; i++) {
            if (a[i] < result) {
                result = a[i];
            }
        }
        return result;
    }

    public static int intMaximumWhere(int n, int[] a, boolean[] valid) {
        int result = Integer.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            if (valid[i]) {
                result = Math.max(result, a[i]);
            }
        }
        return result;
    }

    public static int intReductions(int n, int[] a, int[] b) {
        int product = 3;
        int bits = 5;
        int rest = 7;
        for (int i = 0; i < n; i++) {
            product *= a[i] | 1;
            bits ^= a[i] & b[i];
            rest -= a[i] != b[i] ? b[i] : 1;
        }
        return product + bits * 31 + rest;
    }

    public static void intClamp(int n, int[] a, int[] out, int low, int high) {
        for (int i = 0; i < n; i++) {
            if (a[i] < low) {
                out[i] = low;
            } else if (a[i] > high) {
                out[i] = high;
            } else {
                out[i] = a[i];
            }
        }
    }

    public static void intAddWhere(int n, int[] a, int[] b, boolean[] valid, int[] out) {
        for (int i = 0; i < n; i++) {
            if (valid[i]) {
                out[i] = a[i] + b[i];
            }
        }
    }

    public static void intArithmetic(int n, int[] a, int[] b, int[] out, int shift) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] < 0 || b[i] == 0 ? Math.abs(a[i] * b[i]) >> shift : (~a[i] << b[i]) + (b[i] >>> 3) - i;
        }
    }

    public static void intOverlapping(int n, int[] a, @Range(to = 20) int from, int[] out, @Range(to = 20) int to) {
        for (int i = 0; i < n; i++) {
            if (a[i + from] > 0) {
                out[i + to] = a[i + from] - 1;
            }
        }
    }

    public static long longConditionalSum(int n, long[] a, long limit) {
        long result = 1;
        for (int i = 0; i < n; i++) {
            if (a[i] >= limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static int longCount(int n, long[] a, long low, long high) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > low && a[i] < high) {
                result++;
            }
        }
        return result;
    }

    public static long longMinimum(int n, long[] a) {
        long result = Long.MAX_VALUE;
        for (int i = 0; i < n; i++) {
            if (a[i] < result) {
                result = a[i];
            }
        }
        return result;
    }

    public static long longMaximumWhere(int n, long[] a, boolean[] valid) {
        long result = Long.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            if (valid[i]) {
                result = Math.max(result, a[i]);
            }
        }
        return result;
    }

    public static long longReductions(int n, long[] a, long[] b) {
        long product = 3;
        long bits = 5;
        long rest = 7;
        for (int i = 0; i < n; i++) {
            product *= a[i] | 1;
            bits ^= a[i] & b[i];
            rest -= a[i] != b[i] ? b[i] : 1;
        }
        return product + bits * 31 + rest;
    }

    public static void longClamp(int n, long[] a, long[] out, long low, long high) {
        for (int i = 0; i < n; i++) {
            if (a[i] < low) {
                out[i] = low;
            } else if (a[i] > high) {
                out[i] = high;
            } else {
                out[i] = a[i];
            }
        }
    }

    public static void longAddWhere(int n, long[] a, long[] b, boolean[] valid, long[] out) {
        for (int i = 0; i < n; i++) {
            if (valid[i]) {
                out[i] = a[i] + b[i];
            }
        }
    }

    public static void longArithmetic(int n, long[] a, long[] b, long[] out, int shift) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] < 0 || b[i] == 0 ? Math.abs(a[i] * b[i]) >> shift : (~a[i] << b[i]) + (b[i] >>> 3) - i;
        }
    }

    public static void longOverlapping(int n, long[] a, @Range(to = 20) int from, long[] out, @Range(to = 20) int to) {
        for (int i = 0; i < n; i++) {
            if (a[i + from] > 0) {
                out[i + to] = a[i + from] - 1;
            }
        }
    }

    public static long widenedSum(int n, int[] a, int limit) {
        long result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] >= limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static void runningSum(int n, int[] a, int[] out) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > 0) {
                sum += a[i];
            }
            out[i] = sum;
        }
    }

    public static int lastMatch(int n, int[] a, int limit) {
        int result = -1;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result = i;
            }
        }
        return result;
    }

    public static int filter(int n, int[] a, int[] out, int limit) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                out[result++] = a[i];
            }
        }
        return result;
    }

    public static int search(int n, int[] a, int limit) {
        for (int i = 0; i < n; i++) {
            if (a[i] == limit) {
                return i;
            }
        }
        return -1;
    }

    public static void divideWhereSafe(int n, int[] a, int[] b, int[] out) {
        for (int i = 0; i < n; i++) {
            if (b[i] != 0) {
                out[i] = a[i] / b[i];
            }
        }
    }

    public static void divideByConstant(int n, int[] a, int[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] > 0 ? a[i] / 7 : a[i] % 8;
        }
    }

    public static void carried(int n, int[] a) {
        for (int i = 0; i < n; i++) {
            if (a[i] > 0) {
                a[i + 1] += a[i];
            }
        }
    }

    public static void storeThenLoad(int n, int[] a, int[] b, int[] out) {
        for (int i = 0; i < n; i++) {
            if (a[i] < 0) {
                b[i] = 1;
            }
            out[i] = a[i] + b[i + 1];
        }
    }

    public static void downward(int n, int[] a, int[] out) {
        for (int i = Math.max(n, 0) - 1; i >= 0; i--) {
            if (a[i] > 0) {
                out[i] = a[i] + 1;
            }
        }
    }

    public static int fromAnOffset(int n, int[] a, @Range(from = -1, to = 40) int start) {
        int i = start;
        for (; i <= n; i++) {
            if ((a[i] & 1) == 0) {
                a[i] = i;
            }
        }
        return i;
    }

    public static void everyOther(int n, int[] a, int[] out) {
        for (int i = 0; i < n; i += 2) {
            if (a[i] > a[i + 1]) {
                out[i] = a[i + 1];
            }
        }
    }

    public static void reversed(int n, int[] a, int[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = a[n - 1 - i];
        }
    }
}
