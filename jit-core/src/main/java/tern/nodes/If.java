package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Terminator;

/** A two-way branch. */
public final class If extends Terminator {
    private double probability;

    /** @param probability how often the condition holds */
    public If(Node condition, Block ifTrue, Block ifFalse, double probability) {
        super(new Block[] {ifTrue, ifFalse}, condition, null);
        this.probability = probability;
        absorbNegation();
    }

    /** A {@link Compare}, once the graph is lowered. */
    public Node condition() {
        return input(0);
    }

    public Block ifTrue() {
        return successor(0);
    }

    public Block ifFalse() {
        return successor(1);
    }

    /** Where present, a state from which the branch is redone, for guards that are hoisted out of both arms. */
    @Override
    public @Nullable FrameState state() {
        return (FrameState) optionalInput(1);
    }

    public void setState(@Nullable FrameState state) {
        setInput(1, state);
    }

    public void setProbability(double holds) {
        probability = holds;
    }

    public Block successorWhen(boolean answer) {
        return successor(answer ? 0 : 1);
    }

    @Override
    public double probability(int index) {
        return index == 0 ? probability : 1 - probability;
    }

    @Override
    public @Nullable Block decidedSuccessor() {
        return condition() instanceof Constant answer ? successorWhen(answer.bits() != 0) : null;
    }

    @Override
    public Node simplify(Graph graph) {
        absorbNegation();
        return this;
    }

    private void absorbNegation() {
        while (condition() instanceof Not not) {
            Block wasTrue = ifTrue();
            setSuccessor(0, ifFalse());
            setSuccessor(1, wasTrue);
            probability = 1 - probability;
            setInput(0, not.condition());
        }
    }

    @Override
    public String label() {
        return "If " + Math.round(probability * 100) + "%";
    }
}
