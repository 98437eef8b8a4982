package tern.nodes;

import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;

/** The opposite of a condition. Branches, guards and selects absorb it, so it never reaches the back end. */
public final class Not extends Condition {
    public Not(Node condition) {
        super(condition);
    }

    public static Node of(Graph graph, Node condition) {
        return graph.unique(new Not(condition));
    }

    /** The condition if {@code holds}, else its opposite. */
    public static Node unless(Graph graph, boolean holds, Node condition) {
        return holds ? condition : of(graph, condition);
    }

    public Node condition() {
        return input(0);
    }

    @Override
    public Node simplify(Graph graph) {
        if (condition() instanceof Constant answer) {
            return graph.constant(Kind.INT, answer.bits() ^ 1);
        }
        return condition() instanceof Not inner ? inner.condition() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
