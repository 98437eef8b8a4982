package tern.nodes;

import java.math.BigInteger;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;

/** Signed division by a non-zero constant as shifts and a multiplication, after Granlund and Montgomery. */
final class ConstantDivision {
    private ConstantDivision() {}

    static Node remainder(Graph graph, Node x, long divisor) {
        if (x.range().isNonNegative() && divisor > 0 && Long.bitCount(divisor) == 1) {
            return Binary.of(graph, BinaryOp.AND, x, divisor - 1);
        }
        return Binary.of(graph, BinaryOp.SUB, x, Binary.of(graph, BinaryOp.MUL, quotient(graph, x, divisor), divisor));
    }

    static Node quotient(Graph graph, Node x, long divisor) {
        Kind kind = x.kind();
        if (divisor == kind.min()) {
            Node same = Compare.of(graph, Relation.EQ, x, graph.constant(kind, divisor));
            return Select.of(graph, same, graph.constant(kind, 1), graph.constant(kind, 0));
        }
        if (divisor < 0) {
            return Unary.of(graph, UnaryOp.NEG, quotient(graph, x, -divisor));
        }
        if (divisor == 1) {
            return x;
        }
        int log = Long.SIZE - Long.numberOfLeadingZeros(divisor - 1);
        Node sign = Binary.of(graph, BinaryOp.SHR, x, kind.bits() - 1);
        if (Long.bitCount(divisor) == 1) {
            Node towardZero = Binary.of(graph, BinaryOp.USHR, sign, kind.bits() - log);
            return Binary.of(graph, BinaryOp.SHR, Binary.of(graph, BinaryOp.ADD, x, towardZero), log);
        }
        // The factor has as many bits as the dividend, the top one set.
        int shift = kind.bits() - 1 + log;
        long factor = BigInteger.ONE
                        .shiftLeft(shift)
                        .divide(BigInteger.valueOf(divisor))
                        .longValue()
                + 1;
        Node floor;
        if (kind == Kind.INT) {
            Node product = Binary.of(graph, BinaryOp.MUL, Convert.cast(graph, Kind.LONG, x), factor);
            floor = Convert.cast(graph, Kind.INT, Binary.of(graph, BinaryOp.SHR, product, shift));
        } else {
            Node high = Binary.of(graph, BinaryOp.ADD, Binary.of(graph, BinaryOp.MUL_HIGH, x, factor), x);
            floor = Binary.of(graph, BinaryOp.SHR, high, log - 1);
        }
        return Binary.of(graph, BinaryOp.SUB, floor, sign);
    }
}
