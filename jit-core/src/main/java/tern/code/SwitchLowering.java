package tern.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tern.code.SwitchPlan.Case;
import tern.graph.Block;
import tern.lir.Instruction;
import tern.lir.Jump;
import tern.lir.LirBlock;
import tern.nodes.Switch;

/** Builds the blocks that carry out a {@link SwitchPlan}. */
final class SwitchLowering {
    /** Added to every probability, so that the cases that never ran are searched evenly. */
    private static final double UNSEEN = 1e-7;

    private final Selector selector;
    private final Switch node;
    private final LirBlock[] successors;
    private final int key;
    private final Map<Block, Integer> successorIndexes = new HashMap<>();

    SwitchLowering(Selector selector, Switch node, LirBlock[] successors) {
        this.selector = selector;
        this.node = node;
        this.successors = successors;
        this.key = selector.value(node.value());
        for (int i = 0; i < successors.length; i++) {
            successorIndexes.put(node.successor(i), i);
        }
    }

    void lower(LirBlock block) {
        // The key's range saves tests, but it must not leave a successor without an edge.
        List<Case> cases =
                cases(node.value().range().low(), node.value().range().high());
        BitSet reached = new BitSet();
        for (Case each : cases) {
            reached.set(each.successor());
        }
        if (reached.cardinality() < successors.length) {
            cases = cases(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        build(SwitchPlan.of(cases), block);
    }

    private List<Case> cases(long min, long max) {
        List<Case> cases = new ArrayList<>();
        int gaps = 2;
        for (int i = 1; i < node.keyCount(); i++) {
            gaps += node.key(i) - 1 == node.key(i - 1) ? 0 : 1;
        }
        double gapProbability = node.defaultProbability() / gaps + UNSEEN;
        long next = min;
        for (int i = 0; i < node.keyCount(); i++) {
            int value = node.key(i);
            if (value >= min && value <= max) {
                if (value > next) {
                    cases.add(new Case((int) next, value - 1, 0, gapProbability));
                }
                int successor = Objects.requireNonNull(successorIndexes.get(node.keySuccessor(i)));
                cases.add(new Case(value, value, successor, node.keyProbability(i) + UNSEEN));
                next = value + 1L;
            }
        }
        if (next <= max) {
            cases.add(new Case((int) next, (int) max, 0, gapProbability));
        }
        return cases;
    }

    private void build(SwitchPlan plan, LirBlock block) {
        if (plan instanceof SwitchPlan.Test test) {
            end(block, selector.branchOnKey(key, test.low(), test.high()));
            build(test.inside(), branch(block, test.inside().probability()));
            build(test.outside(), branch(block, test.outside().probability()));
        } else if (plan instanceof SwitchPlan.Table table) {
            buildTable(table.cases(), block);
        } else {
            leave(block, ((Case) plan).successor());
        }
    }

    private void buildTable(List<Case> cases, LirBlock block) {
        double[] probabilities = new double[successors.length];
        for (Case each : cases) {
            probabilities[each.successor()] += each.probability();
        }
        int[] edges = new int[successors.length];
        for (int i = 0; i < successors.length; i++) {
            if (probabilities[i] > 0) {
                edges[i] = block.successors().size();
                leave(branch(block, probabilities[i]), i);
            }
        }
        int low = cases.getFirst().low();
        int[] entries = new int[cases.getLast().high() - low + 1];
        for (Case each : cases) {
            Arrays.fill(entries, each.low() - low, each.high() - low + 1, edges[each.successor()]);
        }
        end(block, selector.jumpTable(key, low, entries));
    }

    private LirBlock branch(LirBlock from, double probability) {
        LirBlock block = new LirBlock(node.block().frequency() * probability);
        selector.lir().add(block);
        from.linkTo(block);
        return block;
    }

    private void leave(LirBlock block, int successor) {
        end(block, new Jump());
        block.linkTo(successors[successor]);
    }

    private void end(LirBlock block, Instruction last) {
        last.setPosition(node.position());
        block.instructions().add(last);
    }
}
