package tern.graph;

import jdk.vm.ci.meta.ResolvedJavaType;
import tern.stamp.PlainStamp;
import tern.stamp.RefStamp;

/** An object that was never allocated. It appears only in frame states, and a deoptimization creates it. */
public final class VirtualObject extends Floating {
    private final ResolvedJavaType type;

    public VirtualObject(ResolvedJavaType type) {
        super(RefStamp.exactly(type));
        this.type = type;
    }

    public ResolvedJavaType type() {
        return type;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return false;
    }

    /** A virtual object's contents at one point: its elements, or its {@code getInstanceFields(true)}, one value each. */
    public static final class Snapshot extends Floating {
        /** @param objectThenValues the virtual object, followed by its contents */
        public Snapshot(Node[] objectThenValues) {
            super(PlainStamp.VOID, objectThenValues);
        }

        public VirtualObject object() {
            return (VirtualObject) input(0);
        }

        public int valueCount() {
            return inputCount() - 1;
        }

        public Node value(int index) {
            return input(index + 1);
        }

        @Override
        protected boolean sameOperation(Floating other) {
            return true;
        }
    }
}
