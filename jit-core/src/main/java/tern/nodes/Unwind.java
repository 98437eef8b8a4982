package tern.nodes;

import tern.graph.Block;
import tern.graph.Node;
import tern.graph.Terminator;

/** Throws an exception, which is not null, to the caller of the compiled method. No lock is held. */
public final class Unwind extends Terminator {
    public Unwind(Node exception) {
        super(new Block[0], exception);
    }

    public Node exception() {
        return input(0);
    }
}
