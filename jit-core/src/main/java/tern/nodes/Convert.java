package tern.nodes;

import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.IntRanges;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** Changes the width or the kind of a primitive. */
public final class Convert extends Floating {
    /** How the value changes. */
    public enum Op {
        /** A Java cast between two of int, long, float and double. */
        CAST,
        /** Int to long, without the sign. */
        ZERO_EXTEND,
        /** Int to int, as a cast to byte. */
        TO_BYTE,
        /** Int to int, as a cast to short. */
        TO_SHORT,
        /** The same bits, between int and float or between long and double. */
        REINTERPRET;

        /** How many low bits of an int operand matter. */
        public int keptBits() {
            return this == TO_BYTE ? Byte.SIZE : this == TO_SHORT ? Short.SIZE : Integer.SIZE;
        }
    }

    private final Op op;

    public Convert(Op op, Kind to, Node value) {
        super(Stamp.of(to), value);
        this.op = op;
    }

    public static Node of(Graph graph, Op op, Kind to, Node value) {
        return graph.unique(new Convert(op, to, value));
    }

    public static Node cast(Graph graph, Kind to, Node value) {
        return value.kind() == to ? value : of(graph, Op.CAST, to, value);
    }

    /** What a load would give after {@code value} was stored as {@code type}. */
    public static Node narrow(Graph graph, ScalarType type, Node value) {
        return switch (type) {
            case BYTE -> of(graph, Op.TO_BYTE, Kind.INT, value);
            case SHORT -> of(graph, Op.TO_SHORT, Kind.INT, value);
            case UNSIGNED_BYTE -> Binary.of(graph, BinaryOp.AND, value, 0xFF);
            case CHAR -> Binary.of(graph, BinaryOp.AND, value, 0xFFFF);
            default -> value;
        };
    }

    public Op op() {
        return op;
    }

    public Node value() {
        return input(0);
    }

    /** Whether this turns an int into a long of the same signed value. */
    public boolean widensInt() {
        return kind() == Kind.LONG
                && value().kind() == Kind.INT
                && (op == Op.CAST || value().range().isNonNegative());
    }

    @Override
    protected Stamp infer() {
        if (!kind().isInteger() || !value().kind().isInteger()) {
            return stamp();
        }
        return op == Op.ZERO_EXTEND
                ? IntRanges.zeroExtend(value().range())
                : IntRanges.signExtend(value().range(), op.keptBits(), kind());
    }

    @Override
    public Node simplify(Graph graph) {
        Node value = value();
        if (Constant.isLiteral(value) && (kind().isFloating() || value.kind().isFloating())) {
            return foldFloating(graph, value);
        }
        return switch (op) {
            case TO_BYTE, TO_SHORT -> {
                long bound = 1L << (op.keptBits() - 1);
                yield value.range().isWithin(-bound, bound - 1) ? value : this;
            }
            case REINTERPRET -> value instanceof Convert inner && inner.op == op ? inner.value() : this;
            case CAST -> simplifyCast(graph, value);
            case ZERO_EXTEND -> this;
        };
    }

    private Node simplifyCast(Graph graph, Node value) {
        if (kind() == Kind.INT
                && value.kind() == Kind.LONG
                && value instanceof Convert widened
                && widened.value().kind() == Kind.INT) {
            return widened.value();
        }
        // Zero extension is free on both instruction sets.
        if (kind() == Kind.LONG && value.kind() == Kind.INT && value.range().isNonNegative()) {
            return of(graph, Op.ZERO_EXTEND, Kind.LONG, value);
        }
        return this;
    }

    private Node foldFloating(Graph graph, Node value) {
        long bits = Constant.bitsOf(value);
        if (op == Op.REINTERPRET) {
            return graph.constant(kind(), bits);
        }
        if (value.kind().isInteger()) {
            // Going through a double would round a long twice.
            return kind() == Kind.FLOAT
                    ? graph.constant(kind(), Float.floatToRawIntBits((float) bits))
                    : graph.constants().floating(kind(), (double) bits);
        }
        double real = Floats.valueOf(value);
        return kind().isFloating()
                ? graph.constants().floating(kind(), real)
                : graph.constant(kind(), kind() == Kind.INT ? (int) real : (long) real);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((Convert) other).op && kind() == other.kind();
    }

    @Override
    public String label() {
        return op.name();
    }
}
