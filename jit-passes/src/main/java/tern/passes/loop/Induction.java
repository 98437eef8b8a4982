package tern.passes.loop;

import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Convert;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;

/**
 * An int or long that is {@code first + step * n} in iteration {@code n}, wrapping as Java does.
 *
 * @param first invariant, and free of the loop's pis
 */
public record Induction(Node first, long step) {
    /** So that a step times a trip count fits in a long. */
    private static final long MAX_STEP = 1 << 20;

    private static final int MAX_DEPTH = 6;

    /** Null if the value changes in any other way. An invariant has the step zero. */
    public static @Nullable Induction of(SimpleLoop loop, Node value) {
        return value.kind().isInteger() ? of(loop, value, 0) : null;
    }

    private static @Nullable Induction of(SimpleLoop loop, Node wrapped, int depth) {
        if (loop.isInvariant(wrapped)) {
            return new Induction(wrapped, 0);
        }
        if (wrapped instanceof Pi pi) {
            return of(loop, pi.value(), depth);
        }
        Graph graph = loop.graph();
        if (wrapped instanceof Phi phi && phi.block() == loop.header()) {
            long step = 0;
            Node value = Pi.strip(phi.valueFrom(loop.latch()));
            for (Binary sum; (sum = Binary.withConstant(value, BinaryOp.ADD)) != null; value = Pi.strip(sum.x())) {
                step += sum.constant();
            }
            return value == phi ? bounded(phi.valueFrom(loop.preheader()), step) : null;
        }
        if (wrapped instanceof Convert cut
                && cut.kind() == Kind.INT
                && cut.value().kind() == Kind.LONG) {
            Induction x = of(loop, cut.value(), depth + 1);
            return x == null ? null : new Induction(Convert.cast(graph, Kind.INT, x.first), x.step);
        }
        if (depth < MAX_DEPTH
                && wrapped instanceof Unary unary
                && (unary.op() == UnaryOp.NEG || unary.op() == UnaryOp.NOT)) {
            Induction x = of(loop, unary.value(), depth + 1);
            return x == null ? null : new Induction(Unary.of(graph, unary.op(), x.first), -x.step);
        }
        return depth < MAX_DEPTH && wrapped instanceof Binary binary ? ofBinary(loop, binary, depth + 1) : null;
    }

    private static @Nullable Induction ofBinary(SimpleLoop loop, Binary binary, int depth) {
        BinaryOp op = binary.op();
        boolean scales = (op == BinaryOp.MUL || op == BinaryOp.SHL)
                && Constant.isLiteral(binary.y())
                && binary.y().range().isWithin(op == BinaryOp.MUL ? -MAX_STEP : 0, op == BinaryOp.MUL ? MAX_STEP : 20);
        Induction x = scales || op == BinaryOp.ADD || op == BinaryOp.SUB ? of(loop, binary.x(), depth) : null;
        Induction y = x == null ? null : of(loop, binary.y(), depth);
        if (x == null || y == null) {
            return null;
        }
        return bounded(
                Binary.of(loop.graph(), op, x.first, y.first),
                op.fold(Kind.LONG, x.step, scales ? binary.constant() : y.step));
    }

    private static @Nullable Induction bounded(Node first, long step) {
        return -MAX_STEP <= step && step <= MAX_STEP ? new Induction(first, step) : null;
    }

    /** The value of an int induction in an iteration, as a long that has not wrapped. */
    public Node at(Builder b, Node iteration) {
        return b.add(b.cast(Kind.LONG, first), b.binary(BinaryOp.MUL, iteration, step));
    }
}
