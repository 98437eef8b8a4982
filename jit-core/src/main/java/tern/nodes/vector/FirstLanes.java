package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.VectorStamp;

/** The mask of the first {@code count} lanes, for an int from zero to the number of lanes. */
public final class FirstLanes extends Floating {
    public FirstLanes(VectorStamp shape, Node count) {
        super(shape, count);
    }

    public Node count() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return shape().sameAs(other.stamp());
    }
}
