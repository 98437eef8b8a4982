package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.stamp.Stamp;

/** Combines all int or long lanes into a scalar, with an associative operation. */
public final class Reduce extends Floating {
    private final BinaryOp op;

    public Reduce(BinaryOp op, Node vector) {
        super(Stamp.of(vector.shape().lane().kind()), vector);
        this.op = op;
    }

    public BinaryOp op() {
        return op;
    }

    public Node vector() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((Reduce) other).op;
    }

    @Override
    public String label() {
        return "Reduce " + op;
    }
}
