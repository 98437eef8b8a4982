package tern.passes.predicate;

import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.Compare;
import tern.nodes.Relation;
import tern.options.SelectPolicy;

/** Turns a branch that only picks the smaller or larger of two integers into one operation, which can be a reduction. */
public final class Extremes implements Phase {
    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        for (Block block : graph.controlFlow().blocks()) {
            Diamond diamond = Diamond.endingAt(block);
            if (diamond != null
                    && diamond.loads() == 0
                    && picksExtreme(diamond)
                    && compilation.options().select() != SelectPolicy.BRANCH) {
                compilation.remark(diamond.branch().position(), "the branch became a minimum or maximum");
                diamond.convert(graph);
            }
        }
    }

    private static boolean picksExtreme(Diamond diamond) {
        Compare test = (Compare) diamond.branch().condition();
        List<Node[]> choices = diamond.choices();
        if (choices.size() != 1
                || test.relation() != Relation.LT
                || !test.x().kind().isInteger()) {
            return false;
        }
        Node[] values = choices.getFirst();
        return (test.x() == values[0] && test.y() == values[1]) || (test.x() == values[1] && test.y() == values[0]);
    }
}
