package tern.passes.conditions;

import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.InstanceOf;
import tern.nodes.Relation;
import tern.stamp.Kind;
import tern.stamp.RefStamp;

/** Walks the dominator tree with the facts that branches and guards have established, and applies them to later ones. */
public final class ConditionElimination implements Phase {
    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        Facts facts = new Facts(graph.nodeLimit());
        List<Block> blocks = graph.controlFlow().dominatorOrder();
        int[] factsBelow = new int[blocks.size() + 1];
        for (Block block : blocks) {
            facts.forgetSince(factsBelow[block.dominatorDepth()]);
            if (block.predecessorCount() == 1 && block.predecessor(0).end() instanceof If branch) {
                facts.learn(branch.condition(), branch.ifTrue() == block, block);
            }
            for (Fixed node = block.next(), next; node != null; node = next) {
                next = node.next();
                if (node instanceof Guard || node instanceof If) {
                    visit(graph, facts, node);
                }
            }
            factsBelow[block.dominatorDepth() + 1] = facts.count();
        }
    }

    private static void visit(Graph graph, Facts facts, Fixed test) {
        Node condition = test.input(0);
        Facts.Verdict verdict = facts.decide(condition, test.block());
        if (verdict != null && test instanceof Guard guard && guard.expected() == verdict.answer()) {
            graph.replace(guard, verdict.anchor());
        } else if (verdict != null) {
            test.setInput(0, graph.constant(Kind.INT, verdict.answer() ? 1 : 0));
        } else {
            if (condition instanceof InstanceOf type
                    && !type.object().reference().nonNull()) {
                Facts.Verdict isNull = facts.decide(
                        new Compare(Relation.EQ, type.object(), graph.constant(Kind.REF, 0)), test.block());
                if (isNull != null && !isNull.answer()) {
                    graph.setPosition(test.position());
                    test.setInput(
                            0,
                            InstanceOf.of(
                                    graph,
                                    graph.unique(new Pi(type.object(), RefStamp.NON_NULL, isNull.anchor())),
                                    type.accepted()));
                }
            }
            if (test instanceof Guard guard) {
                facts.learn(condition, guard.expected(), guard);
            }
        }
    }
}
