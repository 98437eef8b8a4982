package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tern.jvm.programs.Guest;
import tern.jvm.programs.Hot;
import tern.jvm.programs.Workout;
import tern.passes.Pipeline;

/** The {@code tern.*} properties, as a user of the JVM meets them. */
class OptionsIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "-Dtern.strcit=true, unknown property tern.strcit; did you mean tern.strict?",
        "-Dtern.strict=maybe, -Dtern.strict=maybe: unknown value",
        "-Dtern.disable=nosuchphase, -Dtern.disable=nosuchphase: unknown phase",
        "-Dtern.dump=a*b::c, -Dtern.dump=a*b::c:",
        "-Dtern.stats=missing/stats.json, missing/stats.json",
        "-Dtern.stats=., -Dtern.stats: cannot write"
    })
    void aMistakeStopsTheJvmBeforeMainAndUnderVersion(String option, String reason) throws Exception {
        Launch.tern(scratch, option).program(Hot.class).run().refused(reason);
        Launch.tern(scratch, option, "-version").run().refused(reason);
    }

    @Test
    void aMistakeIsReportedAtOnceUnderXcomp() throws Exception {
        Launch.tern(scratch, "-Xcomp", "-Dtern.stress=depot")
                .program(Hot.class)
                .run()
                .refused("did you mean deopt?");
    }

    @Test
    void resultsHoldWithEveryOptionalPhaseOff() throws Exception {
        String all = String.join(" , ", Pipeline.standard().optionalIds());

        Launch.strict(scratch, "-Dtern.disable=" + all)
                .program(Workout.class)
                .run()
                .printed("" + Workout.checksum())
                .compiled(Workout.class, "sumAbove");
    }

    @Test
    void dumpShowsOnlyTheMatchingMethods() throws Exception {
        Run matching = Launch.strict(scratch, "-Dtern.dump=*.Hot::mi*")
                .program(Hot.class)
                .run();
        assertThat(matching.printed("" + Hot.run()).err()).contains("mix");

        Run other = Launch.strict(scratch, "-Dtern.dump=*.Cold::*")
                .program(Hot.class)
                .run();
        assertThat(other.compiled(Hot.class, "mix").err()).isEmpty();
    }

    @Test
    void theStatisticsPathMayHoldTheProcessId() throws Exception {
        try (Launch.Running running =
                Launch.tern(scratch, "-Dtern.stats=run %p.json", "-version").start()) {
            running.finish().succeeded();

            assertThat(Stats.read(scratch.resolve("run " + running.process().pid() + ".json"))
                            .errors())
                    .isZero();
        }
    }

    @Test
    void statisticsCoverTheShutdownHooks() throws Exception {
        Launch.strict(scratch)
                .program(Guest.class, "hook")
                .run()
                .printed("" + Workout.checksum())
                .compiled(Workout.class, "sumAbove");
    }

    @Test
    void statisticsSurviveAHalt() throws Exception {
        Launch.strict(scratch).program(Guest.class, "halt").run().compiled(Hot.class, "mix");
    }
}
