package tern.nodes;

import jdk.vm.ci.meta.ResolvedJavaType;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.RefStamp;

/** The {@code java.lang.Class} object of a class pointer. */
public final class LoadMirror extends Fixed {
    public LoadMirror(RefStamp stamp, Node klass) {
        super(stamp, klass);
    }

    public Node klass() {
        return input(0);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public Node simplify(Graph graph) {
        ResolvedJavaType known = graph.constants().typeOf(klass());
        return known == null ? this : graph.constants().mirror(known);
    }
}
