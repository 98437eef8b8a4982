package tern.graph;

import org.jspecify.annotations.Nullable;
import tern.stamp.Stamp;

/** A pure node: it neither traps nor touches memory, so it has no place until the graph is scheduled. */
public abstract class Floating extends Node {
    protected Floating(Stamp stamp, @Nullable Node... inputs) {
        super(stamp, inputs);
    }

    /** Whether {@code other}, a node of the same class with the same inputs, computes the same value. */
    protected abstract boolean sameOperation(Floating other);

    @Override
    public final boolean isRemovable() {
        return true;
    }
}
