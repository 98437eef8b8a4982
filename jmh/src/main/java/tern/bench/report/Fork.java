package tern.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import tern.bench.TernStats;

/** One benchmark on one compiler in a JVM of its own, whose log and statistics go to {@code folder}. */
record Fork(Entry entry, Jit jit, int round, Path folder) {
    private static final int ITERATIONS = 5;

    Path log() {
        return file("log");
    }

    /** Returns the microseconds that an operation took in each measured iteration. */
    List<Double> run(List<String> flags, int size, double warmupSeconds, double measureSeconds)
            throws IOException, RunnerException {
        List<String> jvmArgs = new ArrayList<>(flags);
        Path stats = file("json");
        if (jit == Jit.TERN) {
            Files.deleteIfExists(stats);
            jvmArgs.add("-Dtern.stats=" + stats);
        }
        Options options = new OptionsBuilder()
                .include("^" + Pattern.quote(entry.qualifiedName()) + "$")
                .param("size", Integer.toString(size))
                .warmupIterations(ITERATIONS)
                .warmupTime(iterationOf(warmupSeconds))
                .measurementIterations(ITERATIONS)
                .measurementTime(iterationOf(measureSeconds))
                // Without this, the fork inherits the options of the JVM that runs the report.
                .jvmArgs("--sun-misc-unsafe-memory-access=allow")
                .jvmArgsAppend(jvmArgs.toArray(String[]::new))
                .shouldFailOnError(true)
                .output(log().toString())
                .build();
        List<Double> times = new Runner(options)
                .runSingle().getAggregatedResult().getIterationResults().stream()
                        .map(iteration -> iteration.getPrimaryResult().getScore())
                        .toList();
        if (jit == Jit.TERN) {
            checkThatTernCompiled(TernStats.read(stats));
        }
        return times;
    }

    private void checkThatTernCompiled(TernStats stats) throws RunnerException {
        if (stats.errors() > 0) {
            throw new RunnerException("Tern had " + stats.errors() + " internal errors");
        }
        if (stats.methods().stream().noneMatch(method -> entry.isApplication() || entry.isKernel(method))) {
            throw new RunnerException("Tern did not compile it; the warm-up may be too short");
        }
    }

    private static TimeValue iterationOf(double seconds) {
        return TimeValue.milliseconds(Math.max(1, Math.round(seconds * 1000 / ITERATIONS)));
    }

    private Path file(String extension) {
        return folder.resolve(entry.name() + "-" + jit.id() + "-" + round + "." + extension);
    }
}
