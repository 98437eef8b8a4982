package tern.passes.vectorize;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tern.graph.Block;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.Binary;
import tern.nodes.If;
import tern.nodes.Select;
import tern.passes.loop.SimpleLoop;
import tern.passes.predicate.Diamond;

/**
 * Rewrites, for as long as the vectorizer looks at a loop, each branch that only picks the smaller or larger of two
 * integers as one operation, which can be a reduction. The scalar loop gets its branches back: there they are often
 * the faster form.
 */
final class Extremes {
    private record Change(Phi phi, int edge, Node original) {}

    private final Set<If> branches = new HashSet<>();
    private final List<Change> changes = new ArrayList<>();

    Extremes(SimpleLoop loop) {
        for (Block block : loop.loop().blocks()) {
            Diamond diamond = Diamond.endingAt(block);
            if (diamond != null
                    && diamond.branch().ifTrue().isEmpty()
                    && diamond.branch().ifFalse().isEmpty()
                    && diamond.merge() != loop.header()
                    && diamond.choices().size() == 1) {
                rewrite(loop.graph(), diamond);
            }
        }
    }

    /** The branches that decide nothing for now. */
    Set<If> branches() {
        return branches;
    }

    void restore() {
        for (Change change : changes) {
            change.phi.setValue(change.edge, change.original);
        }
    }

    private void rewrite(Graph graph, Diamond diamond) {
        If branch = diamond.branch();
        Node[] values = diamond.choices().getFirst();
        if (!(Select.of(graph, branch.condition(), values[0], values[1]) instanceof Binary extreme)) {
            return;
        }
        branches.add(branch);
        for (Phi phi : diamond.merge().phis()) {
            if (phi.valueFrom(branch.ifTrue()) != phi.valueFrom(branch.ifFalse())) {
                for (Block arm : List.of(branch.ifTrue(), branch.ifFalse())) {
                    int edge = diamond.merge().predecessors().indexOf(arm);
                    changes.add(new Change(phi, edge, phi.value(edge)));
                    phi.setValue(edge, extreme);
                }
            }
        }
    }
}
