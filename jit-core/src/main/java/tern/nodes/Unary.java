package tern.nodes;

import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Stamp;

/** Arithmetic or logic on one operand. */
public final class Unary extends Floating {
    private final UnaryOp op;

    public Unary(UnaryOp op, Node value) {
        super(Stamp.of(value.kind()), value);
        this.op = op;
    }

    public static Node of(Graph graph, UnaryOp op, Node value) {
        return graph.unique(new Unary(op, value));
    }

    public UnaryOp op() {
        return op;
    }

    public Node value() {
        return input(0);
    }

    @Override
    protected Stamp infer() {
        return kind().isInteger() ? op.range(value().range()) : stamp();
    }

    @Override
    public Node simplify(Graph graph) {
        if (Constant.isLiteral(value())) {
            if (kind().isInteger()) {
                return graph.constant(kind(), op.fold(kind(), Constant.bitsOf(value())));
            }
            double operand = Floats.valueOf(value());
            return Double.isNaN(operand) ? this : graph.constants().floating(kind(), op.fold(operand));
        }
        boolean selfInverse = op == UnaryOp.NEG || op == UnaryOp.NOT || op == UnaryOp.REVERSE_BYTES;
        if (selfInverse && value() instanceof Unary inner && inner.op == op) {
            return inner.value();
        }
        return op == UnaryOp.ABS && kind().isInteger() && value().range().isNonNegative() ? value() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return op == ((Unary) other).op;
    }

    @Override
    public String label() {
        return op.name();
    }
}
