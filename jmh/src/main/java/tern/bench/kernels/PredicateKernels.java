package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import org.openjdk.jmh.annotations.CompilerControl;

/** Control flow inside a loop. */
final class PredicateKernels {
    private PredicateKernels() {}

    @CompilerControl(DONT_INLINE)
    static long conditionalSum(int[] a, int threshold) {
        long sum = 0;
        for (int v : a) {
            if (v >= threshold) sum += v;
        }
        return sum;
    }

    @CompilerControl(DONT_INLINE)
    static int countInRange(int[] a, int low, int high) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            if (a[i] > low && a[i] < high) count++;
        }
        return count;
    }

    @CompilerControl(DONT_INLINE)
    static void clamp(int[] a, int[] out, int low, int high) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] < low) out[i] = low;
            else if (a[i] > high) out[i] = high;
            else out[i] = a[i];
        }
    }

    @CompilerControl(DONT_INLINE)
    static void addWhereValid(int[] a, int[] b, boolean[] valid, int[] out) {
        for (int i = 0; i < a.length; i++) {
            if (valid[i]) out[i] = a[i] + b[i];
        }
    }

    @CompilerControl(DONT_INLINE)
    static void asciiUpper(byte[] in, byte[] out) {
        for (int i = 0; i < in.length; i++) {
            byte c = in[i];
            if (c >= 'a' && c <= 'z') c = (byte) (c - 32);
            out[i] = c;
        }
    }

    @CompilerControl(DONT_INLINE)
    static void piecewise(float[] x, float[] out) {
        for (int i = 0; i < x.length; i++) {
            out[i] = x[i] < 0 ? 0.01f * x[i] : x[i] * x[i] + 1;
        }
    }

    @CompilerControl(DONT_INLINE)
    static int filter(int[] a, int[] out, int threshold) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            if (a[i] > threshold) out[count++] = a[i];
        }
        return count;
    }

    @CompilerControl(DONT_INLINE)
    static int indexOf(int[] a, int key) {
        for (int i = 0; i < a.length; i++) {
            if (a[i] == key) return i;
        }
        return -1;
    }

    @CompilerControl(DONT_INLINE)
    static int argMin(int[] a) {
        int best = Integer.MAX_VALUE;
        int at = -1;
        for (int i = 0; i < a.length; i++) {
            if (a[i] < best) {
                best = a[i];
                at = i;
            }
        }
        return at;
    }
}
