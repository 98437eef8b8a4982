package tern.nodes;

import tern.graph.Block;
import tern.graph.FrameState;
import tern.graph.Terminator;

/** Hands over to the interpreter. */
public final class Deoptimize extends Terminator {
    private final Trap trap;

    public Deoptimize(Trap trap, FrameState state) {
        super(new Block[0], state);
        this.trap = trap;
    }

    public Trap trap() {
        return trap;
    }

    @Override
    public FrameState state() {
        return (FrameState) input(0);
    }

    @Override
    public String label() {
        return "Deoptimize " + trap;
    }
}
