package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.VectorStamp;

/** A scalar in every lane. Byte and short lanes take the low bits of an int. */
public final class Broadcast extends Floating {
    public Broadcast(VectorStamp shape, Node value) {
        super(shape, value);
    }

    public Node value() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return shape().sameAs(other.stamp());
    }
}
