package tern.nodes;

import jdk.vm.ci.meta.ResolvedJavaType;
import tern.graph.FrameState;
import tern.stamp.RefStamp;

/** Allocates an instance of a concrete class. */
public final class NewInstance extends Allocation {
    private final ResolvedJavaType type;

    public NewInstance(ResolvedJavaType type, FrameState state) {
        super(RefStamp.exactly(type), state);
        this.type = type;
    }

    public ResolvedJavaType type() {
        return type;
    }
}
