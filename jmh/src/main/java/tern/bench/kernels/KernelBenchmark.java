package tern.bench.kernels;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import tern.bench.Digest;
import tern.bench.WrongResultException;

/**
 * What all groups of kernels share: the size, and a check of the result after every iteration, outside the timing.
 *
 * <p>A benchmark method bears the name of the kernel that it calls. Kernels are never inlined, so each is a
 * compilation of its own, which the report looks up in Tern's statistics.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsPrepend = KernelBenchmark.VECTOR_API)
public abstract class KernelBenchmark {
    static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

    /** Elements in an input. The default is too long for a branch predictor to learn a random input by heart. */
    @Param("131072")
    public int size;

    private final List<Object> outputs = new ArrayList<>();
    private long expected;

    abstract void createInputs();

    /** Registers an array that kernels write, so that the check covers it. */
    final <T> T output(T array) {
        outputs.add(array);
        return array;
    }

    @Setup(Level.Trial)
    public void prepare(BenchmarkParams params) throws IOException, InterruptedException {
        createInputs();
        expected = ReferenceRun.digestOf(params.getBenchmark(), size);
    }

    @TearDown(Level.Iteration)
    public void check(BenchmarkParams params) throws ReflectiveOperationException {
        String benchmark = params.getBenchmark();
        WrongResultException.checkEqual(digestOfOneCall(benchmark), expected, "the digest of " + benchmark);
    }

    /** Clears the outputs first, so that the digest shows what the current code writes, not what the warm-up left. */
    final long digestOfOneCall(String benchmark) throws ReflectiveOperationException {
        outputs.forEach(KernelBenchmark::clear);
        String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
        Object result = getClass().getMethod(method).invoke(this);
        return new Digest()
                .add(String.valueOf(result))
                .add(Arrays.deepHashCode(outputs.toArray()))
                .value();
    }

    private static void clear(Object array) {
        int length = Array.getLength(array);
        System.arraycopy(Array.newInstance(array.getClass().componentType(), length), 0, array, 0, length);
    }
}
