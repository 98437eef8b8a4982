package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tern.jvm.programs.Hops;

/** The same profile leads to a branch or to selects, by what the first compiled code has observed. */
class PredictabilityIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({"sorted, the branch stays", "random, the branch became selects"})
    void theLastCompilationFollowsTheMeasuredRate(String data, String decision) throws Exception {
        Run run = Launch.strict(scratch, "-Xbatch", "-Dtern.remarks=*Hops::hop")
                .compileCommand("compileonly", Hops.class, "hop")
                .program(Hops.class, data)
                .run()
                .printed("1")
                .compiled(Hops.class, "hop");

        assertThat(run.err().lines().filter(line -> line.contains(": select: ")))
                .hasSizeGreaterThan(1)
                .last()
                .asString()
                .contains(decision);
    }
}
