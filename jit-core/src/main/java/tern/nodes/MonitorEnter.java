package tern.nodes;

import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;

/** Locks an object that is not null. Its state follows the bytecode, with the lock held. */
public final class MonitorEnter extends Fixed {
    private final int depth;

    public MonitorEnter(Node object, int depth, FrameState after) {
        super(PlainStamp.VOID, object, after);
        this.depth = depth;
    }

    public Node object() {
        return input(0);
    }

    /** The number of locks that the compiled method already holds. */
    public int depth() {
        return depth;
    }

    @Override
    public FrameState state() {
        return (FrameState) input(1);
    }

    @Override
    public Location killed() {
        return Location.ANY;
    }
}
