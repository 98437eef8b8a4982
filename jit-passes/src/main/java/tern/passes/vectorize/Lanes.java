package tern.passes.vectorize;

import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.nodes.Relation;
import tern.nodes.UnaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.Broadcast;
import tern.nodes.vector.FirstLanes;
import tern.nodes.vector.LaneNumbers;
import tern.nodes.vector.MaskBits;
import tern.nodes.vector.MaskCast;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.Pack;
import tern.nodes.vector.Reduce;
import tern.nodes.vector.Shuffle;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorConvert;
import tern.nodes.vector.VectorUnary;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;
import tern.target.VectorUnit;

/** Builds vector nodes of one length, and notes the first one that the CPU cannot run. A null mask is all lanes. */
final class Lanes {
    final int count;
    private final Graph graph;
    private final VectorUnit unit;
    private @Nullable String obstacle;

    Lanes(Graph graph, VectorUnit unit, int count) {
        this.graph = graph;
        this.unit = unit;
        this.count = count;
    }

    @Nullable
    String obstacle() {
        return obstacle;
    }

    void require(boolean supported, Object what) {
        if (!supported && obstacle == null) {
            obstacle = "there is no vector form of " + what;
        }
    }

    VectorStamp shape(ScalarType lane) {
        VectorStamp shape = VectorStamp.vector(lane, count);
        require(shape.bytes() >= Integer.BYTES && shape.bytes() <= unit.maxBytes() && count > 1, shape);
        return shape;
    }

    boolean canMask(ScalarType lane) {
        return obstacle == null && unit.supportsMaskedAccess(shape(lane));
    }

    Node broadcast(Node scalar) {
        require(!scalar.kind().isReference(), "references");
        return graph.unique(new Broadcast(shape(ScalarType.of(scalar.kind())), scalar));
    }

    Node constant(Kind kind, long bits) {
        return broadcast(graph.constant(kind, bits));
    }

    /** {@code first}, {@code first + step} and so on. */
    Node sequence(Node first, long step) {
        Node numbers = graph.unique(new LaneNumbers(shape(ScalarType.of(first.kind())), graph.entry()));
        return binary(
                BinaryOp.ADD,
                broadcast(first),
                step == 1 ? numbers : binary(BinaryOp.MUL, numbers, constant(first.kind(), step)));
    }

    Node binary(BinaryOp op, Node x, Node y) {
        require(
                obstacle != null
                        || unit.supports(
                                op, x.shape(), y instanceof Broadcast same && same.value() instanceof Constant),
                op);
        return graph.unique(new VectorBinary(op, x, y));
    }

    Node unary(UnaryOp op, Node x) {
        require(obstacle != null || unit.supports(op, x.shape()), op);
        return graph.unique(new VectorUnary(op, x));
    }

    Node convert(Node x, ScalarType to, boolean unsigned) {
        if (x.shape().lane() == shape(to).lane()) {
            return x;
        }
        require(obstacle != null || unit.supportsConvert(x.shape(), to.signed()), "a conversion");
        return graph.unique(new VectorConvert(to, unsigned, x));
    }

    Node reduce(BinaryOp op, Node x) {
        require(obstacle != null || unit.supportsReduce(op, x.shape()), op);
        return graph.unique(new Reduce(op, x));
    }

    Node compare(Relation relation, boolean negated, Node x, Node y) {
        require(relation.compareTo(Relation.BELOW) <= 0, relation);
        return graph.unique(new VectorCompare(relation, negated, x, y));
    }

    Node blend(@Nullable Node mask, Node ifSet, Node ifClear) {
        return mask == null ? ifSet : graph.unique(new Blend(fit(mask, ifSet.shape()), ifSet, ifClear));
    }

    Node shuffle(Node x, Node y, int[] sources) {
        Node shuffled = graph.unique(new Shuffle(x, y, sources));
        require(shuffled == x || obstacle != null || unit.supportsShuffle(x.shape()), "this change of lane order");
        return shuffled;
    }

    Node pack(Node mask, Node value) {
        require(obstacle != null || unit.supportsPack(value.shape()), "a filter");
        return graph.unique(new Pack(fit(mask, value.shape()), value));
    }

    Node first(Node laneCount) {
        return graph.unique(new FirstLanes(shape(ScalarType.INT).mask(), laneCount));
    }

    Node and(@Nullable Node x, Node y) {
        return x == null ? y : graph.unique(new MaskLogic(MaskLogic.Op.AND, x, fit(y, x.shape())));
    }

    @Nullable
    Node or(@Nullable Node x, @Nullable Node y) {
        return x == null || y == null ? null : graph.unique(new MaskLogic(MaskLogic.Op.OR, x, fit(y, x.shape())));
    }

    Node bits(Node mask) {
        return graph.unique(new MaskBits(mask));
    }

    /** The mask for an access to lanes of a type. */
    @Nullable
    Node accessMask(@Nullable Node mask, ScalarType lane) {
        require(mask == null || canMask(lane), "a conditional access to such narrow elements");
        return mask == null ? null : fit(mask, shape(lane));
    }

    private Node fit(Node mask, VectorStamp vector) {
        return graph.unique(new MaskCast(vector.mask(), mask));
    }
}
