package tern.passes.select;

import java.util.ArrayList;
import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Graph;
import tern.nodes.If;
import tern.options.SelectPolicy;
import tern.passes.canonical.Canonicalizer;
import tern.passes.predicate.Diamond;

/**
 * Converts the diamonds whose selects cost less than their branch's mispredictions, inner ones first.
 *
 * <p>The profile says how often a branch is taken, not whether the CPU can foresee it: sorted and random data both say
 * half. A select that a hot loop's next iteration must wait for loses badly against a predicted branch, so there the
 * first compilation observes the outcomes for a while and then asks for a second.
 */
public final class SelectOrBranch implements Phase {
    private static final int MAX_ROUNDS = 4;

    private final Observations observations = new Observations();

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        SelectPolicy policy = compilation.options().select();
        if (policy == SelectPolicy.BRANCH || compilation.options().disabled().contains(Diamond.PHASE_ID)) {
            return;
        }
        Observer observer = new Observer(compilation, observations);
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            List<Diamond> chosen = new ArrayList<>();
            for (Block block : graph.controlFlow().blocks()) {
                Diamond diamond = Diamond.endingAt(block);
                if (diamond != null && (policy == SelectPolicy.SELECT || selectsPay(compilation, diamond, observer))) {
                    chosen.add(diamond);
                }
            }
            for (Diamond diamond : chosen) {
                diamond.convert(graph);
            }
            changed = !chosen.isEmpty();
            Canonicalizer.canonicalize(graph);
        }
    }

    private static boolean selectsPay(Compilation compilation, Diamond diamond, Observer observer) {
        If branch = diamond.branch();
        // Right for independent outcomes, and no predictor does worse.
        double missRate = Math.min(branch.probability(0), branch.probability(1));
        double selects = SelectCosts.ofSelects(diamond);
        if (selects <= SelectCosts.ofBranch(missRate) && SelectCosts.delaysNextIteration(diamond)) {
            missRate = Math.min(missRate, observer.missRate(branch));
        }
        boolean pays = selects <= SelectCosts.ofBranch(missRate);
        if (compilation.wantsRemarks()) {
            compilation.remark(
                    branch.position(),
                    (pays ? "the branch became selects" : "the branch stays") + ": it costs "
                            + Math.round(SelectCosts.ofBranch(missRate)) + " when " + Math.round(100 * missRate)
                            + "% are mispredicted, and the selects cost " + Math.round(selects));
        }
        return pays;
    }
}
