package tern.bench.kernels;

import org.openjdk.jmh.annotations.Benchmark;

/** Times the {@link ThreadKernels}. */
@SuppressWarnings("NullAway.Init") // JMH calls createInputs before any benchmark.
public class ThreadBenchmark extends KernelBenchmark {
    private byte[] csv;
    private int[] major;
    private int[] minor;
    private byte[] prose;

    @Override
    void createInputs() {
        csv = Inputs.text(13, 16 * size, "abcdefghijklmnopqrstuvwxyz0123456789,,,\"");
        major = Inputs.ints(8, size, 0, 3);
        minor = Inputs.ints(1, size, -1000, 1000);
        prose = Inputs.prose(size);
    }

    @Benchmark
    public int csvFields() {
        return ThreadKernels.csvFields(csv);
    }

    @Benchmark
    public int descents() {
        return ThreadKernels.descents(major, minor);
    }

    @Benchmark
    public int words() {
        return ThreadKernels.words(prose);
    }
}
