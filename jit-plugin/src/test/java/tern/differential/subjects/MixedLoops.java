package tern.differential.subjects;

import tern.differential.fixtures.Range;

/** Loops with conditions over narrow, floating-point and mixed arrays. The first parameter is the trip count. */
public final class MixedLoops {

    private MixedLoops() {}

    public static int byteConditionalSum(int n, byte[] a, byte limit) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static int byteMaximum(int n, byte[] a) {
        int result = Integer.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            result = Math.max(result, a[i]);
        }
        return result;
    }

    public static void byteMaskedStore(int n, byte[] a, byte[] out, int limit) {
        for (int i = 0; i < n; i++) {
            if (a[i] < limit) {
                out[i] = (byte) (a[i] - 32);
            }
        }
    }

    public static void byteNeedsWideLanes(int n, byte[] a, byte[] b, byte[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = (byte) (a[i] + b[i] > 100 ? (a[i] + b[i]) >> 1 : (a[i] * b[i]) >>> 9);
        }
    }

    public static void byteOverlapping(int n, byte[] a, byte[] out, @Range(to = 69) int to) {
        for (int i = 0; i < n; i++) {
            if (a[i] != 0) {
                out[i + to] = (byte) (a[i] + 1);
            }
        }
    }

    public static int shortConditionalSum(int n, short[] a, short limit) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static int shortMaximum(int n, short[] a) {
        int result = Integer.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            result = Math.max(result, a[i]);
        }
        return result;
    }

    public static void shortMaskedStore(int n, short[] a, short[] out, int limit) {
        for (int i = 0; i < n; i++) {
            if (a[i] < limit) {
                out[i] = (short) (a[i] - 32);
            }
        }
    }

    public static void shortNeedsWideLanes(int n, short[] a, short[] b, short[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = (short) (a[i] + b[i] > 100 ? (a[i] + b[i]) >> 1 : (a[i] * b[i]) >>> 9);
        }
    }

    public static void shortOverlapping(int n, short[] a, short[] out, @Range(to = 69) int to) {
        for (int i = 0; i < n; i++) {
            if (a[i] != 0) {
                out[i + to] = (short) (a[i] + 1);
            }
        }
    }

    public static int charConditionalSum(int n, char[] a, char limit) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static int charMaximum(int n, char[] a) {
        int result = Integer.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            result = Math.max(result, a[i]);
        }
        return result;
    }

    public static void charMaskedStore(int n, char[] a, char[] out, int limit) {
        for (int i = 0; i < n; i++) {
            if (a[i] < limit) {
                out[i] = (char) (a[i] - 32);
            }
        }
    }

    public static void charNeedsWideLanes(int n, char[] a, char[] b, char[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = (char) (a[i] + b[i] > 100 ? (a[i] + b[i]) >> 1 : (a[i] * b[i]) >>> 9);
        }
    }

    public static void charOverlapping(int n, char[] a, char[] out, @Range(to = 69) int to) {
        for (int i = 0; i < n; i++) {
            if (a[i] != 0) {
                out[i + to] = (char) (a[i] + 1);
            }
        }
    }

    public static float floatOrderedSum(int n, float[] a, float limit) {
        float result = -0f;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static float floatMinimumByCompare(int n, float[] a, float start) {
        float result = start;
        for (int i = 0; i < n; i++) {
            if (a[i] < result) {
                result = a[i];
            }
        }
        return result;
    }

    public static float floatMaximum(int n, float[] a, float start) {
        float result = start;
        for (int i = 0; i < n; i++) {
            result = Math.max(result, a[i]);
        }
        return result;
    }

    public static int floatCountUnordered(int n, float[] a, float[] b) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (!(a[i] <= b[i]) && a[i] != 0) {
                result++;
            }
        }
        return result;
    }

    public static void floatPiecewise(int n, float[] a, float[] b, float[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] < 0 ? -a[i] / b[i] : Math.min(a[i] * a[i] + 1, Math.abs(b[i]));
        }
    }

    public static void floatMaskedStore(int n, float[] a, boolean[] valid, float[] out) {
        for (int i = 0; i < n; i++) {
            if (valid[i] && a[i] >= 0) {
                out[i] = (float) Math.sqrt(a[i]);
            }
        }
    }

    public static void floatToIntegers(int n, float[] a, int[] ints, long[] longs) {
        for (int i = 0; i < n; i++) {
            ints[i] = (int) a[i];
            longs[i] = (long) a[i];
        }
    }

    public static double doubleOrderedSum(int n, double[] a, double limit) {
        double result = -0d;
        for (int i = 0; i < n; i++) {
            if (a[i] > limit) {
                result += a[i];
            }
        }
        return result;
    }

    public static double doubleMinimumByCompare(int n, double[] a, double start) {
        double result = start;
        for (int i = 0; i < n; i++) {
            if (a[i] < result) {
                result = a[i];
            }
        }
        return result;
    }

    public static double doubleMaximum(int n, double[] a, double start) {
        double result = start;
        for (int i = 0; i < n; i++) {
            result = Math.max(result, a[i]);
        }
        return result;
    }

    public static int doubleCountUnordered(int n, double[] a, double[] b) {
        int result = 0;
        for (int i = 0; i < n; i++) {
            if (!(a[i] <= b[i]) && a[i] != 0) {
                result++;
            }
        }
        return result;
    }

    public static void doublePiecewise(int n, double[] a, double[] b, double[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] < 0 ? -a[i] / b[i] : Math.min(a[i] * a[i] + 1, Math.abs(b[i]));
        }
    }

    public static void doubleMaskedStore(int n, double[] a, boolean[] valid, double[] out) {
        for (int i = 0; i < n; i++) {
            if (valid[i] && a[i] >= 0) {
                out[i] = Math.sqrt(a[i]);
            }
        }
    }

    public static void doubleToIntegers(int n, double[] a, int[] ints, long[] longs) {
        for (int i = 0; i < n; i++) {
            ints[i] = (int) a[i];
            longs[i] = (long) a[i];
        }
    }

    public static void fromIntegers(int n, int[] ints, long[] longs, float[] floats, double[] doubles) {
        for (int i = 0; i < n; i++) {
            if (ints[i] < longs[i]) {
                floats[i] = (float) longs[i];
            } else {
                doubles[i] = ints[i] + (double) floats[i];
            }
        }
    }

    public static void widenAndNarrow(int n, byte[] bytes, long[] longs, short[] shorts) {
        for (int i = 0; i < n; i++) {
            if (bytes[i] < 0) {
                shorts[i] = (short) longs[i];
            } else {
                longs[i] = bytes[i] & 0xff;
            }
        }
    }

    public static void storesFlags(int n, int[] a, boolean[] valid, boolean[] out) {
        for (int i = 0; i < n; i++) {
            out[i] = valid[i] ^ (a[i] > 0);
        }
    }
}
