package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link MotionKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class MotionBenchmark extends KernelBenchmark {
    private MotionKernels.Totals totals;
    private int[] a;
    private int[] wide;
    private int[][] rows;
    private int[] ints;
    private int[] perRow;

    @Override
    void createInputs() {
        totals = new MotionKernels.Totals();
        a = Inputs.ints(1, size, -1000, 1000);
        wide = Inputs.ints(3, size, 0, 4 * size);
        rows = Inputs.rows(256, Math.ceilDiv(size, 256));
        ints = output(new int[size]);
        perRow = output(new int[rows.length]);
    }

    @Benchmark
    public long absorb() {
        return totals.absorb(a, ints);
    }

    @Benchmark
    public void bucket() {
        MotionKernels.bucket(wide, ints, 1003);
    }

    @Benchmark
    public void rowSums() {
        MotionKernels.rowSums(rows, perRow);
    }
}
