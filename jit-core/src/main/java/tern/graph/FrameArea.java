package tern.graph;

import tern.stamp.IntStamp;

/**
 * The address of 8-byte-aligned memory in the frame, which the collector does not scan. Two areas never overlap. The
 * frames of a virtual thread move, so only accesses, calls and pointer casts may use it.
 */
public final class FrameArea extends Floating {
    private final int bytes;

    public FrameArea(int bytes) {
        super(IntStamp.LONG);
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return this == other;
    }
}
