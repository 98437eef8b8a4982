package tern.tools.fuzz;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts one {@link Worker} with this JVM's own options, and watches it until it ends, crashes or hangs. */
final class WorkerRun {
    /** A program takes milliseconds, so this much silence is an endless loop. */
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    private final StringBuilder output = new StringBuilder();
    private final boolean succeeded;
    private volatile long lastHeard = System.nanoTime();
    private Case lastStarted;
    private Case lastFailed;

    WorkerRun(Configuration configuration, String command, Case first, long... limits)
            throws IOException, InterruptedException {
        lastStarted = first;
        lastFailed = first;
        List<String> words = new ArrayList<>();
        words.add(System.getProperty(
                "fuzz.java",
                Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        words.addAll(configuration.workerOptions());
        words.add("-XX:ErrorFile=" + Path.of(System.getProperty("java.io.tmpdir"), "tern-fuzz-crash-%p.log"));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        words.addAll(List.of(command, first.toString()));
        for (long limit : limits) {
            words.add(Long.toString(limit));
        }
        succeeded = watch(new ProcessBuilder(words).redirectErrorStream(true).start());
    }

    private boolean watch(Process process) throws InterruptedException {
        Thread reaper = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(reaper);
        Thread reader = Thread.ofPlatform().start(() -> read(process));
        boolean hangs = false;
        while (!process.waitFor(1, TimeUnit.SECONDS)) {
            if (System.nanoTime() - lastHeard > PATIENCE.toNanos()) {
                hangs = true;
                process.toHandle().destroyForcibly();
            }
        }
        reader.join();
        Runtime.getRuntime().removeShutdownHook(reaper);
        if (hangs) {
            output.append("the JVM hangs\n");
        }
        return process.exitValue() == 0;
    }

    private void read(Process process) {
        try (BufferedReader lines = process.inputReader()) {
            lines.lines().forEach(this::hear);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void hear(String line) {
        lastHeard = System.nanoTime();
        if (line.startsWith(Worker.STARTING)) {
            lastStarted = Case.parse(line.substring(Worker.STARTING.length()));
        } else if (line.startsWith(Worker.STILL_FAILS)) {
            lastFailed = Case.parse(line.substring(Worker.STILL_FAILS.length()));
        } else {
            output.append(line).append('\n');
        }
    }

    boolean succeeded() {
        return succeeded;
    }

    String output() {
        return output.toString();
    }

    /** The case that ended the worker, or else the last that it reported as failing. */
    Case culprit() {
        return succeeded ? lastFailed : lastStarted;
    }
}
