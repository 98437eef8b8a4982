package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.jvm.programs.Overflow;
import tern.jvm.programs.Parking;

/** Tern's frames under the parts of the VM that move and unwind stacks. */
class ThreadsIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void virtualThreadsParkUnderTernsFrames(String collector) throws Exception {
        Launch.strict(scratch, collector, "-Xmx128m", "-Xmn4m")
                .program(Parking.class)
                .run()
                .printed("" + Parking.checksum())
                .compiled(Parking.class, "step");
    }

    @Test
    void aStackOverflowRunsEveryFinallyAndReleasesEveryLock() throws Exception {
        Run run = Launch.strict(scratch, "-Xss512k").program(Overflow.class).run();

        assertThat(run.compiled(Overflow.class, "descend").out().lines())
                .hasSize(6)
                .containsOnly("open 0, locked false");
    }
}
