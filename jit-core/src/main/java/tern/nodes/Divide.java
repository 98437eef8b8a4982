package tern.nodes;

import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.IntRanges;
import tern.stamp.Stamp;

/** Integer division or remainder. It is fixed below the check that the divisor is not zero; MIN_VALUE / -1 wraps. */
public final class Divide extends Fixed {
    private final boolean remainder;
    private final boolean unsigned;

    public Divide(boolean remainder, boolean unsigned, Node x, Node y) {
        super(Stamp.of(x.kind()), x, y);
        this.remainder = remainder;
        this.unsigned = unsigned;
    }

    public boolean isRemainder() {
        return remainder;
    }

    public boolean isUnsigned() {
        return unsigned;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    protected Stamp infer() {
        if (unsigned) {
            return stamp();
        }
        return remainder ? IntRanges.remainder(x().range(), y().range()) : IntRanges.quotient(x().range(), y().range());
    }

    @Override
    public Node simplify(Graph graph) {
        if (unsigned || !Constant.isLiteral(y()) || Constant.is(y(), 0)) {
            return this;
        }
        long divisor = Constant.bitsOf(y());
        Node result = remainder
                ? ConstantDivision.remainder(graph, x(), divisor)
                : ConstantDivision.quotient(graph, x(), divisor);
        // The shifts and products hide the range. It holds wherever the same dividend is used.
        result.narrowStamp(infer());
        return result;
    }

    @Override
    public String label() {
        return (unsigned ? "UNSIGNED_" : "") + (remainder ? "REM" : "DIV");
    }
}
