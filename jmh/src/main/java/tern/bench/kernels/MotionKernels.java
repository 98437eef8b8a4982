package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import org.openjdk.jmh.annotations.CompilerControl;

/** Work that belongs outside the loop. */
final class MotionKernels {
    private MotionKernels() {}

    static final class Totals {
        long sum;
        int largest;
        int mode = 2;
        int gain = 3;

        @CompilerControl(DONT_INLINE)
        long absorb(int[] a, int[] out) {
            sum = 0;
            largest = 0;
            for (int i = 0; i < a.length; i++) {
                int scale = mode == 1 ? gain : mode == 2 ? gain * gain : 1;
                out[i] = a[i] * scale;
                sum += out[i];
                if (out[i] > largest) largest = out[i];
            }
            return sum + largest;
        }
    }

    @CompilerControl(DONT_INLINE)
    static void bucket(int[] a, int[] out, int buckets) {
        for (int i = 0; i < a.length; i++) {
            out[i] = a[i] % buckets;
        }
    }

    @CompilerControl(DONT_INLINE)
    static void rowSums(int[][] rows, int[] out) {
        for (int r = 0; r < rows.length; r++) {
            out[r] = 0;
            for (int c = 0; c < rows[r].length; c++) {
                out[r] += rows[r][c];
            }
        }
    }
}
