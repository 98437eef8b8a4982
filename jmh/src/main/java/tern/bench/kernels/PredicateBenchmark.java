package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link PredicateKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class PredicateBenchmark extends KernelBenchmark {
    private int[] a;
    private int[] b;
    private int[] wide;
    private int[] sortedA;
    private boolean[] valid;
    private byte[] prose;
    private float[] x;
    private int[] ints;
    private byte[] bytes;
    private float[] floats;

    @Override
    void createInputs() {
        a = Inputs.ints(1, size, -1000, 1000);
        b = Inputs.ints(2, size, -1000, 1000);
        wide = Inputs.ints(3, size, 0, 4 * size);
        sortedA = Inputs.sorted(Inputs.ints(3, size, 0, 4 * size));
        valid = Inputs.flags(11, size, 0.7);
        prose = Inputs.prose(size);
        x = Inputs.floats(15, size);
        ints = output(new int[size]);
        bytes = output(new byte[size]);
        floats = output(new float[size]);
    }

    @Benchmark
    public long conditionalSum() {
        return PredicateKernels.conditionalSum(a, 0);
    }

    @Benchmark
    public int countInRange() {
        return PredicateKernels.countInRange(a, -500, 500);
    }

    @Benchmark
    public void clamp() {
        PredicateKernels.clamp(a, ints, -500, 500);
    }

    @Benchmark
    public void addWhereValid() {
        PredicateKernels.addWhereValid(a, b, valid, ints);
    }

    @Benchmark
    public void asciiUpper() {
        PredicateKernels.asciiUpper(prose, bytes);
    }

    @Benchmark
    public void piecewise() {
        PredicateKernels.piecewise(x, floats);
    }

    @Benchmark
    public int filter() {
        return PredicateKernels.filter(a, ints, 0);
    }

    @Benchmark
    public int indexOf() {
        return PredicateKernels.indexOf(sortedA, sortedA[Math.max(0, size - 9)]);
    }

    @Benchmark
    public int argMin() {
        return PredicateKernels.argMin(wide);
    }
}
