package tern.bench.apps;

import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Times one operation of each {@link Application}. A benchmark method bears its application's name. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 5)
@Measurement(iterations = 5, time = 2)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH calls start before any benchmark.
public class ApplicationBenchmark {
    private Callable<Long> operation;

    @Setup
    public void start(BenchmarkParams params) throws Exception {
        String benchmark = params.getBenchmark();
        String name = benchmark.substring(benchmark.lastIndexOf('.') + 1);
        operation = Application.valueOf(name.toUpperCase(Locale.ROOT)).start();
    }

    @Benchmark
    public long javac() throws Exception {
        return operation.call();
    }

    @Benchmark
    public long h2() throws Exception {
        return operation.call();
    }

    @Benchmark
    public long jackson() throws Exception {
        return operation.call();
    }

    @Benchmark
    public long guava() throws Exception {
        return operation.call();
    }

    @Benchmark
    public long antlr() throws Exception {
        return operation.call();
    }

    @Benchmark
    public long lz4() throws Exception {
        return operation.call();
    }
}
