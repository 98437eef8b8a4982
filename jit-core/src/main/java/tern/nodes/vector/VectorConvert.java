package tern.nodes.vector;

import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/** Casts each lane to another type, as Java would; the number of lanes stays. */
public final class VectorConvert extends Floating {
    private final boolean unsigned;

    /** @param unsigned whether integer lanes widen without their sign */
    public VectorConvert(ScalarType to, boolean unsigned, Node value) {
        super(VectorStamp.vector(to, value.shape().length()), value);
        this.unsigned = unsigned;
    }

    public boolean isUnsigned() {
        return unsigned;
    }

    public Node value() {
        return input(0);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return unsigned == ((VectorConvert) other).unsigned && shape().sameAs(other.stamp());
    }
}
