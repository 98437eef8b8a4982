package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Node;
import tern.stamp.IntStamp;

/**
 * Shifts a LONG by the width of ZGC's color bits, where that width changes with the collector's phase and the VM patches
 * it into the instruction. It is fixed because a safepoint may change the width.
 */
public final class ColorShift extends Fixed {
    private final boolean left;

    public ColorShift(boolean left, Node value) {
        super(IntStamp.LONG, value);
        this.left = left;
    }

    /** Whether this makes room for the color. Otherwise it drops the color, without extending the sign. */
    public boolean isLeft() {
        return left;
    }

    public Node value() {
        return input(0);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public String label() {
        return left ? "ColorShift left" : "ColorShift right";
    }
}
