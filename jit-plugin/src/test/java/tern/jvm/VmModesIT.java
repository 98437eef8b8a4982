package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tern.differential.Share;
import tern.jvm.programs.Hot;
import tern.jvm.programs.Workout;

/** Every mode of the VM either gives right results or is refused at the start. */
class VmModesIT {
    /** A prime, so that no mode keeps meeting the same kind of profile. */
    private static final int SHARES = 61;

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "-XX:LockingMode=0, LockingMode=0",
        "-XX:LockingMode=1, LockingMode=1",
        "-XX:-UseCompressedClassPointers, UseCompressedClassPointers",
        "-XX:UseSSE=3, SSE4.2"
    })
    void isRefused(String option, String reason) throws Exception {
        Launch.tern(scratch, "-Xshare:off", "-XX:UseAVX=0", option)
                .program(Hot.class)
                .run()
                .refused(reason);
    }

    @ParameterizedTest
    @EnumSource
    void isHandled(VmMode mode) throws Exception {
        Launch.strict(scratch, mode.options())
                .compileCommand("dontinline", Workout.class, "*")
                .program(Workout.class)
                .run()
                .printed("" + Workout.checksum())
                .compiled(Workout.class, "allocate", "inspect", "lock", "sumAbove", "checksum");
    }

    /** The unit tests run all of them in the default mode. */
    @ParameterizedTest
    @EnumSource(
            names = {"G1", "EPSILON"},
            mode = EnumSource.Mode.EXCLUDE)
    void aShareOfTheDifferentialTestsPasses(VmMode mode) throws Exception {
        Run run = Launch.command(scratch, Launch.JDK.resolve("bin/java"), "-XX:+UnlockExperimentalVMOptions")
                .with(mode.options())
                .with((Object[])
                        System.getProperty("differential.options").strip().split("\\s+", -1))
                .with("-cp", System.getProperty("java.class.path"), Share.class.getName(), mode.ordinal(), SHARES)
                .run();

        assertThat(run.succeeded().out().lines()).hasSizeGreaterThan(10);
    }

    /** A wait for a compiler thread that is stuck on the application ends in a timeout, which this log shows. */
    @ParameterizedTest
    @ValueSource(strings = {"-XX:+TieredCompilation", "-XX:-TieredCompilation"})
    void xcompNeitherStallsNorCompilesTernItself(String tiers) throws Exception {
        Run run = Launch.strict(scratch, "-Xcomp", tiers, "-XX:+PrintCompilation")
                .program(Hot.class)
                .run();

        assertThat(run.compiled(Hot.class, "main").out())
                .contains("" + Hot.run())
                .doesNotContain("timed out");
        assertThat(run.stats().methods())
                .filteredOn(method -> !method.startsWith("tern.jvm."))
                .noneMatch(method -> method.startsWith("tern.") || method.startsWith("jdk.vm.ci."));
    }

    @Test
    void aJvmThatStopsAtC1AsksForNothing() throws Exception {
        Run run = Launch.strict(scratch, "-XX:TieredStopAtLevel=1")
                .program(Hot.class)
                .run()
                .printed("" + Hot.run());

        assertThat(run.stats().compiled()).isZero();
    }
}
