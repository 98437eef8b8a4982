package tern.passes.vectorize;

import java.util.List;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;

/** An integer that each iteration sets without regard to its old value, such as the previous element of an array. */
record Recurrence(Phi phi) implements Carried {
    @Override
    public Node enter(Lanes lanes, Node scalar) {
        return lanes.broadcast(scalar);
    }

    @Override
    public Node leave(Builder b, Lanes lanes, Node scalar, List<Node> copies) {
        Node zeros = lanes.constant(phi.kind(), 0);
        return lanes.reduce(
                BinaryOp.OR, lanes.blend(lanes.first(b.intConstant(lanes.count - 1)), zeros, copies.getFirst()));
    }

    /** Each lane sees what the lane before it has set, and the first what the vector before has. */
    static Node shifted(Lanes lanes, Node previous, Node current) {
        int[] sources = new int[lanes.count];
        for (int lane = 0; lane < sources.length; lane++) {
            sources[lane] = lanes.count - 1 + lane;
        }
        return lanes.shuffle(previous, current, sources);
    }
}
