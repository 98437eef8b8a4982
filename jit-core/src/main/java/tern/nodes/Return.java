package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Node;
import tern.graph.Terminator;

/** Leaves the compiled method normally. */
public final class Return extends Terminator {
    public Return(@Nullable Node value) {
        super(new Block[0], new Node[] {value});
    }

    public @Nullable Node value() {
        return optionalInput(0);
    }
}
