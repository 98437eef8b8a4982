package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;

/** Needs a value to exist here, at no other cost: a blackhole or a reachability fence. */
public final class KeepAlive extends Fixed {
    public KeepAlive(Node value) {
        super(PlainStamp.VOID, value);
    }

    public Node value() {
        return input(0);
    }

    /** Benchmarks count on a blackhole to keep loads from being hoisted or merged across it. */
    @Override
    public Location killed() {
        return Location.ANY;
    }
}
