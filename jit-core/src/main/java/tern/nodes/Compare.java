package tern.nodes;

import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.stamp.Kind;
import tern.stamp.Stamp;

/** Compares two values of one kind. References can only be equal or not; a null test compares with the null constant. */
public final class Compare extends Condition {
    private final Relation relation;

    public Compare(Relation relation, Node x, Node y) {
        super(x, y);
        this.relation = relation;
    }

    public static Node of(Graph graph, Relation relation, Node x, Node y) {
        return graph.unique(new Compare(relation, x, y));
    }

    public static Node isZero(Graph graph, Node value) {
        return of(graph, Relation.EQ, value, graph.constant(value.kind(), 0));
    }

    public Relation relation() {
        return relation;
    }

    public Node x() {
        return input(0);
    }

    public Node y() {
        return input(1);
    }

    public boolean isNullTest() {
        return x().kind().isReference() && Constant.is(y(), 0);
    }

    @Override
    protected Stamp infer() {
        return answer(relation.decide(x().stamp(), y().stamp()));
    }

    @Override
    public Node simplify(Graph graph) {
        Node x = x();
        Node y = y();
        if (x.kind().isFloating()) {
            return Constant.isLiteral(x) && Constant.isLiteral(y)
                    ? truth(graph, holds(Floats.valueOf(x), Floats.valueOf(y)))
                    : this;
        }
        if (relation != Relation.EQ && relation != Relation.LT && relation != Relation.BELOW) {
            return this;
        }
        if (Pi.strip(x) == Pi.strip(y)) {
            return truth(graph, relation == Relation.EQ);
        }
        if (relation == Relation.EQ && Binary.belongsSecond(x, y)) {
            return of(graph, relation, y, x);
        }
        Node chosen = throughSelect(graph, x, y);
        if (chosen != this) {
            return chosen;
        }
        return x.kind().isReference() ? simplifyReferences(graph, x, y) : simplifyIntegers(graph, x, y);
    }

    private boolean holds(double x, double y) {
        return relation == Relation.EQ ? x == y : relation == Relation.LT ? x < y : x <= y;
    }

    private static Node truth(Graph graph, boolean holds) {
        return graph.constant(Kind.INT, holds ? 1 : 0);
    }

    /** (c ? 1 : 0) == 0 => !c, and likewise whenever each arm decides the comparison. */
    private Node throughSelect(Graph graph, Node x, Node y) {
        if ((x instanceof Select ? x : y) instanceof Select select) {
            TriState ifTrue = decideWith(select, select.ifTrue());
            TriState ifFalse = decideWith(select, select.ifFalse());
            if (ifTrue.isKnown() && ifFalse.isKnown()) {
                return ifTrue == ifFalse
                        ? truth(graph, ifTrue.toBoolean())
                        : Not.unless(graph, ifTrue.toBoolean(), select.condition());
            }
        }
        return this;
    }

    private TriState decideWith(Select select, Node arm) {
        return relation.decide((x() == select ? arm : x()).stamp(), (y() == select ? arm : y()).stamp());
    }

    private Node simplifyReferences(Graph graph, Node x, Node y) {
        if (x instanceof Constant && y instanceof Constant) {
            return truth(graph, false);
        }
        // Compressed references are equal exactly when the full ones are.
        if (Pi.strip(x) instanceof Uncompress wide && (Pi.strip(y) instanceof Uncompress || y instanceof Constant)) {
            return of(graph, relation, wide.value(), graph.unique(new Compress(y)));
        }
        return this;
    }

    private Node simplifyIntegers(Graph graph, Node x, Node y) {
        Node narrowX = asInt(graph, x);
        Node narrowY = narrowX == null ? null : asInt(graph, y);
        if (narrowX != null && narrowY != null) {
            return of(graph, relation, narrowX, narrowY);
        }
        if (relation != Relation.EQ) {
            return this;
        }
        if (graph.constants().typeOf(x) != null && graph.constants().typeOf(y) != null) {
            return truth(graph, false);
        }
        if (Constant.is(y, 0)
                && x instanceof Binary difference
                && (difference.op() == BinaryOp.SUB || difference.op() == BinaryOp.XOR)) {
            return of(graph, relation, difference.x(), difference.y());
        }
        return this;
    }

    /** The int that a long was widened from. Widening keeps both the signed and the unsigned order. */
    private static @Nullable Node asInt(Graph graph, Node value) {
        if (value.kind() == Kind.LONG
                && Constant.isLiteral(value)
                && Constant.bitsOf(value) == (int) Constant.bitsOf(value)) {
            return graph.constant(Kind.INT, Constant.bitsOf(value));
        }
        return value instanceof Convert widened && widened.widensInt() ? widened.value() : null;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return relation == ((Compare) other).relation;
    }

    @Override
    public String label() {
        return relation.name();
    }
}
