package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.IntStamp;

/** A mask as a long, with lane 0 in bit 0 and zeros above the last lane. */
public final class MaskBits extends Floating {
    public MaskBits(Node mask) {
        super(IntStamp.LONG, mask);
    }

    public Node mask() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
