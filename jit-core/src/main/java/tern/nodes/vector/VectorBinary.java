package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.nodes.BinaryOp;

/** An operation on each pair of lanes. The counts of a shift are a vector too, each less than the lane's width. */
public final class VectorBinary extends Floating {
    private final BinaryOp op;

    public VectorBinary(BinaryOp op, Node x, Node y) {
        super(x.stamp(), x, y);
        this.op = op;
    }

    public BinaryOp op() {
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
        return op == ((VectorBinary) other).op;
    }

    @Override
    public String label() {
        return "Vector " + op;
    }
}
