package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;

/** Takes each lane from one of two vectors. */
public final class Blend extends Floating {
    public Blend(Node mask, Node ifSet, Node ifClear) {
        super(ifSet.stamp(), mask, ifSet, ifClear);
    }

    public Node mask() {
        return input(0);
    }

    public Node ifSet() {
        return input(1);
    }

    public Node ifClear() {
        return input(2);
    }

    @Override
    public Node simplify(Graph graph) {
        return ifSet() == ifClear() ? ifSet() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
