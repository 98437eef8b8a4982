package tern.nodes;

import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;
import tern.stamp.ScalarType;

/** Writes the low bits of a scalar. Any null, bounds and type checks have come before. */
public final class Store extends Access {
    public Store(Location location, ScalarType type, MemoryOrder order, Address address, Node value) {
        super(PlainStamp.VOID, location, type, order, address, value, null);
    }

    public Node value() {
        return input(OWN);
    }

    public void setValue(Node value) {
        setInput(OWN, value);
    }
}
