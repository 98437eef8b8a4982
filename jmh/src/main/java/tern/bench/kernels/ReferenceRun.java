package tern.bench.kernels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tern.bench.Commands;

/**
 * Computes a kernel's right answer in a JVM that has no top tier. The measured JVM cannot: one call is long enough to
 * reach the compiler under test through on-stack replacement.
 */
public final class ReferenceRun {
    private ReferenceRun() {}

    static long digestOf(String benchmark, int size) throws IOException, InterruptedException {
        return Long.parseLong(Commands.outputOf(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                KernelBenchmark.VECTOR_API,
                "-cp",
                System.getProperty("java.class.path"),
                ReferenceRun.class.getName(),
                benchmark,
                Integer.toString(size))));
    }

    /** Takes a benchmark's qualified name and a size, and prints the digest. */
    public static void main(String[] args) throws ReflectiveOperationException {
        String benchmark = args[0];
        KernelBenchmark group = Class.forName(benchmark.substring(0, benchmark.lastIndexOf('.')))
                .asSubclass(KernelBenchmark.class)
                .getConstructor()
                .newInstance();
        group.size = Integer.parseInt(args[1]);
        group.createInputs();
        System.out.println(group.digestOfOneCall(benchmark));
    }
}
