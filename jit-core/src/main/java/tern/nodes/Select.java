package tern.nodes;

import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Stamp;

/** One of two values that are both computed, chosen without a branch. */
public final class Select extends Floating {
    private final double probability;

    /** @param probability how often the condition holds */
    public Select(Node condition, Node ifTrue, Node ifFalse, double probability) {
        super(ifTrue.stamp().union(ifFalse.stamp()), condition, ifTrue, ifFalse);
        this.probability = probability;
    }

    public static Node of(Graph graph, Node condition, Node ifTrue, Node ifFalse) {
        return graph.unique(new Select(condition, ifTrue, ifFalse, 0.5));
    }

    /** A {@link Compare}, in a canonical graph. */
    public Node condition() {
        return input(0);
    }

    public Node ifTrue() {
        return input(1);
    }

    public Node ifFalse() {
        return input(2);
    }

    public double probability() {
        return probability;
    }

    @Override
    protected Stamp infer() {
        return ifTrue().stamp().union(ifFalse().stamp());
    }

    @Override
    public Node simplify(Graph graph) {
        if (condition() instanceof Constant answer) {
            return answer.bits() != 0 ? ifTrue() : ifFalse();
        }
        if (condition() instanceof Not not) {
            return graph.unique(
                    new Select(not.condition(), /* ifTrue= */ ifFalse(), /* ifFalse= */ ifTrue(), 1 - probability));
        }
        if (ifTrue() == ifFalse()) {
            return ifTrue();
        }
        if (kind().isInteger() && condition() instanceof Compare less && less.relation() == Relation.LT) {
            if (less.x() == ifTrue() && less.y() == ifFalse()) {
                return Binary.of(graph, BinaryOp.MIN, ifTrue(), ifFalse());
            }
            if (less.x() == ifFalse() && less.y() == ifTrue()) {
                return Binary.of(graph, BinaryOp.MAX, ifTrue(), ifFalse());
            }
        }
        return this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
