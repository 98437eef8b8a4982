package tern.graph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import tern.stamp.Stamp;

/** A node on a block's chain: it reads or writes memory, can trap, or transfers control. */
public abstract class Fixed extends Node {
    private @Nullable Block block;

    @Nullable
    Fixed previous;

    @Nullable
    Fixed next;

    protected Fixed(Stamp stamp, @Nullable Node... inputs) {
        super(stamp, inputs);
    }

    public Block block() {
        return requireNonNull(block);
    }

    /** The next node of the chain, or null at its end. */
    public final @Nullable Fixed next() {
        return next;
    }

    /** The node before this one, which is the block itself at the start of the chain. */
    public final Fixed previous() {
        return requireNonNull(previous);
    }

    /** The memory that this node may change or order. To keep a loaded value across it, ask {@link #invalidated}. */
    public @Nullable Location killed() {
        return null;
    }

    /**
     * The memory that must be read anew after this node. Closing a shared arena deoptimizes the frames that stand at a
     * poll, so that they check it again, but not those that are calling the VM.
     */
    public final @Nullable Location invalidated() {
        Location killed = killed();
        return (killed == null || killed == Location.VM) && mayEnterVm() ? Location.ARENA_STATE : killed;
    }

    /** Whether this may call a function of the VM that stops for a safepoint. */
    protected boolean mayEnterVm() {
        return false;
    }

    /** The state in which the interpreter would take over here. */
    public @Nullable FrameState state() {
        return null;
    }

    @Override
    public boolean isRemovable() {
        return false;
    }

    /** Moves this node to the end of another block, before its terminator. */
    public final void moveToEndOf(Block target) {
        unlink();
        linkAfter(target.end().previous());
    }

    @Override
    public Fixed copy() {
        Fixed copy = (Fixed) super.copy();
        copy.block = null;
        copy.previous = null;
        copy.next = null;
        return copy;
    }

    final void linkAfter(Fixed before) {
        block = before.block();
        previous = before;
        next = before.next;
        before.next = this;
        if (next != null) {
            next.previous = this;
        } else {
            block.last = this;
        }
    }

    final void unlink() {
        previous().next = next;
        if (next != null) {
            next.previous = previous;
        } else {
            block().last = previous();
        }
        previous = null;
        next = null;
    }
}
