package tern.frontend;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Signature;
import tern.compiler.Bailout;
import tern.compiler.Compilation;
import tern.compiler.Request;
import tern.frontend.bytecode.MethodBody;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.Parameter;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** Builds the graph of a compilation's method. */
public final class Frontend {
    private Frontend() {}

    public static void parse(Compilation compilation) {
        ParseContext context = new ParseContext(compilation);
        Request request = compilation.request();
        MethodBody body = request.isOsr()
                ? new MethodBody(request.method(), request.entryBci(), context.graph.meter())
                : context.body(request.method());
        String obstacle = body.obstacle();
        if (obstacle != null) {
            throw new Bailout(obstacle);
        }
        Graph graph = compilation.graph();
        context.builder.moveTo(graph.entry());
        MethodParser parser = new MethodParser(context, body, null);
        if (request.isOsr()) {
            OsrEntry.fill(parser);
            parser.parseBlocks();
        } else {
            parser.parse(parameters(graph, request.method()));
        }
    }

    private static Node[] parameters(Graph graph, ResolvedJavaMethod method) {
        Signature signature = method.getSignature();
        int first = method.isStatic() ? 0 : 1;
        Node[] parameters = new Node[first + signature.getParameterCount(false)];
        for (int i = 0; i < parameters.length; i++) {
            Stamp stamp = i < first
                    ? ((RefStamp) Stamp.declared(method.getDeclaringClass())).withoutNull()
                    : Stamp.declared(signature.getParameterType(i - first, method.getDeclaringClass()));
            // Nothing makes a caller narrow the int that it passes for a byte or a boolean.
            parameters[i] = graph.register(new Parameter(i, stamp.kind() == Kind.INT ? IntStamp.INT : stamp));
        }
        return parameters;
    }
}
