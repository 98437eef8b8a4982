package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link ControlKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class ControlBenchmark extends KernelBenchmark {
    private float[] x;
    private float[] y;
    private int[] a;
    private int[] b;
    private float[] floats;

    @Override
    void createInputs() {
        x = Inputs.floats(15, size);
        y = Inputs.floats(16, size);
        a = Inputs.ints(1, size, -1000, 1000);
        b = Inputs.ints(2, size, -1000, 1000);
        floats = output(new float[size]);
    }

    @Benchmark
    public void saxpy() {
        ControlKernels.saxpy(1.5f, x, y, floats);
    }

    @Benchmark
    public int dot() {
        return ControlKernels.dot(a, b);
    }

    @Benchmark
    public int shortScans() {
        return ControlKernels.shortScans(a, 7);
    }
}
