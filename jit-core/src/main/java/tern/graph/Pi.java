package tern.graph;

import tern.stamp.Stamp;

/**
 * A value with a narrower stamp, which holds only below an anchor: the guard or the branch target that proved it.
 * Whatever uses the pi cannot be hoisted above that proof. Pis are dropped before scheduling.
 */
public final class Pi extends Floating {
    public Pi(Node value, Stamp fact, Fixed anchor) {
        super(fact, value, anchor);
    }

    /** The value behind any number of pis. */
    public static Node strip(Node node) {
        Node value = node;
        while (value instanceof Pi pi) {
            value = pi.value();
        }
        return value;
    }

    public Node value() {
        return input(0);
    }

    public Fixed anchor() {
        return (Fixed) input(1);
    }

    @Override
    protected Stamp infer() {
        Stamp both = value().stamp().intersect(stamp());
        return both == null ? stamp() : both;
    }

    @Override
    public Node simplify(Graph graph) {
        return infer().sameAs(value().stamp()) || Pi.strip(this) instanceof Constant ? value() : this;
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return stamp().sameAs(other.stamp());
    }
}
