package tern.nodes.vector;

import org.jspecify.annotations.Nullable;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.MemoryOrder;
import tern.stamp.VectorStamp;

/** Reads consecutive lanes, and not a byte more. Lanes outside the mask are zero. */
public final class VectorLoad extends Access {
    public VectorLoad(VectorStamp shape, Location location, Address address, @Nullable Node mask) {
        super(shape, location, shape.lane(), MemoryOrder.PLAIN, address, mask, null);
    }

    public @Nullable Node mask() {
        return optionalInput(OWN);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public @Nullable Location killed() {
        return null;
    }
}
