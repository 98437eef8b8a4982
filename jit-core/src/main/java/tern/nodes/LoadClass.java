package tern.nodes;

import static java.util.Objects.requireNonNull;

import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Node;
import tern.stamp.IntStamp;
import tern.stamp.RefStamp;

/** The class pointer of an object that is not null. */
public final class LoadClass extends Fixed {
    public LoadClass(Node object) {
        super(IntStamp.LONG, object);
    }

    public Node object() {
        return input(0);
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public Node simplify(Graph graph) {
        RefStamp known = object().reference();
        return known.exact() ? graph.constants().classPointer(requireNonNull(known.type())) : this;
    }
}
