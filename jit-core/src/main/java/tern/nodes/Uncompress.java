package tern.nodes;

import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.Kind;
import tern.stamp.Stamp;

/** The full-width form of a compressed reference. Null stays null; the stamp says whether that can happen. */
public final class Uncompress extends Floating {
    public Uncompress(Node value) {
        super(value.reference().as(Kind.REF), value);
    }

    public Node value() {
        return input(0);
    }

    @Override
    protected Stamp infer() {
        return value().reference().as(Kind.REF);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
