package tern.aarch64.asm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** GNU's assembler, which {@code bin/aarch64-java} installs. */
final class Oracle {
    private static final int UNAVAILABLE = 69;

    private Oracle() {}

    /** Asserts that the bytes are the given lines of assembly, each of which is one instruction. */
    static void assertAssembles(List<String> lines, byte[] bytes, Path scratch)
            throws IOException, InterruptedException {
        List<String> expected = describe(lines, assemble(lines, scratch));
        assertThat(describe(lines, bytes)).hasSameSizeAs(lines).isSubsetOf(Set.copyOf(expected));
    }

    private static List<String> describe(List<String> lines, byte[] bytes) {
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.range(0, bytes.length / 4)
                .mapToObj(i -> "%08x  %s".formatted(words.getInt(4 * i), lines.get(i)))
                .toList();
    }

    private static byte[] assemble(List<String> lines, Path scratch) throws IOException, InterruptedException {
        Files.write(scratch.resolve("forms.s"), lines);
        run(scratch, "as", "-march=armv8.3-a+sve", "-W", "-o", "forms.o", "forms.s");
        run(scratch, "objcopy", "--output-target=binary", "--only-section=.text", "forms.o", "forms.bin");
        return Files.readAllBytes(scratch.resolve("forms.bin"));
    }

    private static void run(Path scratch, String... tool) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of("../bin/aarch64-java").toAbsolutePath().toString(), "--binutils"));
        command.addAll(List.of(tool));
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() == UNAVAILABLE && !"true".equals(System.getenv("CI"))) {
            System.err.println("Skipped a test of the AArch64 encoder: " + output.strip());
            abort(output);
        }
        assertThat(process.exitValue()).as(output).isZero();
    }
}
