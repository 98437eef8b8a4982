package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;
import tern.stamp.Stamp;

/** Arithmetic or logic on two operands. A constant operand of a commutative operation is the second. */
public final class Binary extends Floating {
    private final BinaryOp op;

    public Binary(BinaryOp op, Node x, Node y) {
        super(Stamp.of(x.kind()), x, y);
        this.op = op;
    }

    public static Node of(Graph graph, BinaryOp op, Node x, Node y) {
        return graph.unique(new Binary(op, x, y));
    }

    public static Node of(Graph graph, BinaryOp op, Node x, long y) {
        return of(graph, op, x, graph.constant(op.isShift() ? Kind.INT : x.kind(), y));
    }

    /** The node as this operation with a literal second operand, or null if it is something else. */
    public static @Nullable Binary withConstant(Node node, BinaryOp op) {
        return node instanceof Binary binary && binary.op == op && Constant.isLiteral(binary.y()) ? binary : null;
    }

    public BinaryOp op() {
        return op;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    /** The second operand, which must be a literal. */
    public long constant() {
        return Constant.bitsOf(y());
    }

    @Override
    protected Stamp infer() {
        return kind().isInteger() ? op.range(x().range(), y().range()) : stamp();
    }

    @Override
    public Node simplify(Graph graph) {
        if (Constant.isLiteral(x()) && Constant.isLiteral(y())) {
            return kind().isInteger()
                    ? graph.constant(kind(), op.fold(kind(), Constant.bitsOf(x()), constant()))
                    : graph.constants().floating(kind(), op.fold(Floats.valueOf(x()), Floats.valueOf(y())));
        }
        if (kind().isFloating()) {
            return op.isCommutative() && Constant.isLiteral(x()) ? of(graph, op, y(), x()) : divisionAsProduct(graph);
        }
        if (op.isCommutative() && belongsSecond(x(), y())) {
            return of(graph, op, y(), x());
        }
        return Constant.isLiteral(y())
                ? IntegerAlgebra.withConstant(graph, this)
                : IntegerAlgebra.withVariables(graph, this);
    }

    /** Gives commutative operands one order, so that value numbering sees both spellings as one. */
    static boolean belongsSecond(Node x, Node y) {
        return rank(x) != rank(y) ? rank(x) > rank(y) : x.id() > y.id();
    }

    private static int rank(Node node) {
        return Constant.isLiteral(node) ? 2 : node instanceof Constant ? 1 : 0;
    }

    /** Only a power of two has an exact reciprocal. */
    private Node divisionAsProduct(Graph graph) {
        if (op == BinaryOp.DIV && Constant.isLiteral(y())) {
            double divisor = Floats.valueOf(y());
            int exponent = Math.getExponent(divisor);
            if (Math.abs(exponent) < Float.MAX_EXPONENT && Math.abs(divisor) == Math.scalb(1.0, exponent)) {
                return of(graph, BinaryOp.MUL, x(), graph.constants().floating(kind(), 1 / divisor));
            }
        }
        return this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((Binary) other).op;
    }

    @Override
    public String label() {
        return op.name();
    }
}
