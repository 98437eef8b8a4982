package tern.graph;

import org.jspecify.annotations.Nullable;
import tern.stamp.PlainStamp;

/**
 * The last node of a block. No edge is critical: the successors of a terminator that has several are distinct blocks,
 * each with this one predecessor.
 */
public abstract class Terminator extends Fixed {
    private Block[] successors;

    protected Terminator(Block[] successors, @Nullable Node... inputs) {
        super(PlainStamp.VOID, inputs);
        this.successors = successors;
    }

    public final int successorCount() {
        return successors.length;
    }

    public final Block successor(int index) {
        return successors[index];
    }

    /** The share of executions that go on to a successor. */
    public double probability(int index) {
        return 1;
    }

    /** The only successor that the inputs' stamps allow, if there is a choice and they decide it. */
    public @Nullable Block decidedSuccessor() {
        return null;
    }

    /** Changes the field alone; the predecessor lists are the caller's to keep right. */
    public final void setSuccessor(int index, Block successor) {
        successors[index] = successor;
    }

    @Override
    public Terminator copy() {
        Terminator copy = (Terminator) super.copy();
        copy.successors = successors.clone();
        return copy;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(super.toString());
        for (Block successor : successors) {
            text.append(" -> ").append(successor.name());
        }
        return text.toString();
    }
}
