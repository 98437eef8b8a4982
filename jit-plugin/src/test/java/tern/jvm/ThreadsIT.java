package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.jvm.programs.Overflow;
import tern.jvm.programs.Parking;

/** Tern's frames under the parts of the VM that move and unwind stacks. */
class ThreadsIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(names = {"G1", "SERIAL_COMPACT_WIDE", "Z", "SHENANDOAH"})
    void virtualThreadsParkUnderTernsFrames(VmMode mode) throws Exception {
        Launch.strict(scratch, mode.options())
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
