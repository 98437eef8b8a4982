package tern.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop: a header that dominates the blocks which jump back to it. */
public final class Loop {
    private final Block header;
    final List<Block> blocks = new ArrayList<>();

    @Nullable
    Loop parent;

    int depth;
    boolean innermost = true;
    double iterations = 1;

    Loop(Block header) {
        this.header = header;
    }

    public Block header() {
        return header;
    }

    /** In reverse postorder, with those of nested loops. */
    public List<Block> blocks() {
        return blocks;
    }

    public @Nullable Loop parent() {
        return parent;
    }

    /** One for an outermost loop. */
    public int depth() {
        return depth;
    }

    public boolean isInnermost() {
        return innermost;
    }

    /** How often the header is expected to run each time that the loop is entered. */
    public double iterations() {
        return iterations;
    }

    public boolean contains(Block block) {
        Loop inner = block.loop;
        while (inner != null && inner.depth > depth) {
            inner = inner.parent;
        }
        return inner == this;
    }

    /** The only block that enters the loop, or null if several do. */
    public @Nullable Block preheader() {
        return onlyPredecessor(false);
    }

    /** The only block that jumps back to the header, or null if several do. */
    public @Nullable Block latch() {
        return onlyPredecessor(true);
    }

    private @Nullable Block onlyPredecessor(boolean inside) {
        Block only = null;
        for (Block predecessor : header.predecessors) {
            if (contains(predecessor) == inside) {
                if (only != null) {
                    return null;
                }
                only = predecessor;
            }
        }
        return only;
    }
}
