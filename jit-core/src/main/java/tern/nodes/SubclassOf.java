package tern.nodes;

import jdk.vm.ci.meta.ResolvedJavaType;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;

/** Whether one class pointer names a subtype of another. Lowering turns it into branches, so a select cannot use it. */
public final class SubclassOf extends Condition {
    public SubclassOf(Node subclass, Node superclass) {
        super(subclass, superclass);
    }

    public Node subclass() {
        return input(0);
    }

    public Node superclass() {
        return input(1);
    }

    @Override
    public Node simplify(Graph graph) {
        ResolvedJavaType sub = graph.constants().typeOf(subclass());
        ResolvedJavaType sup = graph.constants().typeOf(superclass());
        if (subclass() == superclass() || (sup != null && sup.isJavaLangObject())) {
            return graph.constant(Kind.INT, 1);
        }
        return sub != null && sup != null ? graph.constant(Kind.INT, sup.isAssignableFrom(sub) ? 1 : 0) : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
