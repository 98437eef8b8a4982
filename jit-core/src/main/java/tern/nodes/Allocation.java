package tern.nodes;

import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.stamp.RefStamp;

/** Creates a zeroed object. If the heap is full, the interpreter redoes the bytecode and throws. */
public abstract class Allocation extends Fixed {
    protected Allocation(RefStamp stamp, Node... stateFirst) {
        super(stamp, stateFirst);
    }

    @Override
    public final FrameState state() {
        return (FrameState) input(0);
    }

    @Override
    protected final boolean mayEnterVm() {
        return true;
    }

    @Override
    public boolean isRemovable() {
        return true;
    }
}
