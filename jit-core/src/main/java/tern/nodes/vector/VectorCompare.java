package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.nodes.Relation;

/** The mask of the lanes in which a relation (EQ, LT, LE or BELOW) holds, or with {@code negated} does not. */
public final class VectorCompare extends Floating {
    private final Relation relation;
    private final boolean negated;

    public VectorCompare(Relation relation, boolean negated, Node x, Node y) {
        super(x.shape().mask(), x, y);
        this.relation = relation;
        this.negated = negated;
    }

    public Relation relation() {
        return relation;
    }

    public boolean isNegated() {
        return negated;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return relation == ((VectorCompare) other).relation && negated == ((VectorCompare) other).negated;
    }

    @Override
    public String label() {
        return "Vector " + (negated ? "not " : "") + relation;
    }
}
