package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.nodes.UnaryOp;

/** An operation on each lane. */
public final class VectorUnary extends Floating {
    private final UnaryOp op;

    public VectorUnary(UnaryOp op, Node value) {
        super(value.stamp(), value);
        this.op = op;
    }

    public UnaryOp op() {
        return op;
    }

    public Node value() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((VectorUnary) other).op;
    }

    @Override
    public String label() {
        return "Vector " + op;
    }
}
