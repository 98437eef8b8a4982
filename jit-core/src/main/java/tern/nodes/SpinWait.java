package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Location;
import tern.stamp.PlainStamp;

/** Tells the CPU that the thread is waiting for another. */
public final class SpinWait extends Fixed {
    public SpinWait() {
        super(PlainStamp.VOID);
    }

    @Override
    public Location killed() {
        return Location.ANY;
    }
}
