package tern.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Removes the blocks that cannot be reached and the values that no effect needs, cycles of phis included. */
public final class DeadCode {
    private final Graph graph;
    private final boolean[] live;
    private final ArrayDeque<Node> pending = new ArrayDeque<>();

    private DeadCode(Graph graph) {
        this.graph = graph;
        this.live = new boolean[graph.nodeLimit()];
    }

    public static void remove(Graph graph) {
        DeadCode pass = new DeadCode(graph);
        List<Block> blocks = pass.markBlocks();
        pass.markValues(blocks);
        pass.sweep(blocks);
    }

    private List<Block> markBlocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(graph.entry());
        mark(graph.entry());
        for (int next = 0; next < blocks.size(); next++) {
            Terminator end = blocks.get(next).end();
            for (int i = 0; i < end.successorCount(); i++) {
                if (mark(end.successor(i))) {
                    blocks.add(end.successor(i));
                }
            }
        }
        for (Block block : blocks) {
            for (int i = block.predecessorCount() - 1; i >= 0; i--) {
                if (!live[block.predecessor(i).id()]) {
                    block.removePredecessor(i);
                }
            }
        }
        return blocks;
    }

    private void markValues(List<Block> blocks) {
        for (Block block : blocks) {
            for (Fixed node = block.next; node != null; node = node.next) {
                if (!node.isRemovable()) {
                    mark(node);
                }
            }
        }
        for (Node node = pending.pollLast(); node != null; node = pending.pollLast()) {
            for (int i = 0; i < node.inputCount(); i++) {
                Node input = node.optionalInput(i);
                if (input != null) {
                    mark(input);
                }
            }
        }
    }

    private boolean mark(Node node) {
        if (live[node.id()]) {
            return false;
        }
        live[node.id()] = true;
        pending.add(node);
        return true;
    }

    private void sweep(List<Block> blocks) {
        boolean swept = false;
        for (int id = 0; id < live.length; id++) {
            Node node = graph.node(id);
            if (!live[id] && !node.isDead() && !isPermanent(node)) {
                node.markDead();
                swept = true;
            }
        }
        if (!swept) {
            return;
        }
        for (int id = 0; id < live.length; id++) {
            if (!graph.node(id).isDead()) {
                graph.node(id).forgetDeadUsers();
            }
        }
        for (Block block : blocks) {
            for (int i = block.phis.size() - 1; i >= 0; i--) {
                if (block.phis.get(i).isDead()) {
                    block.phis.remove(i);
                }
            }
            for (Fixed node = block.last; node != block; ) {
                Fixed before = node.previous();
                if (node.isDead()) {
                    node.unlink();
                }
                node = before;
            }
        }
    }

    /** Whether the graph's own tables refer to a node, so that it outlives its users. */
    public static boolean isPermanent(Node node) {
        return node instanceof Constant || node instanceof FrameArea;
    }
}
