package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tern.jvm.programs.Commanded;
import tern.jvm.programs.Unsigned;

/** The compile commands on which JMH's measurements rest. */
class CompileCommandsIT {
    @TempDir
    Path scratch;

    @Test
    void dontinlineKeepsASmallCalleeOut() throws Exception {
        assertThat(compile("callsSmall", "small", null).inlinedBytecodes()).isPositive();
        assertThat(compile("callsSmall", "small", "dontinline").inlinedBytecodes())
                .isZero();
    }

    @Test
    void inlineForcesALargeColdCalleeIn() throws Exception {
        assertThat(compile("seldomCallsLarge", "large", null).inlinedBytecodes())
                .isZero();
        assertThat(compile("seldomCallsLarge", "large", "inline").inlinedBytecodes())
                .isPositive();
    }

    @Test
    void aBlackholeKeepsItsArgumentAlive() throws Exception {
        long fourMultipliers = 4 * Long.BYTES;

        assertThat(compile("feedsSink", "consume", "blackhole").codeBytes())
                .isGreaterThanOrEqualTo(compile("feedsSink", "consume", null).codeBytes() + fourMultipliers);
    }

    @Test
    void unsignedComparisonsNeedNoCallWhereTheirBytecodeIsExcluded() throws Exception {
        Run run = Launch.strict(scratch, "-Dtern.dump=*Unsigned::order")
                .compileCommand("compileonly", Unsigned.class, "order")
                .program(Unsigned.class)
                .run();

        run.printed("" + Unsigned.run()).compiled(Unsigned.class, "order");
        assertThat(run.err()).contains("Return").doesNotContain("compareUnsigned");
    }

    /** Compiles only the caller and its callee, which calls nothing. A null command is none. */
    private Stats compile(String caller, String callee, String command) throws Exception {
        Launch launch = Launch.strict(scratch)
                .compileCommand("compileonly", Commanded.class, caller)
                .compileCommand("compileonly", Commanded.class, callee);
        if (command != null) {
            launch.compileCommand(command, Commanded.class, callee);
        }
        return launch.program(Commanded.class)
                .run()
                .compiled(Commanded.class, caller)
                .stats();
    }
}
