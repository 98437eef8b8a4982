package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;

/** Combines two masks of one shape. */
public final class MaskLogic extends Floating {
    /** The combination. */
    public enum Op {
        AND,
        OR,
        /** The lanes of x that are not in y. */
        AND_NOT
    }

    private final Op op;

    public MaskLogic(Op op, Node x, Node y) {
        super(x.stamp(), x, y);
        this.op = op;
    }

    public Op op() {
        return op;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((MaskLogic) other).op;
    }

    @Override
    public String label() {
        return "Mask " + op;
    }
}
