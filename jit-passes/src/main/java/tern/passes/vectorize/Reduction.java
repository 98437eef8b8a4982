package tern.passes.vectorize;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Select;
import tern.passes.loop.SimpleLoop;

/**
 * An integer that each iteration combines with values of its own by one associative operation, or leaves alone. Each
 * lane can then run the same code on an accumulator of its own, and the lanes are combined after the loop.
 */
record Reduction(Phi phi, BinaryOp op) implements Carried {
    /** Takes the phi and those inputs of its next value that depend on it. */
    static @Nullable Reduction of(SimpleLoop loop, Phi phi, Set<Node> chain) {
        BinaryOp op = null;
        for (Node link : chain) {
            if (link instanceof Binary binary) {
                BinaryOp own = binary.op() == BinaryOp.SUB && chain.contains(binary.x()) ? BinaryOp.ADD : binary.op();
                if (!own.isAssociative()
                        || (op != null && op != own)
                        || chain.contains(binary.x()) == chain.contains(binary.y())) {
                    return null;
                }
                op = own;
            } else if (!(link instanceof Pi) && !choosesWithin(link, chain)) {
                return null;
            }
        }
        return op != null && chain.contains(phi.valueFrom(loop.latch())) ? new Reduction(phi, op) : null;
    }

    @Override
    public Node enter(Lanes lanes, Node scalar) {
        return lanes.constant(phi.kind(), op.identity(phi.kind()));
    }

    @Override
    public Node leave(Builder b, Lanes lanes, Node scalar, List<Node> copies) {
        Node vector = copies.getFirst();
        for (Node copy : copies.subList(1, copies.size())) {
            vector = lanes.binary(op, vector, copy);
        }
        return b.binary(op, scalar, lanes.reduce(op, vector));
    }

    private static boolean choosesWithin(Node link, Set<Node> chain) {
        if (link instanceof Phi phi && phi.block().isLoopHeader()) {
            return true;
        }
        for (int i = 1; i < link.inputCount(); i++) {
            if (!chain.contains(link.input(i))) {
                return false;
            }
        }
        return link instanceof Phi || link instanceof Select;
    }
}
