package tern.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.stamp.PlainStamp;

/**
 * The head of a chain of fixed nodes that ends in a terminator. Phis belong to a block, and a fact that a branch
 * establishes is anchored to it. The order, dominator, loop and frequency are those of the latest {@link ControlFlow}.
 */
public final class Block extends Fixed {
    final ArrayList<Block> predecessors = new ArrayList<>(2);
    final ArrayList<Phi> phis = new ArrayList<>(0);
    Fixed last = this;

    int index;

    @Nullable
    Block dominator;

    int dominatorDepth;
    /** This block's subtree in a preorder numbering of the dominator tree. */
    int subtreeStart;

    int subtreeSize;

    @Nullable
    Loop loop;

    double frequency;

    Block() {
        super(PlainStamp.VOID, new Node[1]);
    }

    @Override
    public Block block() {
        return this;
    }

    /** In the order of the phis' values. Not to be changed by callers. */
    public List<Block> predecessors() {
        return predecessors;
    }

    public Block predecessor(int at) {
        return predecessors.get(at);
    }

    public int predecessorCount() {
        return predecessors.size();
    }

    /** Not to be changed by callers. */
    public List<Phi> phis() {
        return phis;
    }

    public Terminator end() {
        return (Terminator) last;
    }

    /** The last node so far, in a block that may still be under construction. */
    public Fixed last() {
        return last;
    }

    /** Whether the block holds nothing but a jump. */
    public boolean isEmpty() {
        return next instanceof Goto && phis.isEmpty();
    }

    /** At a loop header, the state at the start of an iteration. Checks that leave the loop deoptimize to it. */
    @Override
    public @Nullable FrameState state() {
        return (FrameState) optionalInput(0);
    }

    public void setState(@Nullable FrameState state) {
        setInput(0, state);
    }

    /** The position in reverse postorder. */
    public int index() {
        return index;
    }

    /** The immediate dominator, or null for the entry. */
    public @Nullable Block dominator() {
        return dominator;
    }

    public int dominatorDepth() {
        return dominatorDepth;
    }

    /** Every block dominates itself. */
    public boolean dominates(Block other) {
        return subtreeStart <= other.subtreeStart && other.subtreeStart < subtreeStart + subtreeSize;
    }

    /** The innermost natural loop around this block. */
    public @Nullable Loop loop() {
        return loop;
    }

    public int loopDepth() {
        return loop == null ? 0 : loop.depth();
    }

    public boolean isLoopHeader() {
        return loop != null && loop.header() == this;
    }

    /** Executions per call of the method. */
    public double frequency() {
        return frequency;
    }

    /** Drops an incoming edge with its phi values. */
    public void removePredecessor(int at) {
        predecessors.remove(at);
        for (Phi phi : phis) {
            phi.removeValue(at);
        }
    }

    @Override
    public String name() {
        return "B" + id();
    }
}
