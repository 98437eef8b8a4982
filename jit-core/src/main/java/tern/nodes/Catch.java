package tern.nodes;

import tern.graph.Block;
import tern.graph.Terminator;

/**
 * Ends a block whose last node is a call; nothing is scheduled between them. The call's result exists only on the
 * normal edge. The exceptional successor is the landing pad, and finds the exception in the thread.
 */
public final class Catch extends Terminator {
    private static final double THROWS = 1e-4;

    public Catch(Block normal, Block exceptional) {
        super(new Block[] {normal, exceptional});
    }

    public Call call() {
        return (Call) previous();
    }

    public Block normal() {
        return successor(0);
    }

    public Block exceptional() {
        return successor(1);
    }

    @Override
    public double probability(int index) {
        return index == 0 ? 1 - THROWS : THROWS;
    }
}
