package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import org.openjdk.jmh.annotations.CompilerControl;

/** Loops on which C2 is already good, and Tern must not lose. */
final class ControlKernels {
    private ControlKernels() {}

    @CompilerControl(DONT_INLINE)
    static void saxpy(float k, float[] x, float[] y, float[] out) {
        for (int i = 0; i < x.length; i++) {
            out[i] = k * x[i] + y[i];
        }
    }

    @CompilerControl(DONT_INLINE)
    static int dot(int[] a, int[] b) {
        int sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    @CompilerControl(DONT_INLINE)
    static int shortScans(int[] a, int key) {
        int found = 0;
        for (int from = 0; from + 8 < a.length; from += 8) {
            for (int i = from; i < from + 3; i++) {
                if (a[i] == key) found++;
            }
        }
        return found;
    }
}
