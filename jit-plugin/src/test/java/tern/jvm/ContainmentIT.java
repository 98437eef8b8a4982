package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.compiler.Limits;

/** What Tern cannot compile, or has no room for, runs on as before, and the application sees nothing of it. */
class ContainmentIT {
    @TempDir
    Path scratch;

    /** Runs a huge method, checks that it prints what it does on C1, and returns Tern's statistics. */
    private Stats run(Shape shape, int parts, int calls, String... options) throws IOException, InterruptedException {
        Object[] program = {"-XX:-DontCompileHugeMethods", "-cp", shape.compile(scratch, parts), "Huge", calls};
        Run reference = Launch.command(scratch, Launch.JDK.resolve("bin/java"), "-XX:TieredStopAtLevel=1")
                .with(program)
                .run();
        Run run = Launch.tern(scratch, "-Dtern.stats=stats.json", "-XX:CompileCommand=quiet")
                .predictable()
                .with("-XX:CompileCommand=CompileThresholdScaling,Huge::run,0.01", "-XX:+ExitOnOutOfMemoryError")
                .with("-XX:CompileCommand=dontinline,Huge::*")
                .with((Object[]) options)
                .with(program)
                .run();

        assertThat(run.succeeded().out().lines())
                .contains(reference.succeeded().out().strip());
        assertThat(run.err()).doesNotContain("tern", "Exception");
        assertThat(run.stats().errors()).isZero();
        return run.stats();
    }

    @Test
    void aMethodPastALimitIsTriedOnce() throws Exception {
        Stats stats = run(Shape.LOCALS, Shape.LOCALS.mostParts, 2000);

        assertThat(stats.methods()).doesNotContain("Huge::run");
        assertThat(stats.bailoutReasons())
                .hasEntrySatisfying(
                        "the method takes more than " + Limits.ENTRIES + " entries in frames and live sets",
                        count -> assertThat(count).isOne());
    }

    @Test
    void aHugeMethodIsCompiledWhereTheHeapHasRoom() throws Exception {
        assertThat(run(Shape.LOCALS, 1000, 2000, "-Xmx256m").methods()).contains("Huge::run");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC", "-XX:+UseParallelGC"})
    void aCompilationThatOutgrowsTheHeapGivesUp(String collector) throws Exception {
        Stats stats = run(Shape.LOCALS, 1000, 50_000, collector, "-Xmx24m");

        assertThat(stats.methods()).doesNotContain("Huge::run");
        assertThat(stats.postponed()).isPositive();
        assertThat(stats.bailoutReasons()).containsKey("the heap is nearly full");
    }

    @Test
    void aFullCodeCacheCostsOnlyTheMethod() throws Exception {
        Stats stats = run(Shape.ARRAY_STORES, Shape.ARRAY_STORES.mostParts, 2000, "-XX:ReservedCodeCacheSize=2496k");

        assertThat(stats.methods()).doesNotContain("Huge::run");
        assertThat(stats.retries()).isPositive();
    }

    @Test
    void aMethodWhoseGuessesFailOneByOneStopsGuessing() throws Exception {
        Stats stats = run(Shape.LATE_PATHS, 200, 200 << 12, "-XX:CompileCommand=compileonly,Huge::run");

        assertThat(stats.compiled()).isBetween((long) Limits.RECOMPILATIONS, Limits.RECOMPILATIONS + 3L);
    }
}
