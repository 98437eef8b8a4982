package tern.nodes;

import tern.graph.Fixed;
import tern.graph.Node;
import tern.stamp.Stamp;

/**
 * The same bits as a LONG or as a REF. It is fixed because the collector moves objects: no safepoint may come between
 * it and any use of the LONG, and a new object must be whole by the next safepoint. It also pins the address of a frame
 * area, which may move at a safepoint too.
 */
public final class PointerCast extends Fixed {
    public PointerCast(Stamp stamp, Node value) {
        super(stamp, value);
    }

    public Node value() {
        return input(0);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }
}
