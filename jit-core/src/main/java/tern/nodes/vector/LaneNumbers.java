package tern.nodes.vector;

import tern.graph.Block;
import tern.graph.Floating;
import tern.stamp.VectorStamp;

/** The integer vector 0, 1, 2 and so on. */
public final class LaneNumbers extends Floating {
    /** @param entry the graph's entry, through which value numbering finds an existing node */
    public LaneNumbers(VectorStamp shape, Block entry) {
        super(shape, entry);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return shape().sameAs(other.stamp());
    }
}
