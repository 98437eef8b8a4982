package tern.frontend;

import java.util.HashMap;
import java.util.Map;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Compilation;
import tern.compiler.Request;
import tern.frontend.bytecode.MethodBody;
import tern.graph.Graph;
import tern.hotspot.Debugging;
import tern.nodes.Builder;

/** What the parsers of the root method and of its inlined callees share. */
final class ParseContext {
    final Compilation compilation;
    final Graph graph;
    final Builder builder;
    final Debugging debugging;
    private final Map<ResolvedJavaMethod, MethodBody> bodies = new HashMap<>();

    ParseContext(Compilation compilation) {
        this.compilation = compilation;
        graph = compilation.graph();
        builder = new Builder(graph);
        debugging = Debugging.of(compilation.vm(), compilation.request().compileState());
    }

    MethodBody body(ResolvedJavaMethod method) {
        MethodBody body = bodies.get(method);
        if (body == null) {
            body = new MethodBody(method, 0, graph.meter());
            bodies.put(method, body);
        }
        return body;
    }

    boolean isExhaustive() {
        return compilation.request().mode() == Request.Mode.EXHAUSTIVE;
    }
}
