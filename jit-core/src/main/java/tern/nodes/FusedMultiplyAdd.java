package tern.nodes;

import tern.graph.Floating;
import tern.graph.Node;

/** {@code x * y + addend}, rounded once. */
public final class FusedMultiplyAdd extends Floating {
    public FusedMultiplyAdd(Node x, Node y, Node addend) {
        super(x.stamp(), x, y, addend);
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    public Node addend() {
        return input(2);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
