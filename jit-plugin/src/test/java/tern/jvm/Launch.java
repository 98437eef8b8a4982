package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One process of a whole-JVM test. It runs in a scratch folder, which also takes its output and its statistics. */
final class Launch {
    static final Path CHECKOUT =
            Path.of(System.getProperty("checkout", "..")).toAbsolutePath().normalize();
    static final Path TERN = CHECKOUT.resolve("bin/tern");
    static final Path JDK = Path.of(System.getProperty("java.home"));
    static final Path PROGRAMS = locationOf(Launch.class);

    private static final int TIMEOUT_SECONDS = 200;
    private static final String STATS = "stats.json";

    static final List<String> STRICT =
            List.of("-Dtern.strict=true", "-Dtern.stats=" + STATS, "-XX:CompileCommand=quiet");

    private final ProcessBuilder builder = new ProcessBuilder();
    private final Path scratch;
    private String input = "";

    private Launch(Path scratch) {
        this.scratch = scratch;
        builder.directory(scratch.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().remove("CLASSPATH");
        builder.environment().put("JAVA_HOME", JDK.toString());
    }

    static Launch command(Path scratch, Object... words) {
        return new Launch(scratch).with(words);
    }

    /** The checkout's {@code bin/tern}, with its jars already built. */
    static Launch tern(Path scratch, Object... arguments) {
        assertThat(Built.FLAGS).isNotBlank();
        return command(scratch, TERN).with(arguments);
    }

    /** Tern with every verifier on and with statistics, compiling at the same points in every run. */
    static Launch strict(Path scratch, Object... arguments) {
        return tern(scratch, STRICT.toArray()).predictable().with(arguments);
    }

    /** Makes methods reach Tern after a fixed number of calls, however busy the machine is. */
    Launch predictable() {
        // Otherwise the thresholds rise while Tern's own methods fill the queue.
        return with("-Xbatch", "-XX:Tier3LoadFeedback=1000000", "-XX:Tier4LoadFeedback=1000000");
    }

    /** What {@code bin/tern --print-flags} prints. */
    static String flags() {
        return Built.FLAGS;
    }

    /** The jar or folder that a class comes from. */
    static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    Launch with(Object... words) {
        Arrays.stream(words).map(Object::toString).forEach(builder.command()::add);
        return this;
    }

    /** Adds a {@code -XX:CompileCommand} such as {@code dontinline} for methods of a class. */
    Launch compileCommand(String command, Class<?> holder, String methods) {
        return with("-XX:CompileCommand=" + command + "," + holder.getName() + "::" + methods);
    }

    Launch program(Class<?> main, Object... arguments) {
        return with("-cp", PROGRAMS, main.getName()).with(arguments);
    }

    Launch environment(String name, Object value) {
        builder.environment().put(name, value.toString());
        return this;
    }

    Launch input(String text) {
        input = text;
        return this;
    }

    Run run() throws IOException, InterruptedException {
        try (Running running = start()) {
            return running.finish();
        }
    }

    Running start() throws IOException {
        Path out = Files.createTempFile(scratch, "out", ".txt");
        Path err = Files.createTempFile(scratch, "err", ".txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(StandardCharsets.UTF_8));
        }
        return new Running(process, out, err);
    }

    /** A started process, which closing ends. */
    record Running(Process process, Path out, Path err) implements AutoCloseable {
        void awaitOutput(String text) throws IOException, InterruptedException {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
            while (!Files.readString(out).contains(text)) {
                assertThat(process.waitFor(10, TimeUnit.MILLISECONDS))
                        .as("ended early: %s", Files.readString(err))
                        .isFalse();
                assertThat(deadline - System.nanoTime()).as("time left").isPositive();
            }
        }

        Run finish() throws IOException, InterruptedException {
            return finish(TIMEOUT_SECONDS);
        }

        Run finish(int seconds) throws IOException, InterruptedException {
            boolean ended = process.waitFor(seconds, TimeUnit.SECONDS);
            assertThat(ended).as("ended in time: %s", Files.readString(err)).isTrue();
            return new Run(
                    process.exitValue(), Files.readString(out), Files.readString(err), out.resolveSibling(STATS));
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    /** Builds the jars once, so that no test sees the build's messages. */
    private static final class Built {
        static final String FLAGS = printFlags();

        private static String printFlags() {
            try {
                Path scratch = Files.createDirectories(PROGRAMS.resolveSibling("first-launch"));
                return command(scratch, TERN, "--print-flags")
                        .run()
                        .succeeded()
                        .out()
                        .strip();
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException("bin/tern did not run", e);
            }
        }
    }
}
