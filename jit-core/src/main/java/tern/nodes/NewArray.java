package tern.nodes;

import jdk.vm.ci.meta.JavaKind;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.stamp.RefStamp;

/** Allocates an array whose length is not negative. */
public final class NewArray extends Allocation {
    private final JavaKind element;

    /** @param arrayClass a class pointer, which need not be a constant for an array of references */
    public NewArray(RefStamp stamp, JavaKind element, Node arrayClass, Node length, FrameState state) {
        super(stamp, state, arrayClass, length);
        this.element = element;
    }

    public JavaKind element() {
        return element;
    }

    public Node arrayClass() {
        return input(1);
    }

    public Node length() {
        return input(2);
    }

    /** An array too large for the VM must throw even if nothing uses it. */
    @Override
    public boolean isRemovable() {
        return length().range().high() <= Short.MAX_VALUE;
    }
}
