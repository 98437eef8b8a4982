package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;

/** Zeroes a run of memory. Its start and its size are multiples of eight; the size may be zero, or a constant. */
public final class ClearMemory extends Fixed {
    public ClearMemory(Node start, Node bytes) {
        super(PlainStamp.VOID, start, bytes);
    }

    /** A LONG. */
    public Node start() {
        return input(0);
    }

    /** A LONG. */
    public Node bytes() {
        return input(1);
    }

    @Override
    public Location killed() {
        return Location.VM;
    }
}
