package tern.passes.canonical;

import java.util.ArrayDeque;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.DeadCode;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Terminator;
import tern.nodes.Deoptimize;
import tern.nodes.Guard;
import tern.nodes.If;

/**
 * Lets every node whose inputs have changed simplify itself, and tidies the control flow. Afterwards the graph holds no
 * dead code, no decided branch or guard, and no jump to a block with one predecessor.
 */
public final class Canonicalizer implements Phase {
    @Override
    public void run(Compilation compilation) {
        canonicalize(compilation.graph());
    }

    public static void canonicalize(Graph graph) {
        if (!graph.hasTouched()) {
            return;
        }
        do {
            // Values are simplified only in reachable code, where every cycle goes through a real phi.
            DeadCode.remove(graph);
            simplifyValues(graph);
        } while (foldBranches(graph) || mergeBlocks(graph));
    }

    private static void simplifyValues(Graph graph) {
        for (Node node = graph.nextTouched(); node != null; node = graph.nextTouched()) {
            if (node.userCount() == 0 && node.isRemovable()) {
                if (!DeadCode.isPermanent(node)) {
                    graph.remove(node);
                }
                continue;
            }
            graph.setPosition(node.position());
            Node better = graph.improve(node);
            if (better != node) {
                graph.replace(node, better);
            }
        }
    }

    private static boolean foldBranches(Graph graph) {
        boolean changed = false;
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            Node node = graph.node(id);
            if (node.isDead()) {
                continue;
            }
            if (node instanceof Terminator end && end.successorCount() > 1) {
                Block only = end instanceof If branch && isPointless(branch) ? branch.ifTrue() : end.decidedSuccessor();
                if (only != null) {
                    Block block = end.block();
                    graph.reopen(block);
                    graph.terminate(block, new Goto(only));
                    changed = true;
                }
            } else if (node instanceof Guard guard && Constant.is(guard.condition(), guard.expected() ? 0 : 1)) {
                Block block = guard.block();
                graph.splitAfter(guard.previous());
                graph.setPosition(guard.position());
                graph.terminate(block, new Deoptimize(guard.trap(), guard.state()));
                changed = true;
            }
        }
        return changed;
    }

    /** Both sides do nothing, and bring the same values to the same place. */
    private static boolean isPointless(If branch) {
        if (!branch.ifTrue().isEmpty()
                || !branch.ifFalse().isEmpty()
                || branch.ifTrue().end().successor(0) != branch.ifFalse().end().successor(0)) {
            return false;
        }
        for (Phi phi : branch.ifTrue().end().successor(0).phis()) {
            if (phi.valueFrom(branch.ifTrue()) != phi.valueFrom(branch.ifFalse())) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether that may have decided a branch. */
    private static boolean mergeBlocks(Graph graph) {
        boolean merged = false;
        ArrayDeque<Block> pending = new ArrayDeque<>();
        boolean[] seen = new boolean[graph.nodeLimit()];
        for (Block block = graph.entry(); block != null; block = pending.poll()) {
            while (block.end() instanceof Goto jump
                    && jump.target().predecessorCount() == 1
                    && jump.target().phis().isEmpty()) {
                graph.absorbSuccessor(block);
                merged = true;
            }
            for (int i = 0; i < block.end().successorCount(); i++) {
                Block successor = block.end().successor(i);
                if (!seen[successor.id()]) {
                    seen[successor.id()] = true;
                    pending.add(successor);
                }
            }
        }
        if (!merged) {
            return false;
        }
        simplifyValues(graph);
        return foldBranches(graph);
    }
}
