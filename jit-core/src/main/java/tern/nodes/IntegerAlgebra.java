package tern.nodes;

import static java.util.Objects.requireNonNull;

import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;

/** The identities of wrapping integer arithmetic. Each method returns a simpler node, or the one that it was given. */
final class IntegerAlgebra {
    private IntegerAlgebra() {}

    static Node withConstant(Graph graph, Binary node) {
        BinaryOp op = node.op();
        Node x = node.x();
        long c = node.constant();
        if (op.isShift()) {
            return shift(graph, node, (int) c & (node.kind().bits() - 1));
        }
        if (op.isAssociative()) {
            if (c == op.identity(node.kind())) {
                return x;
            }
            Binary inner = Binary.withConstant(x, op);
            if (inner != null) {
                return Binary.of(graph, op, inner.x(), op.fold(node.kind(), inner.constant(), c));
            }
        }
        return switch (op) {
            case SUB -> Binary.of(graph, BinaryOp.ADD, x, -c); // also for MIN_VALUE
            case MUL -> multiply(graph, node, c);
            case AND -> mask(graph, node, c);
            case XOR -> c == -1 ? Unary.of(graph, UnaryOp.NOT, x) : node;
            case MIN, MAX -> extreme(node);
            default -> node;
        };
    }

    private static Node multiply(Graph graph, Binary node, long c) {
        if (c == -1) {
            return Unary.of(graph, UnaryOp.NEG, node.x());
        }
        return Long.bitCount(c) == 1 ? Binary.of(graph, BinaryOp.SHL, node.x(), Long.numberOfTrailingZeros(c)) : node;
    }

    private static Node mask(Graph graph, Binary node, long c) {
        Node x = node.x();
        if ((x.range().possible() & ~c) == 0) {
            return x;
        }
        // (byte) x & 0xff => x & 0xff
        if (x instanceof Convert narrowed
                && narrowed.op().keptBits() < Integer.SIZE
                && c >>> narrowed.op().keptBits() == 0) {
            return Binary.of(graph, BinaryOp.AND, narrowed.value(), c);
        }
        return node;
    }

    private static Node shift(Graph graph, Binary node, int count) {
        BinaryOp op = node.op();
        Node x = node.x();
        int width = node.kind().bits();
        if (count == 0) {
            return x;
        }
        if (count != node.constant()) {
            return Binary.of(graph, op, x, count);
        }
        Binary same = Binary.withConstant(x, op);
        if (same != null && same.constant() > 0 && same.constant() + count < width) {
            return Binary.of(graph, op, same.x(), same.constant() + count);
        }
        // x << c >>> c => x & mask
        Binary left = Binary.withConstant(x, BinaryOp.SHL);
        if (op == BinaryOp.USHR && left != null && left.constant() == count) {
            return Binary.of(graph, BinaryOp.AND, left.x(), node.kind().unsigned(-1) >>> count);
        }
        // (x + k) << c => (x << c) + (k << c), so that the constant can end up in an address
        Binary sum = Binary.withConstant(x, BinaryOp.ADD);
        if (op == BinaryOp.SHL && sum != null && node.kind() == Kind.LONG && count <= 3) {
            return Binary.of(graph, BinaryOp.ADD, Binary.of(graph, op, sum.x(), count), sum.constant() << count);
        }
        return node;
    }

    static Node withVariables(Graph graph, Binary node) {
        Node x = node.x();
        Node y = node.y();
        return switch (node.op()) {
            case ADD -> add(graph, node);
            case SUB -> subtract(graph, node);
            case AND -> x == y ? x : node;
            case OR -> x == y ? x : rotation(graph, node);
            case XOR -> x == y ? graph.constant(node.kind(), 0) : node;
            case MIN, MAX -> x == y ? x : extreme(node);
            case SHL, SHR, USHR, ROTATE_RIGHT -> {
                // The shift masks its count by itself.
                Binary masked = Binary.withConstant(y, BinaryOp.AND);
                boolean redundant =
                        masked != null && (~masked.constant() & (node.kind().bits() - 1)) == 0;
                yield redundant
                        ? Binary.of(graph, node.op(), x, requireNonNull(masked).x())
                        : node;
            }
            default -> node;
        };
    }

    private static Node add(Graph graph, Binary node) {
        for (int side = 0; side < 2; side++) {
            Node other = node.input(1 - side);
            if (node.input(side) instanceof Unary negated && negated.op() == UnaryOp.NEG) {
                return Binary.of(graph, BinaryOp.SUB, other, negated.value()); // x + -y => x - y
            }
            if (node.input(side) instanceof Binary difference
                    && difference.op() == BinaryOp.SUB
                    && difference.y() == other) {
                return difference.x(); // (x - y) + y => x
            }
        }
        return node;
    }

    private static Node subtract(Graph graph, Binary node) {
        Node x = node.x();
        Node y = node.y();
        if (x == y) {
            return graph.constant(node.kind(), 0);
        }
        if (Constant.is(x, 0)) {
            return Unary.of(graph, UnaryOp.NEG, y);
        }
        if (y instanceof Unary negated && negated.op() == UnaryOp.NEG) {
            return Binary.of(graph, BinaryOp.ADD, x, negated.value());
        }
        if (x instanceof Binary sum && sum.op() == BinaryOp.ADD && (sum.x() == y || sum.y() == y)) {
            return sum.x() == y ? sum.y() : sum.x(); // (x + y) - y => x
        }
        return node;
    }

    private static Node extreme(Binary node) {
        boolean min = node.op() == BinaryOp.MIN;
        if (node.x().range().high() <= node.y().range().low()) {
            return min ? node.x() : node.y();
        }
        if (node.y().range().high() <= node.x().range().low()) {
            return min ? node.y() : node.x();
        }
        return node;
    }

    /** x << a | x >>> b is a rotation when the counts add up to a multiple of the width. */
    private static Node rotation(Graph graph, Binary node) {
        for (int side = 0; side < 2; side++) {
            if (node.input(side) instanceof Binary left
                    && left.op() == BinaryOp.SHL
                    && node.input(1 - side) instanceof Binary right
                    && right.op() == BinaryOp.USHR
                    && left.x() == right.x()) {
                int mask = node.kind().bits() - 1;
                if (cancels(left.y(), right.y(), mask) || cancels(right.y(), left.y(), mask)) {
                    return Binary.of(graph, BinaryOp.ROTATE_RIGHT, left.x(), right.y());
                }
            }
        }
        return node;
    }

    private static boolean cancels(Node a, Node b, int mask) {
        if (Constant.isLiteral(a)) {
            return Constant.isLiteral(b) && ((Constant.bitsOf(a) + Constant.bitsOf(b)) & mask) == 0;
        }
        if (a instanceof Binary rest && rest.op() == BinaryOp.SUB) {
            return rest.y() == b && Constant.isLiteral(rest.x()) && (Constant.bitsOf(rest.x()) & mask) == 0;
        }
        return a instanceof Unary negated && negated.op() == UnaryOp.NEG && negated.value() == b;
    }
}
