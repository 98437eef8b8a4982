package tern.nodes;

import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.stamp.PlainStamp;

/** Lets the VM stop the thread. Every cycle that can run long has one, or a call. */
public final class Poll extends Fixed {
    public Poll(FrameState state) {
        super(PlainStamp.VOID, state);
    }

    @Override
    public FrameState state() {
        return (FrameState) input(0);
    }
}
