package tern.passes;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Compilation;
import tern.compiler.Plan;
import tern.compiler.Request;
import tern.frontend.Frontend;
import tern.graph.Block;
import tern.graph.DeadCode;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Loop;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.nodes.If;
import tern.options.Options;
import tern.schedule.GraphVerifier;
import tern.schedule.Schedule;
import tern.target.Target;
import tern.target.VectorUnit;

/** The graph of a method after the pipeline's phases up to unrolling, verified after each, for tests of its shape. */
final class Optimized {
    private static final Vm VM = new Vm();
    private static final double LOOP_REPEATS = 0.999;
    private static final VectorUnit VECTORS = answering(VectorUnit.class, Map.of("maxBytes", 64));
    private static final Target TARGET = answering(Target.class, Map.of("vectorUnit", VECTORS));

    private final Schedule schedule;

    private Optimized(Graph graph) {
        schedule = new Schedule(graph);
    }

    /** Loops are taken to run long, and every other branch to be a coin flip. */
    static Optimized method(Class<?> holder, String name, String... disabled) {
        ResolvedJavaMethod method = Arrays.stream(VM.type(holder).getDeclaredMethods())
                .filter(m -> m.getName().equals(name))
                .findFirst()
                .orElseThrow();
        Request request =
                new Request((HotSpotResolvedJavaMethod) method, Request.METHOD_ENTRY, 0, 0, Request.Mode.EXHAUSTIVE);
        Compilation compilation =
                new Compilation(VM, TARGET, Options.defaults().withDisabled(Set.of(disabled)), request);
        Frontend.parse(compilation);
        lengthenLoops(compilation.graph());
        for (Plan.Step step : Pipeline.standard().steps()) {
            if (step.id().equals("unroll")) {
                break;
            }
            if (!List.of(disabled).contains(step.id())) {
                step.phase().run(compilation);
                DeadCode.remove(compilation.graph());
                GraphVerifier.verify(compilation.graph());
            }
        }
        return new Optimized(compilation.graph());
    }

    private static void lengthenLoops(Graph graph) {
        for (Loop loop : graph.controlFlow().loops()) {
            for (Block block : loop.blocks()) {
                if (block.end() instanceof If test && loop.contains(test.ifTrue()) != loop.contains(test.ifFalse())) {
                    test.setProbability(loop.contains(test.ifTrue()) ? LOOP_REPEATS : 1 - LOOP_REPEATS);
                }
            }
        }
        // Any edit of an edge has the frequencies computed again.
        graph.terminate(graph.entry(), new Goto(graph.splitAfter(graph.entry())));
    }

    /** Says yes to every question but the given ones. */
    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (_, method, _) -> answers.getOrDefault(method.getName(), true)));
    }

    <T extends Node> List<T> nodes(Class<T> type) {
        return nodes(type, 0);
    }

    int count(Class<? extends Node> type) {
        return nodes(type).size();
    }

    int countInLoops(Class<? extends Node> type) {
        return nodes(type, 1).size();
    }

    private <T extends Node> List<T> nodes(Class<T> type, int loopDepth) {
        return schedule.blocks().stream()
                .filter(block -> block.loopDepth() >= loopDepth)
                .flatMap(block -> schedule.nodes(block).stream())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
