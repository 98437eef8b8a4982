package tern.nodes;

import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.PlainStamp;

/** Deoptimizes unless its condition has the expected answer. What relies on the answer is anchored to the guard. */
public final class Guard extends Fixed {
    private final Trap trap;
    private boolean expected;

    public Guard(Node condition, boolean expected, Trap trap, FrameState state) {
        super(PlainStamp.VOID, condition, state);
        this.expected = expected;
        this.trap = trap;
        absorbNegation();
    }

    /** A {@link Compare}, once the graph is lowered. */
    public Node condition() {
        return input(0);
    }

    /** The answer with which execution goes on. */
    public boolean expected() {
        return expected;
    }

    public Trap trap() {
        return trap;
    }

    @Override
    public FrameState state() {
        return (FrameState) input(1);
    }

    @Override
    public Node simplify(Graph graph) {
        absorbNegation();
        return Constant.is(condition(), expected ? 1 : 0) ? block() : this;
    }

    private void absorbNegation() {
        while (condition() instanceof Not not) {
            expected = !expected;
            setInput(0, not.condition());
        }
    }

    @Override
    public String label() {
        return "Guard " + trap + (expected ? "" : " not");
    }
}
