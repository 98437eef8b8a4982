package tern.passes.predicate;

import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Floating;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.If;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.passes.canonical.Canonicalizer;

/** Turns a diamond with pure arms into selects, where that should cost less than the branch's mispredictions. */
public final class IfConversion implements Phase {
    /** In simple operations, of which a CPU runs several per cycle. */
    private static final double MISPREDICTION = 40;
    /** What a select costs beyond its instruction: it waits for a condition that a branch would have guessed. */
    private static final double SELECT = 2;

    private static final int SLOW_OPERATION = 40;
    private static final int MAX_DEPTH = 5;
    private static final int MAX_ROUNDS = 3;

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            changed = false;
            for (Block block : graph.controlFlow().blocks()) {
                if (block.end() instanceof If branch
                        && branch.condition() instanceof Compare
                        && isPureDiamond(branch)
                        && pays(branch)) {
                    compilation.remark(branch.position(), "the branch became a select");
                    convert(graph, branch);
                    changed = true;
                }
            }
            Canonicalizer.canonicalize(graph);
        }
    }

    private static boolean isPureDiamond(If branch) {
        return branch.ifTrue().isEmpty()
                && branch.ifFalse().isEmpty()
                && mergeOf(branch) == branch.ifFalse().end().successor(0);
    }

    private static Block mergeOf(If branch) {
        return branch.ifTrue().end().successor(0);
    }

    private static boolean pays(If branch) {
        double taken = branch.probability(0);
        double cost = 0;
        for (Phi phi : mergeOf(branch).phis()) {
            Node ifTrue = phi.valueFrom(branch.ifTrue());
            Node ifFalse = phi.valueFrom(branch.ifFalse());
            if (ifTrue != ifFalse && !isExtreme((Compare) branch.condition(), ifTrue, ifFalse)) {
                cost += (phi.kind().isFloating() ? 2 : 1) * SELECT
                        + (1 - taken) * privateWork(ifTrue, 0)
                        + taken * privateWork(ifFalse, 0);
            }
        }
        return cost <= MISPREDICTION * Math.min(taken, 1 - taken)
                && !anchorsAnything(branch.ifTrue())
                && !anchorsAnything(branch.ifFalse());
    }

    /** A minimum or maximum is cheap, and as one operation it can be a vector reduction. */
    private static boolean isExtreme(Compare test, Node a, Node b) {
        return test.relation() == Relation.LT
                && a.kind().isInteger()
                && ((test.x() == a && test.y() == b) || (test.x() == b && test.y() == a));
    }

    /** A pi of an arm may feed a phi, where the select can do without it. Anything else must stay in its arm. */
    private static boolean anchorsAnything(Block arm) {
        for (int i = 0; i < arm.userCount(); i++) {
            for (int j = 0; j < arm.user(i).userCount(); j++) {
                if (!(arm.user(i).user(j) instanceof Phi)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The operations that only this value needs. */
    private static int privateWork(Node value, int depth) {
        if (!(value instanceof Floating) || value instanceof Phi || value.inputCount() == 0 || value.userCount() > 1) {
            return 0;
        }
        if (depth == MAX_DEPTH
                || (value instanceof Binary binary && binary.op() == BinaryOp.DIV)
                || (value instanceof Unary unary && unary.op() == UnaryOp.SQRT)) {
            return SLOW_OPERATION;
        }
        int work = value instanceof Pi ? 0 : 1;
        for (int i = 0; i < value.inputCount(); i++) {
            work += privateWork(value.input(i), depth + 1);
        }
        return work;
    }

    /** Gives both edges the same values; canonicalization then removes the branch. */
    private static void convert(Graph graph, If branch) {
        Block merge = mergeOf(branch);
        graph.setPosition(branch.position());
        int trueEdge = merge.predecessors().indexOf(branch.ifTrue());
        int falseEdge = merge.predecessors().indexOf(branch.ifFalse());
        for (Phi phi : merge.phis()) {
            Node ifTrue = phi.value(trueEdge);
            Node ifFalse = phi.value(falseEdge);
            if (ifTrue != ifFalse) {
                Node select = graph.unique(
                        new Select(branch.condition(), Pi.strip(ifTrue), Pi.strip(ifFalse), branch.probability(0)));
                select = graph.unique(new Pi(select, ifTrue.stamp().union(ifFalse.stamp()), branch.block()));
                phi.setValue(trueEdge, select);
                phi.setValue(falseEdge, select);
            }
        }
    }
}
