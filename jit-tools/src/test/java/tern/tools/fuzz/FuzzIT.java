package tern.tools.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs {@code bin/fuzz} as a user does. */
class FuzzIT {
    private record Run(int exitCode, String output) {}

    private static Run fuzz(String arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
        words.addFirst(Path.of(System.getProperty("checkout", ".."), "bin/fuzz").toString());
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), output);
    }

    @Test
    void generatedProgramsAgreeWithTheInterpreter() throws Exception {
        Run run = fuzz("--seed 1 --seconds 40 --config g1 --config serial-avx2 --config parallel-compact-stress"
                + " --config g1-wide-sse");
        assertThat(run.exitCode).as(run.output).isZero();
        assertThat(run.output.lines().filter(line -> line.contains("from seed")))
                .hasSize(4)
                .allMatch(line -> line.matches(".* [1-9]\\d* in Tern's code .*"));
    }

    @Test
    void aReplayListsItsProgram() throws Exception {
        Run run = fuzz("--config g1 --replay 7.3");
        assertThat(run.exitCode).as(run.output).isZero();
        assertThat(run.output).contains(" Main.run(int p0, int p1, ", "1 programs");
    }

    @Test
    void aBadOptionIsNamed() throws Exception {
        Run run = fuzz("--config g2");
        assertThat(run.exitCode).isEqualTo(2);
        assertThat(run.output).contains("unknown configuration 'g2'", "serial-avx2");
    }
}
