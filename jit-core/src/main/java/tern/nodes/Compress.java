package tern.nodes;

import jdk.vm.ci.hotspot.HotSpotObjectConstant;
import tern.graph.Constant;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.stamp.Kind;
import tern.stamp.Stamp;

/** A reference in the form that heap fields hold. Null stays null; the stamp says whether that can happen. */
public final class Compress extends Floating {
    public Compress(Node value) {
        super(value.reference().as(Kind.NARROW), value);
    }

    public Node value() {
        return input(0);
    }

    @Override
    public Node simplify(Graph graph) {
        if (Constant.objectOf(value()) instanceof HotSpotObjectConstant object) {
            return graph.constants().of(object.compress());
        }
        return Pi.strip(value()) instanceof Uncompress wide ? wide.value() : this;
    }

    @Override
    protected Stamp infer() {
        return value().reference().as(Kind.NARROW);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
