package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.VectorStamp;

/** The same mask, for lanes of another width. It is free where masks are bits. */
public final class MaskCast extends Floating {
    public MaskCast(VectorStamp shape, Node mask) {
        super(shape, mask);
    }

    public Node mask() {
        return input(0);
    }

    @Override
    public Node simplify(Graph graph) {
        if (mask() instanceof MaskCast inner) {
            return graph.unique(new MaskCast(shape(), inner.mask()));
        }
        return shape().sameAs(mask().stamp()) ? mask() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return shape().sameAs(other.stamp());
    }
}
