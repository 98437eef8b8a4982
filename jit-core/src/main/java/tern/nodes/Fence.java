package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.stamp.PlainStamp;

/** Orders the memory accesses before it with those after it. */
public final class Fence extends Fixed {
    /** Which accesses are ordered. */
    public enum Strength {
        /** Earlier loads with later loads and stores. */
        ACQUIRE,
        /** Earlier loads and stores with later stores. */
        RELEASE,
        STORE_STORE,
        FULL
    }

    private final Strength strength;

    public Fence(Strength strength) {
        super(PlainStamp.VOID);
        this.strength = strength;
    }

    public Strength strength() {
        return strength;
    }

    /** A later load may rise above a fence that only holds back stores. */
    @Override
    public @Nullable Location killed() {
        return strength == Strength.ACQUIRE || strength == Strength.FULL ? Location.ANY : null;
    }

    @Override
    public String label() {
        return "Fence " + strength;
    }
}
