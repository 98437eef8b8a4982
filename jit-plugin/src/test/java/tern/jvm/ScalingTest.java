package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tern.amd64.Amd64Target;
import tern.compiler.Compilation;
import tern.compiler.Compiler;
import tern.compiler.Outcome;
import tern.compiler.Plan;
import tern.compiler.Request;
import tern.hotspot.Vm;
import tern.options.Options;
import tern.passes.Pipeline;
import tern.target.Target;

/** What huge methods cost. Allocated bytes stand in for time, since they do not depend on the machine's load. */
class ScalingTest {
    private static final Vm VM = new Vm();
    private static final Target TARGET = new Amd64Target(VM);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A quarter of a compiler thread's stack. */
    private static final int STACK_BYTES = 256 << 10;

    @TempDir
    Path scratch;

    private record Cost(Outcome outcome, long allocatedBytes) {}

    private Cost compile(Shape shape, int parts, Plan plan) throws Exception {
        URL[] path = {shape.compile(scratch, parts).toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path)) {
            var run = loader.loadClass("Huge").getMethod("run", int[].class, int.class, int.class);
            run.invoke(null, new int[10_000], 1, 1); // resolves the method's references
            var method = (HotSpotResolvedJavaMethod) VM.metaAccess().lookupJavaMethod(run);
            Request request = new Request(method, Request.METHOD_ENTRY, 0, 0, Request.Mode.EXHAUSTIVE);
            Compiler compiler = new Compiler(VM, TARGET, plan, Options.defaults());
            FutureTask<Cost> task = new FutureTask<>(
                    () -> new Cost(compiler.compile(request), THREADS.getCurrentThreadAllocatedBytes()));
            new Thread(null, task, "compiler", STACK_BYTES).start();
            return task.get();
        }
    }

    @ParameterizedTest
    @EnumSource
    void tenTimesTheCodeCostsAboutTenTimesAsMuch(Shape shape) throws Exception {
        int parts = shape.mostParts / 50;
        Cost small = compile(shape, parts, Pipeline.standard());
        Cost large = compile(shape, 10 * parts, Pipeline.standard());

        assertThat(List.of(small.outcome, large.outcome)).hasOnlyElementsOfType(Outcome.Compiled.class);
        assertThat(large.allocatedBytes).isLessThan(small.allocatedBytes * (shape.isQuadratic() ? 150 : 25));
    }

    @ParameterizedTest
    @CsvSource({"LOCALS, entries", "CASTS, bytes of machine code"})
    void aMethodPastALimitIsDeclinedForGood(Shape shape, String unit) throws Exception {
        assertThat(compile(shape, shape.mostParts, Pipeline.standard()).outcome)
                .isInstanceOfSatisfying(Outcome.Declined.class, declined -> {
                    assertThat(declined.reason()).contains("more than", unit);
                    assertThat(declined.retry()).isFalse();
                });
    }

    @Test
    void aStackOverflowCostsOnlyTheMethod() throws Exception {
        Plan bottomless = () -> List.of(new Plan.Step("descend", ScalingTest::descend, false));

        assertThat(compile(Shape.SUMS, 1, bottomless).outcome)
                .isInstanceOfSatisfying(
                        Outcome.Declined.class,
                        declined -> assertThat(declined.reason()).contains("stack"));
    }

    private static void descend(Compilation compilation) {
        if (compilation.bytecodes() > 0) {
            descend(compilation);
        }
    }
}
