package tern.passes;

import java.util.Arrays;
import java.util.List;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Compilation;
import tern.compiler.Plan;
import tern.compiler.Request;
import tern.frontend.Frontend;
import tern.graph.Graph;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.options.Options;
import tern.schedule.GraphVerifier;
import tern.schedule.Schedule;

/** The graph of a method after the pipeline's phases up to lowering, verified after each, for tests of its shape. */
final class Optimized {
    private static final Vm VM = new Vm();

    private final Graph graph;

    private Optimized(Graph graph) {
        this.graph = graph;
    }

    /** Without a profile, so every branch is a coin flip. */
    static Optimized method(Class<?> holder, String name, String... disabled) {
        ResolvedJavaMethod method = Arrays.stream(VM.type(holder).getDeclaredMethods())
                .filter(m -> m.getName().equals(name))
                .findFirst()
                .orElseThrow();
        Request request =
                new Request((HotSpotResolvedJavaMethod) method, Request.METHOD_ENTRY, 0, 0, Request.Mode.EXHAUSTIVE);
        Compilation compilation = new Compilation(VM, null, Options.defaults(), request);
        Frontend.parse(compilation);
        for (Plan.Step step : Pipeline.standard().steps()) {
            if (step.id().equals("unroll")) {
                break;
            }
            if (!List.of(disabled).contains(step.id()) && !step.id().equals("vectorize")) {
                step.phase().run(compilation);
                GraphVerifier.verify(compilation.graph());
            }
        }
        return new Optimized(compilation.graph());
    }

    int count(Class<? extends Node> type) {
        return count(type, 0);
    }

    int countInLoops(Class<? extends Node> type) {
        return count(type, 1);
    }

    private int count(Class<? extends Node> type, int loopDepth) {
        Schedule schedule = new Schedule(graph);
        return (int) schedule.blocks().stream()
                .filter(block -> block.loopDepth() >= loopDepth)
                .flatMap(block -> schedule.nodes(block).stream())
                .filter(type::isInstance)
                .count();
    }
}
