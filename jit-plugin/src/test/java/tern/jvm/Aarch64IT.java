package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tern.differential.Share;
import tern.jvm.programs.InTurn;
import tern.jvm.programs.Workout;

/** Runs the differential tests and the traps in an AArch64 JVM, spread over the CPUs and the VM's modes. */
class Aarch64IT {
    /** Emulation is slow, so each CPU runs one in so many differential tests. With 1, each runs them all. */
    private static final int STRIDE = Integer.getInteger("aarch64.stride", 151);

    private static final int PATIENCE_SECONDS = 600;
    private static final int WHOLE_SUITE_SECONDS = 7200;

    @TempDir
    Path scratch;

    @BeforeAll
    static void setUp(@TempDir Path scratch) throws Exception {
        ArmCpu.require(scratch, "the differential tests and traps on AArch64");
    }

    static IntStream cpus() {
        return IntStream.range(0, ArmCpu.values().length);
    }

    @ParameterizedTest
    @MethodSource("cpus")
    void differentialTestsPass(int number) throws Exception {
        int first = number * STRIDE / ArmCpu.values().length;
        Launch launch = ArmCpu.number(number)
                .java(scratch)
                .with((Object[])
                        System.getProperty("differential.options").strip().split("\\s+", -1))
                // Under emulation, C2 costs more time than its code saves.
                .with("-XX:TieredStopAtLevel=3", "-Ddifferential.seconds=" + PATIENCE_SECONDS)
                .with("-cp", System.getProperty("java.class.path"), Share.class.getName(), first, STRIDE);

        Run run = finish(launch, PATIENCE_SECONDS + WHOLE_SUITE_SECONDS / STRIDE);
        assertThat(run.succeeded().out().lines()).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"NEON, 0, 3", "SVE_256, 3, 5", "CORTEX_A53, 5, 8"})
    void trapsPass(ArmCpu cpu, int from, int to) throws Exception {
        List<Class<?>> traps = TrapsIT.TRAPS.subList(from, to);
        List<String> expected = new ArrayList<>();
        for (Class<?> trap : traps) {
            expected.addAll(List.of(TrapsIT.expected(trap)));
        }
        Launch launch = cpu.strict(scratch, "tern.jvm.traps.*::test*")
                .with("-Xmx64m", "--add-modules=jdk.incubator.vector")
                .program(InTurn.class, traps.stream().map(Class::getName).toArray());

        Run run = finish(launch, PATIENCE_SECONDS).printed(expected.toArray(String[]::new));
        for (Class<?> trap : traps) {
            run.compiled(trap, TrapsIT.testMethods(trap));
        }
    }

    /** A large code cache is beyond the reach of a branch. */
    @ParameterizedTest
    @CsvSource({
        "CORTEX_A53, GENERATIONAL_SHENANDOAH_COMPACT_WITH_BASE, -XX:ReservedCodeCacheSize=1g",
        "NEON, Z, -XX:+PreserveFramePointer"
    })
    void allocatesLocksAndCollects(ArmCpu cpu, VmMode mode, String option) throws Exception {
        Launch launch = cpu.strict(scratch, Workout.class.getName() + "::*")
                .with(mode.options("aarch64"))
                .with(option, "-XX:-ClassUnloading")
                .program(Workout.class);

        finish(launch, PATIENCE_SECONDS)
                .printed("" + Workout.checksum())
                .compiled(Workout.class, "allocate", "inspect", "lock", "sumAbove", "checksum");
    }

    private static Run finish(Launch launch, int seconds) throws Exception {
        try (Launch.Running running = launch.start()) {
            return running.finish(seconds);
        }
    }
}
