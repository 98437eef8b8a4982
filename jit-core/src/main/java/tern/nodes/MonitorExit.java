package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;

/** Releases the lock that the {@link MonitorEnter} of the same depth took. */
public final class MonitorExit extends Fixed {
    private final int depth;

    public MonitorExit(Node object, int depth) {
        super(PlainStamp.VOID, object);
        this.depth = depth;
    }

    public Node object() {
        return input(0);
    }

    public int depth() {
        return depth;
    }

    @Override
    public Location killed() {
        return Location.VM;
    }
}
