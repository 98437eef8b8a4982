package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link SelectKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class SelectBenchmark extends KernelBenchmark {
    private int[] table;
    private int[] keys;
    private int[] sortedA;
    private int[] sortedB;
    private int[] next;
    private int[] signs;
    private int[] sortedSigns;
    private int[] merged;

    @Override
    void createInputs() {
        table = Inputs.sorted(Inputs.ints(5, 4096, 0, 4 * size));
        keys = Inputs.ints(6, Math.ceilDiv(size, 8), 0, 4 * size);
        sortedA = Inputs.sorted(Inputs.ints(3, size, 0, 4 * size));
        sortedB = Inputs.sorted(Inputs.ints(4, size, 0, 4 * size));
        next = Inputs.ints(7, 1024, 0, 1024);
        signs = Inputs.ints(1, size, -1000, 1000);
        sortedSigns = Inputs.sorted(signs);
        merged = output(new int[2 * size]);
    }

    @Benchmark
    public long binarySearch() {
        return SelectKernels.binarySearch(table, keys);
    }

    @Benchmark
    public int merge() {
        return SelectKernels.merge(sortedA, sortedB, merged);
    }

    @Benchmark
    public int intersect() {
        return SelectKernels.intersect(sortedA, sortedB);
    }

    @Benchmark
    public int hopRandom() {
        return SelectKernels.hopRandom(next, signs);
    }

    @Benchmark
    public int hopSorted() {
        return SelectKernels.hopSorted(next, sortedSigns);
    }
}
