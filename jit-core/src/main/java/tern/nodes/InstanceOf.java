package tern.nodes;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.meta.TriState;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** Whether an object has a type. Lowering turns it into branches, so a select cannot use it. */
public final class InstanceOf extends Condition {
    private final RefStamp accepted;

    /** @param accepted the values that pass: it has a type, and says whether subtypes and null do */
    public InstanceOf(Node object, RefStamp accepted) {
        super(object);
        this.accepted = accepted;
    }

    public static Node of(Graph graph, Node object, RefStamp accepted) {
        if (accepted.type() == null) {
            return accepted.nonNull() ? Not.of(graph, Compare.isZero(graph, object)) : graph.constant(Kind.INT, 1);
        }
        return graph.unique(new InstanceOf(object, accepted));
    }

    public Node object() {
        return input(0);
    }

    public RefStamp accepted() {
        return accepted;
    }

    public ResolvedJavaType type() {
        return requireNonNull(accepted.type());
    }

    /** The answer for an object of which {@code known} is true. */
    public TriState decide(RefStamp known) {
        if (known.alwaysNull()) {
            return TriState.get(!accepted.nonNull());
        }
        return Relation.outcome(
                hasType(known) && (known.nonNull() || !accepted.nonNull()), known.intersect(accepted) == null);
    }

    private boolean hasType(RefStamp known) {
        return accepted.exact() ? known.exact() && type().equals(known.type()) : known.isSubtypeOf(type());
    }

    @Override
    protected Stamp infer() {
        return answer(decide(object().reference()));
    }

    @Override
    public Node simplify(Graph graph) {
        RefStamp known = object().reference();
        if (hasType(known) || known.excludes(type())) {
            return Not.unless(graph, !accepted.nonNull(), Compare.isZero(graph, object()));
        }
        return known.nonNull() && !accepted.nonNull() ? of(graph, object(), accepted.withoutNull()) : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return accepted.sameAs(((InstanceOf) other).accepted);
    }

    @Override
    public String label() {
        return "InstanceOf " + accepted;
    }
}
