package tern.nodes.vector;

import org.jspecify.annotations.Nullable;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.MemoryOrder;
import tern.stamp.PlainStamp;

/** Writes consecutive lanes, or those of them that are in the mask. */
public final class VectorStore extends Access {
    public VectorStore(Location location, Address address, Node value, @Nullable Node mask) {
        super(PlainStamp.VOID, location, value.shape().lane(), MemoryOrder.PLAIN, address, mask, value);
    }

    public @Nullable Node mask() {
        return optionalInput(OWN);
    }

    public Node value() {
        return input(OWN + 1);
    }
}
