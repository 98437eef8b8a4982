package tern.graph;

/** An unconditional jump: the only way into a block with several predecessors. */
public final class Goto extends Terminator {
    public Goto(Block target) {
        super(new Block[] {target});
    }

    public Block target() {
        return successor(0);
    }
}
