package tern.nodes;

import tern.graph.Location;
import tern.stamp.PlainStamp;
import tern.stamp.ScalarType;

/** Fetches a cache line that is about to be written. It never faults. */
public final class Prefetch extends Access {
    public Prefetch(Address address) {
        super(PlainStamp.VOID, Location.VM, ScalarType.BYTE, MemoryOrder.PLAIN, address, null, null);
    }
}
