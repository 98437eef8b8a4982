package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tern.jvm.programs.Hot;

/** What a fault in Tern costs. The fault is planted by putting a broken class ahead of Tern's own. */
class InternalErrorIT {
    @TempDir
    Path scratch;

    /** An empty interface takes the place of the back end, so that every compilation fails. */
    private Launch broken(String... options) throws IOException {
        Path source = Files.writeString(
                scratch.resolve("Amd64Target.java"), "package tern.amd64; public interface Amd64Target {}");
        Tools.run("javac", "-d", scratch.resolve("fault"), source);
        return Launch.tern(scratch, "-Dtern.stats=stats.json")
                .predictable()
                .environment("JAVA_TOOL_OPTIONS", "-Xbootclasspath/a:fault")
                .with((Object[]) options);
    }

    @Test
    void costsOnlyTheMethodAndOneLine() throws Exception {
        Run run = broken("-XX:CompileCommand=quiet")
                .compileCommand("compileonly", Hot.class, "mix")
                .program(Hot.class)
                .run();

        assertThat(run.printed("" + Hot.run()).stats().errors()).isEqualTo(1);
        assertThat(run.err().lines().filter(line -> !line.startsWith("Picked up")))
                .singleElement()
                .asString()
                .contains("tern: internal error", "Hot::mix", "stays on C1");
    }

    @Test
    void manyErrorsDoNotFloodStandardError() throws Exception {
        Run run = broken("-Xcomp").program(Hot.class).run().printed("" + Hot.run());

        assertThat(run.stats().errors()).isGreaterThan(50);
        assertThat(run.err().lines()).hasSizeLessThan(25).last().asString().contains("only counted");
    }

    @Test
    void endsAStrictJvm() throws Exception {
        // The program waits only for a request of its own, so that must be the first.
        Run run = broken("-Dtern.strict=true", "-XX:CompileCommand=quiet")
                .compileCommand("compileonly", Hot.class, "mix")
                .program(Hot.class)
                .run();

        assertThat(run.exitCode()).isEqualTo(70);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("tern: internal error", "\tat tern.");
        assertThat(run.stats().errors()).isPositive();
    }

    @Test
    void failsCompileAll() throws Exception {
        Run run = broken("--compile-all", "java.transaction.xa").run();

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("Internal errors:", run.stats().errors() + " internal errors");
    }
}
