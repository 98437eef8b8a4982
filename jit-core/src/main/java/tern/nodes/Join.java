package tern.nodes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.stamp.Stamp;
import tern.stamp.VectorStamp;

/** A label for a {@link Builder}: a place where paths meet, each bringing the same number of values. */
public final class Join {
    private final Builder builder;
    private final List<Block> sources = new ArrayList<>();
    private final List<Node[]> values = new ArrayList<>();
    private @Nullable Block header;

    public Join(Builder builder) {
        this.builder = builder;
    }

    /** Ends the current path here, if it is still open. */
    public void jump(Node... carried) {
        if (!builder.isOpen()) {
            return;
        }
        if (header == null) {
            sources.add(builder.suspend());
            values.add(carried);
            return;
        }
        builder.end(new Goto(header));
        for (int i = 0; i < carried.length; i++) {
            header.phis().get(i).addValue(carried[i]);
        }
    }

    public void jumpIf(Node condition, double probability, Node... carried) {
        if (Constant.is(condition, 0)) {
            return;
        }
        Block taken = builder.leaveIf(condition, probability);
        Block notTaken = builder.suspend();
        builder.moveTo(taken);
        jump(carried);
        builder.moveTo(notTaken);
    }

    /** Goes on from here, and returns the merged values. If nothing jumped here, the builder is left closed. */
    public Node[] bind() {
        if (sources.size() <= 1) {
            builder.moveTo(sources.isEmpty() ? null : sources.getFirst());
            return sources.isEmpty() ? new Node[0] : values.getFirst();
        }
        Block merge = merge(builder, sources);
        Node[] merged = new Node[values.getFirst().length];
        for (int i = 0; i < merged.length; i++) {
            Node[] column = new Node[sources.size()];
            for (int edge = 0; edge < column.length; edge++) {
                column[edge] = values.get(edge)[i];
            }
            merged[i] = phi(builder.graph(), merge, column);
        }
        return merged;
    }

    public Node bindValue() {
        return bind()[0];
    }

    /** Starts a loop at the current position. Later jumps are its back edges. It has no safepoint, so it must be short. */
    public Node[] bindLoop(Node... initial) {
        Block block = builder.graph().newBlock();
        Node[] phis = new Node[initial.length];
        for (int i = 0; i < phis.length; i++) {
            phis[i] = builder.graph()
                    .newPhi(
                            block,
                            initial[i].stamp() instanceof VectorStamp shape ? shape : Stamp.of(initial[i].kind()));
        }
        header = block;
        jump(initial);
        builder.moveTo(block);
        return phis;
    }

    /** Ends open blocks with jumps to a new one, and moves the builder there. */
    public static Block merge(Builder builder, List<Block> sources) {
        Block merge = builder.graph().newBlock();
        for (Block source : sources) {
            builder.graph().terminate(source, new Goto(merge));
        }
        builder.moveTo(merge);
        return merge;
    }

    /** The value at a merge, from the values on its edges. */
    public static Node phi(Graph graph, Block merge, Node[] values) {
        Stamp stamp = values[0].stamp();
        boolean same = true;
        for (int i = 1; i < values.length; i++) {
            same &= Pi.strip(values[i]) == Pi.strip(values[0]);
            stamp = values[i].stamp() == stamp ? stamp : stamp.union(values[i].stamp());
        }
        if (same) {
            for (Node value : values) {
                if (value != values[0]) {
                    return graph.unique(new Pi(Pi.strip(value), stamp, merge));
                }
            }
            return values[0];
        }
        Phi phi = graph.newPhi(merge, stamp);
        for (Node value : values) {
            phi.addValue(value);
        }
        return phi;
    }
}
