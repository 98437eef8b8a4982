package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.CompilerControl;

/** Lanes that change places. */
final class ShuffleKernels {
    private ShuffleKernels() {}

    @CompilerControl(DONT_INLINE)
    static void rgbToGray(byte[] rgb, byte[] gray) {
        for (int i = 0; i < gray.length; i++) {
            int r = rgb[3 * i] & 0xff;
            int g = rgb[3 * i + 1] & 0xff;
            int b = rgb[3 * i + 2] & 0xff;
            gray[i] = (byte) ((77 * r + 150 * g + 29 * b) >> 8);
        }
    }

    @CompilerControl(DONT_INLINE)
    static void reverse(int[] a, int[] out) {
        for (int i = 0; i < a.length; i++) {
            out[i] = a[a.length - 1 - i];
        }
    }

    @CompilerControl(DONT_INLINE)
    static void complexMultiply(float[] a, float[] b, float[] out) {
        for (int i = 0; i < a.length; i += 2) {
            out[i] = a[i] * b[i] - a[i + 1] * b[i + 1];
            out[i + 1] = a[i] * b[i + 1] + a[i + 1] * b[i];
        }
    }

    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final VectorShuffle<Integer> FLIP = VectorShuffle.fromOp(INTS, i -> INTS.length() - 1 - i);
    private static final VectorShuffle<Integer> PAIRS = VectorShuffle.fromOp(INTS, i -> i ^ 1);

    @CompilerControl(DONT_INLINE)
    static void shuffleChain(int[] a, int[] b, int[] out, int passes) {
        for (int pass = 0; pass < passes; pass++) {
            for (int i = 0; i < INTS.loopBound(a.length); i += INTS.length()) {
                IntVector x = IntVector.fromArray(INTS, a, i).rearrange(FLIP).rearrange(PAIRS);
                IntVector y = IntVector.fromArray(INTS, b, i).rearrange(PAIRS).rearrange(FLIP);
                x.add(y).rearrange(FLIP).intoArray(out, i);
            }
        }
    }

    @CompilerControl(DONT_INLINE)
    static int shuffleThenReduce(int[] a, int passes) {
        int sum = 0;
        for (int pass = 0; pass < passes; pass++) {
            for (int i = 0; i < INTS.loopBound(a.length); i += INTS.length()) {
                sum += IntVector.fromArray(INTS, a, i).rearrange(FLIP).reduceLanes(VectorOperators.ADD);
            }
        }
        return sum;
    }
}
