package tern.lir;

import java.util.ArrayList;
import java.util.List;

/**
 * Phis, then instructions, the last of which transfers control. No edge is critical: a block with several
 * predecessors is reached only by {@link Jump}s.
 */
public final class LirBlock {
    private final double frequency;
    private final List<LirBlock> predecessors = new ArrayList<>(2);
    private final List<LirBlock> successors = new ArrayList<>(2);
    private final List<Phi> phis = new ArrayList<>();
    private List<Instruction> instructions = new ArrayList<>();
    private int id = -1;

    /** A value that takes the input of the predecessor that ran. */
    public static final class Phi {
        private final int value;
        private final int[] inputs;
        private int location = Location.NONE;

        public Phi(int value, int[] inputs) {
            this.value = value;
            this.inputs = inputs;
        }

        public int value() {
            return value;
        }

        public int input(int predecessor) {
            return inputs[predecessor];
        }

        /** Where the allocator has every predecessor leave its input; {@link Location#NONE} if nothing reads it. */
        public int location() {
            return location;
        }

        public void setLocation(int place) {
            location = place;
        }
    }

    /** A block that runs {@code frequency} times for each entry of the method. */
    public LirBlock(double frequency) {
        // The allocator divides by frequencies and adds them up.
        this.frequency = frequency > 1e-12 ? Math.min(frequency, 1e30) : 1e-12;
    }

    /** Appends an edge to both blocks' lists. */
    public void linkTo(LirBlock successor) {
        successors.add(successor);
        successor.predecessors.add(this);
    }

    /** The index in {@link Lir#blocks}. */
    public int id() {
        return id;
    }

    void setId(int index) {
        id = index;
    }

    public double frequency() {
        return frequency;
    }

    public List<LirBlock> predecessors() {
        return predecessors;
    }

    public List<LirBlock> successors() {
        return successors;
    }

    public List<Phi> phis() {
        return phis;
    }

    public List<Instruction> instructions() {
        return instructions;
    }

    public void setInstructions(List<Instruction> replacement) {
        instructions = replacement;
    }

    @Override
    public String toString() {
        return "B" + id;
    }
}
