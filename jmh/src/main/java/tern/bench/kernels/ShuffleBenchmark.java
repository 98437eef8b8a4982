package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link ShuffleKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class ShuffleBenchmark extends KernelBenchmark {
    /** The Vector API kernels make many passes over short arrays, so that shuffles, not memory, set their pace. */
    private static final int PASSES = 64;

    /** Those arrays hold whole vectors of any width, so that results do not depend on the CPU. */
    private static final int MAX_LANES = 64;

    private byte[] rgb;
    private int[] a;
    private float[] x;
    private float[] y;
    private int[] smallA;
    private int[] smallB;
    private int[] ints;
    private byte[] bytes;
    private float[] floats;
    private int[] mixed;

    @Override
    void createInputs() {
        rgb = Inputs.bytes(14, 3 * size);
        a = Inputs.ints(1, size, -1000, 1000);
        x = Inputs.floats(15, size & ~1);
        y = Inputs.floats(16, size & ~1);
        smallA = Inputs.ints(9, Math.ceilDiv(size, PASSES * MAX_LANES) * MAX_LANES, -1000, 1000);
        smallB = Inputs.ints(10, smallA.length, -1000, 1000);
        ints = output(new int[size]);
        bytes = output(new byte[size]);
        floats = output(new float[size]);
        mixed = output(new int[smallA.length]);
    }

    @Benchmark
    public void rgbToGray() {
        ShuffleKernels.rgbToGray(rgb, bytes);
    }

    @Benchmark
    public void reverse() {
        ShuffleKernels.reverse(a, ints);
    }

    @Benchmark
    public void complexMultiply() {
        ShuffleKernels.complexMultiply(x, y, floats);
    }

    @Benchmark
    public void shuffleChain() {
        ShuffleKernels.shuffleChain(smallA, smallB, mixed, PASSES);
    }

    @Benchmark
    public int shuffleThenReduce() {
        return ShuffleKernels.shuffleThenReduce(smallA, PASSES);
    }
}
