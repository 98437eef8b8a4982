package tern.nodes;

import tern.graph.Floating;
import tern.stamp.Stamp;

/** An argument of the root method, counting the receiver; or, at an OSR entry, the address of the buffer. */
public final class Parameter extends Floating {
    private final int index;

    public Parameter(int index, Stamp stamp) {
        super(stamp);
        this.index = index;
    }

    public int index() {
        return index;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return index == ((Parameter) other).index;
    }

    @Override
    public String label() {
        return "Parameter " + index;
    }
}
