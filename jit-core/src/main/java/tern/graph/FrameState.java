package tern.graph;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.stamp.PlainStamp;

/**
 * One interpreter frame, chained to those of its inlined callers. It is not scheduled: its values are needed at each
 * fixed node that uses it. A dead slot is null, and so is the slot after a long or a double. The lock at nesting depth
 * {@code d}, counted over the whole chain, lives in {@link Graph#lockArea}{@code (d)}.
 */
public final class FrameState extends Floating {
    /** How the interpreter goes on. */
    public enum Resume {
        /** It executes the bytecode at the bci. */
        BEFORE,
        /** The call at the bci is under way, with its arguments popped. */
        DURING_CALL,
        /** It throws the only value on the stack at the bci. */
        THROWING
    }

    private final ResolvedJavaMethod method;
    private final int bci;
    private final Resume resume;
    private final int localCount;
    private final int stackSize;
    private final int lockCount;

    /** @param inputs the caller's state or null, then the locals, the stack and the locked objects */
    public FrameState(
            ResolvedJavaMethod method, int bci, Resume resume, int localCount, int stackSize, @Nullable Node[] inputs) {
        super(PlainStamp.VOID, inputs);
        this.method = method;
        this.bci = bci;
        this.resume = resume;
        this.localCount = localCount;
        this.stackSize = stackSize;
        this.lockCount = inputs.length - 1 - localCount - stackSize;
    }

    public ResolvedJavaMethod method() {
        return method;
    }

    public int bci() {
        return bci;
    }

    public Resume resume() {
        return resume;
    }

    public @Nullable FrameState caller() {
        return (FrameState) optionalInput(0);
    }

    public int localCount() {
        return localCount;
    }

    public int stackSize() {
        return stackSize;
    }

    public int lockCount() {
        return lockCount;
    }

    /** The locals, then the stack, then the locked objects. */
    public int slotCount() {
        return localCount + stackSize + lockCount;
    }

    /** A slot may hold a {@link VirtualObject}; a lock on one has been elided. */
    public @Nullable Node slot(int index) {
        return optionalInput(1 + index);
    }

    /** The locks that this frame and its callers hold. */
    public int lockDepth() {
        FrameState caller = caller();
        return lockCount + (caller == null ? 0 : caller.lockDepth());
    }

    /** The innermost state of a chain lists the contents of every virtual object that the chain can reach. */
    public int snapshotCount() {
        return inputCount() - 1 - slotCount();
    }

    public VirtualObject.Snapshot snapshot(int index) {
        return (VirtualObject.Snapshot) input(1 + slotCount() + index);
    }

    public void addSnapshot(VirtualObject.Snapshot snapshot) {
        appendInput(snapshot);
    }

    /** Whether a node only describes a frame, so that it computes nothing and is not scheduled. */
    public static boolean isPart(Node node) {
        return node instanceof FrameState || node instanceof VirtualObject || node instanceof VirtualObject.Snapshot;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return false;
    }

    @Override
    public String label() {
        return "State " + method.getName() + "@" + bci;
    }
}
