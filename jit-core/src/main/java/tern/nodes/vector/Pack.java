package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;

/** The lanes that are in a mask, moved to the front in their order. The rest are zero. */
public final class Pack extends Floating {
    public Pack(Node mask, Node value) {
        super(value.stamp(), mask, value);
    }

    public Node mask() {
        return input(0);
    }

    public Node value() {
        return input(1);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
