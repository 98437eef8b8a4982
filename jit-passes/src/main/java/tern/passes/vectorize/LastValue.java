package tern.passes.vectorize;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Select;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/**
 * An int that some iterations overwrite and none reads, such as a flag or the index of the last match. Each lane holds a
 * long, with the value below the number of the iteration that set it, so the largest lane is the last assignment.
 *
 * @param chain the phi, and the merges and selects that may keep its value
 */
record LastValue(Phi phi, Set<Node> chain) implements Carried {
    private static final long UNSET = -1;

    static @Nullable LastValue of(SimpleLoop loop, Phi phi, Set<Node> chain) {
        for (Node link : chain) {
            if (!(link instanceof Phi || link instanceof Select)) {
                return null;
            }
        }
        return phi.kind() == Kind.INT && chain.contains(phi.valueFrom(loop.latch())) ? new LastValue(phi, chain) : null;
    }

    /** The lanes for values that the iterations from {@code first} on assign. */
    static Node dated(Builder b, Lanes lanes, Node values, Node first) {
        Node dates = lanes.sequence(b.shiftLeft(first, Integer.SIZE), 1L << Integer.SIZE);
        return lanes.binary(BinaryOp.OR, dates, lanes.convert(values, ScalarType.LONG, true));
    }

    @Override
    public Node enter(Lanes lanes, Node scalar) {
        return lanes.constant(Kind.LONG, UNSET);
    }

    @Override
    public Node leave(Builder b, Lanes lanes, Node scalar, List<Node> copies) {
        Node latest = lanes.reduce(BinaryOp.MAX, copies.getFirst());
        return b.select(b.isNegative(latest), scalar, b.cast(Kind.INT, latest));
    }
}
