package tern.nodes.vector;

import java.util.Arrays;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;

/** Picks each lane from two vectors of its own shape, by a constant. It is the one node that moves lanes so. */
public final class Shuffle extends Floating {
    private final int[] sources;

    /** Lane {@code i} is lane {@code sources[i]} of x and y laid end to end. */
    public Shuffle(Node x, Node y, int[] sources) {
        super(x.stamp(), x, y);
        this.sources = sources;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    public int source(int lane) {
        return sources[lane];
    }

    @Override
    public Node simplify(Graph graph) {
        boolean identity = true;
        for (int lane = 0; lane < sources.length; lane++) {
            identity &= sources[lane] == lane;
        }
        return identity || (x() == y() && x() instanceof Broadcast) ? x() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return Arrays.equals(sources, ((Shuffle) other).sources);
    }

    @Override
    public String label() {
        return "Shuffle " + Arrays.toString(sources);
    }
}
