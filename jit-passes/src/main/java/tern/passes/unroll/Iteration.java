package tern.passes.unroll;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.graph.Substitution;
import tern.graph.Terminator;
import tern.nodes.Allocation;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Condition;
import tern.nodes.If;
import tern.nodes.Join;
import tern.nodes.MonitorEnter;
import tern.nodes.MonitorExit;
import tern.nodes.Poll;
import tern.passes.loop.CountedLoop;
import tern.passes.loop.SimpleLoop;

/** The body of a loop without inner cycles, as something to copy. */
final class Iteration {
    private static final double RARE = 0.02;

    private final SimpleLoop loop;
    private final Graph graph;
    private final Set<Node> varying = new HashSet<>();
    private int size;
    private boolean cheap = true;

    Iteration(SimpleLoop loop) {
        this.loop = loop;
        graph = loop.graph();
        for (Block block : loop.loop().blocks()) {
            for (Fixed node = block.next(); node != null && cheap; node = node.next()) {
                cheap = !(node instanceof Call
                        || node instanceof Allocation
                        || node instanceof MonitorEnter
                        || node instanceof MonitorExit);
                size += node instanceof Goto || node instanceof Poll ? 0 : 1;
                // Copies of a branch that goes both ways only crowd the predictor.
                cheap &= !(node instanceof Terminator end) || isOneSided(end);
                collectInputs(node);
            }
            for (Phi phi : block.phis()) {
                collectInputs(phi);
            }
        }
        for (Node node : varying) {
            size += FrameState.isPart(node) || node instanceof Pi || node instanceof Condition ? 0 : 1;
        }
    }

    private boolean isOneSided(Terminator end) {
        int taken = 0;
        for (int i = 0; i < end.successorCount(); i++) {
            taken += loop.loop().contains(end.successor(i)) && end.probability(i) > RARE ? 1 : 0;
        }
        return taken <= 1;
    }

    private void collectInputs(Node node) {
        for (int i = 0; i < node.inputCount(); i++) {
            loop.collectVarying(node.optionalInput(i), varying);
        }
    }

    int size() {
        return size;
    }

    /** Whether the body nearly always takes one path, and neither calls nor lowers to something that does. */
    boolean isCheap() {
        return cheap;
    }

    /** Whether an iteration that takes another exit than the counter's can be started over. */
    boolean leavesOnlyBeforeEffects(If counterTest) {
        Set<Block> afterEffect = new HashSet<>();
        for (Block block : loop.loop().blocks()) {
            boolean effect = block != loop.header() && !Collections.disjoint(afterEffect, block.predecessors());
            for (Fixed node = block.next(); node != null; node = node.next()) {
                effect |= node.killed() != null;
            }
            for (int i = 0; effect && i < block.end().successorCount(); i++) {
                afterEffect.add(block);
                if (block.end() != counterTest
                        && !loop.loop().contains(block.end().successor(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Emits an iteration that is known to pass the counter's test, and returns the values of the header's phis after it.
     * An early exit goes to {@code redo} with the values from before.
     */
    Node[] emit(Builder b, CountedLoop counted, Node[] values, Join redo) {
        Substitution copies = new Substitution(graph, varying);
        List<Phi> phis = loop.header().phis();
        for (int i = 0; i < values.length; i++) {
            copies.put(phis.get(i), values[i]);
        }
        copies.put(loop.header(), b.suspend());
        for (Block block : loop.loop().blocks().subList(1, loop.loop().blocks().size())) {
            Block twin = graph.newBlock();
            copies.put(block, twin);
            for (Phi phi : block.phis()) {
                copies.put(phi, graph.newPhi(twin, phi.stamp()));
            }
        }
        for (Block block : loop.loop().blocks()) {
            b.moveTo((Block) copies.apply(block));
            for (Fixed node = requireNonNull(block.next()); node != block.end(); node = requireNonNull(node.next())) {
                if (!(node instanceof Poll)) {
                    copies.put(node, b.append(copies.copyOf(node)));
                }
            }
            if (block.end() == counted.test()) {
                b.end(new Goto((Block) copies.apply(counted.body())));
            } else if (block != loop.latch()) {
                copyEnd(b, block, copies, values, redo);
            }
        }
        b.moveTo((Block) copies.apply(loop.latch()));
        Node[] next = new Node[values.length];
        for (int i = 0; i < next.length; i++) {
            next[i] = copies.apply(phis.get(i).valueFrom(loop.latch()));
        }
        return next;
    }

    private void copyEnd(Builder b, Block block, Substitution copies, Node[] values, Join redo) {
        Terminator end = (Terminator) copies.copyOf(block.end());
        List<Block> exits = new ArrayList<>();
        for (int i = 0; i < end.successorCount(); i++) {
            Block successor = end.successor(i);
            if (loop.loop().contains(successor)) {
                end.setSuccessor(i, (Block) copies.apply(successor));
                for (Phi phi : successor.phis()) {
                    ((Phi) copies.apply(phi)).addValue(copies.apply(phi.valueFrom(block)));
                }
            } else {
                exits.add(graph.newBlock());
                end.setSuccessor(i, exits.getLast());
            }
        }
        b.end(end);
        for (Block exit : exits) {
            b.moveTo(exit);
            redo.jump(values);
        }
    }
}
