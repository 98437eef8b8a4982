package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.jvm.programs.ClosingArena;
import tern.jvm.programs.LongLoops;
import tern.jvm.programs.Ordering;
import tern.jvm.programs.Redefinition;

/** What other threads may do to a thread that runs Tern's code, and what they may see of it. */
class ConcurrencyIT {
    /** Each of the long loops takes several times as long, so a loop without polls cannot pass. */
    private static final long PROMPT_MICROSECONDS = 50_000;

    @TempDir
    Path scratch;

    @Test
    void racesHaveNoForbiddenOutcome() throws Exception {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "a race needs two processors");

        Launch.strict(scratch)
                .program(Ordering.class)
                .run()
                .printed("0 forbidden")
                .compiled(
                        Ordering.class,
                        "testWriteXReadY",
                        "testWriteYReadX",
                        "testPublish",
                        "testConsume",
                        "testTakeTurns",
                        "testCount",
                        "testWriteOwnElements");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum", "sumAndAllocate"})
    void closingAnArenaStopsTheLoopsOverIt(String loop) throws Exception {
        Launch.strict(scratch, "-Xmx256m")
                .program(ClosingArena.class, loop)
                .run()
                .printed("stopped 5 of 5")
                .compiled(ClosingArena.class, loop);
    }

    @Test
    void aRedefinedMethodTakesEffectWhereItWasInlined() throws Exception {
        Launch.strict(scratch, "-javaagent:" + Tools.agentJar(scratch, Redefinition.class))
                .program(Redefinition.class)
                .run()
                .printed("10", "-10", "-1", "-10")
                .compiled(Redefinition.class, "total", "spin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scalar", "vector", "nested"})
    void aLongLoopStopsForASafepoint(String loop) throws Exception {
        Run run = Launch.strict(scratch)
                .compileCommand("dontinline", LongLoops.class, loop)
                .program(LongLoops.class, loop)
                .run()
                .compiled(LongLoops.class, loop);

        assertThat(Long.parseLong(run.out().strip())).isLessThan(PROMPT_MICROSECONDS);
    }
}
