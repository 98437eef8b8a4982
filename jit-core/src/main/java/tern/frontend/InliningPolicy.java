package tern.frontend;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.graph.Graph;

/** Decides, while parsing, whether a callee's body replaces a call. The hotter the site, the larger the callee may be. */
final class InliningPolicy {
    /** No larger than the call that it replaces. */
    private static final int TRIVIAL_BYTES = 12;

    private static final int SMALL_BYTES = 40;
    private static final int LARGE_BYTES = 330;
    /** Executions per call of the root method from which small and large callees are inlined. */
    private static final double WARM = 0.005;

    private static final double HOT = 0.15;
    /** A callee whose own compiled graph is larger gains little from losing its call. */
    private static final int COMPILED_NODES = 900;

    private static final int MAX_DEPTH = 15;
    private static final int MAX_FORCED_DEPTH = 60;
    /** Graph sizes at which large callees, then all optional ones, then all are refused. */
    private static final int LARGE_BUDGET = 5_000;

    private static final int BUDGET = 9_000;
    private static final int FORCED_BUDGET = 60_000;

    private InliningPolicy() {}

    /** Why a callee stays a call, or null if it is to be inlined. */
    static @Nullable String refusal(MethodParser caller, HotSpotResolvedJavaMethod callee) {
        if (!callee.hasBytecodes() || !callee.getDeclaringClass().isLinked()) {
            return "it has no bytecode";
        }
        if (callee.hasNeverInlineDirective() || !callee.canBeInlined()) {
            return "it is marked as not to be inlined";
        }
        String reason = callee.shouldBeInlined() || callee.isForceInline()
                ? forcedRefusal(caller, callee)
                : costRefusal(caller, callee);
        return reason != null ? reason : caller.context.body(callee).obstacle();
    }

    private static @Nullable String forcedRefusal(MethodParser caller, ResolvedJavaMethod callee) {
        // One lambda form serves many handles, so it may recur without any real recursion.
        if (caller.depth >= MAX_FORCED_DEPTH
                || (activations(caller, callee) > 1
                        && !callee.getDeclaringClass().getName().startsWith("Ljava/lang/invoke/"))) {
            return "the calls are nested too deeply";
        }
        return caller.graph.nodeLimit() > FORCED_BUDGET ? "the caller is too large" : null;
    }

    private static @Nullable String costRefusal(MethodParser caller, HotSpotResolvedJavaMethod callee) {
        int size = callee.getCodeSize();
        int nodes = caller.graph.nodeLimit();
        if (size <= TRIVIAL_BYTES && caller.frequency >= WARM / 100) {
            return forcedRefusal(caller, callee);
        }
        if (optionalDepth(caller) >= MAX_DEPTH || activations(caller, callee) > 1) {
            return "the calls are nested too deeply";
        }
        if (size > LARGE_BYTES) {
            return "it is too large";
        }
        if (nodes > (size <= SMALL_BYTES ? BUDGET : LARGE_BUDGET)) {
            return "the caller is too large";
        }
        if (caller.frequency < (size <= SMALL_BYTES ? WARM : HOT)) {
            return "the call is too rare for its size";
        }
        ProfilingInfo profile = callee.getProfilingInfo();
        if (size > SMALL_BYTES && !profile.isMature()) {
            return "it has hardly run";
        }
        if (callee.isConstructor()
                && caller.graph.vm().type(Throwable.class).isAssignableFrom(callee.getDeclaringClass())) {
            return "it builds an exception";
        }
        return profile.getCompilerIRSize(Graph.class) > COMPILED_NODES ? "it compiles to too much code" : null;
    }

    private static int optionalDepth(MethodParser innermost) {
        int depth = 0;
        for (MethodParser parser = innermost; parser != null; parser = parser.caller) {
            depth += ((HotSpotResolvedJavaMethod) parser.method).isForceInline() ? 0 : 1;
        }
        return depth;
    }

    private static int activations(MethodParser innermost, ResolvedJavaMethod method) {
        int count = 0;
        for (MethodParser parser = innermost; parser != null; parser = parser.caller) {
            count += parser.method.equals(method) ? 1 : 0;
        }
        return count;
    }
}
