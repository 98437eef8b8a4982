package tern.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The order, dominators, natural loops and frequencies of a graph's blocks, all of which must be reachable.
 *
 * <p>Irreducible cycles are allowed. They are not {@link Loop}s, so loop phases leave them alone; an analysis that walks
 * the blocks in order meets them as a predecessor that it has not seen yet.
 */
public final class ControlFlow {
    /** Keeps a loop that was never seen to end from making everything else look infinitely cold. */
    private static final double MAX_ITERATIONS = 10_000;

    private static final double MIN_FREQUENCY = 1e-30;
    private static final int UNORDERED = -1;

    private final List<Block> blocks = new ArrayList<>();
    private final List<Loop> loops = new ArrayList<>();
    private final Block[] dominatorOrder;
    private boolean irreducible;

    ControlFlow(Graph graph) {
        order(graph);
        findDominators();
        dominatorOrder = new Block[blocks.size()];
        numberDominatorTree();
        findLoops();
        for (Loop loop : loops) {
            loop.iterations = Math.min(MAX_ITERATIONS, 1 / Math.max(0, 1 - spreadFrequency(loop.blocks)));
        }
        spreadFrequency(blocks);
    }

    /** In reverse postorder. */
    public List<Block> blocks() {
        return blocks;
    }

    /** In a preorder of the dominator tree, with siblings in reverse postorder. */
    public List<Block> dominatorOrder() {
        return Arrays.asList(dominatorOrder);
    }

    /** Each loop comes before the loops around it. */
    public List<Loop> loops() {
        return loops;
    }

    public boolean isIrreducible() {
        return irreducible;
    }

    public static Block commonDominator(Block a, Block b) {
        Block common = a;
        while (!common.dominates(b)) {
            common = requireNonNull(common.dominator);
        }
        return common;
    }

    private void order(Graph graph) {
        int[] edgesTried = new int[graph.nodeLimit()];
        ArrayDeque<Block> path = new ArrayDeque<>();
        path.push(graph.entry());
        edgesTried[graph.entry().id()] = 1;
        while (!path.isEmpty()) {
            Block block = path.element();
            int edge = block.end().successorCount() - edgesTried[block.id()]++;
            if (edge < 0) {
                blocks.add(path.pop());
            } else if (edgesTried[block.end().successor(edge).id()] == 0) {
                path.push(block.end().successor(edge));
                edgesTried[path.element().id()] = 1;
            }
        }
        Collections.reverse(blocks);
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            block.index = i;
            block.dominator = null;
            block.dominatorDepth = i == 0 ? 0 : UNORDERED;
            block.subtreeSize = 1;
            block.loop = null;
        }
    }

    /** The iterative algorithm of Cooper, Harvey and Kennedy. */
    private void findDominators() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 1; i < blocks.size(); i++) {
                Block block = blocks.get(i);
                Block common = null;
                for (int p = 0; p < block.predecessorCount(); p++) {
                    Block predecessor = block.predecessor(p);
                    if (predecessor.dominatorDepth != UNORDERED) {
                        common = common == null ? predecessor : meet(common, predecessor);
                    }
                }
                changed |= common != block.dominator;
                block.dominator = common;
                block.dominatorDepth = requireNonNull(common).dominatorDepth + 1;
            }
        }
    }

    private static Block meet(Block first, Block second) {
        Block a = first;
        Block b = second;
        while (a != b) {
            if (a.index > b.index) {
                a = requireNonNull(a.dominator);
            } else {
                b = requireNonNull(b.dominator);
            }
        }
        return a;
    }

    private void numberDominatorTree() {
        for (int i = blocks.size() - 1; i > 0; i--) {
            requireNonNull(blocks.get(i).dominator).subtreeSize += blocks.get(i).subtreeSize;
        }
        int[] nextChild = new int[blocks.size()];
        for (Block block : blocks) {
            Block parent = block.dominator;
            block.subtreeStart = parent == null ? 0 : nextChild[parent.index];
            if (parent != null) {
                nextChild[parent.index] += block.subtreeSize;
            }
            nextChild[block.index] = block.subtreeStart + 1;
            dominatorOrder[block.subtreeStart] = block;
        }
    }

    private void findLoops() {
        ArrayDeque<Block> pending = new ArrayDeque<>();
        for (int i = blocks.size() - 1; i > 0; i--) {
            Block header = blocks.get(i);
            for (int p = 0; p < header.predecessorCount(); p++) {
                Block predecessor = header.predecessor(p);
                if (header.dominates(predecessor)) {
                    pending.add(predecessor);
                } else {
                    irreducible |= predecessor.index > i;
                }
            }
            if (!pending.isEmpty()) {
                collectLoop(header, pending);
            }
        }
        for (Loop loop : loops.reversed()) {
            loop.depth = loop.parent == null ? 1 : loop.parent.depth + 1;
        }
        for (Block block : blocks) {
            for (Loop loop = block.loop; loop != null; loop = loop.parent) {
                loop.blocks.add(block);
            }
        }
    }

    /** Walks back from the latches. Inner loops are already known, and are crossed in one step. */
    private void collectLoop(Block header, ArrayDeque<Block> pending) {
        Loop loop = new Loop(header);
        loops.add(loop);
        header.loop = loop;
        for (Block block = pending.poll(); block != null; block = pending.poll()) {
            Loop inner = block.loop;
            if (inner == null) {
                block.loop = loop;
                pending.addAll(block.predecessors);
                continue;
            }
            while (inner.parent != null) {
                inner = inner.parent;
            }
            if (inner != loop) {
                inner.parent = loop;
                loop.innermost = false;
                pending.addAll(inner.header().predecessors);
            }
        }
    }

    /** Sets frequencies relative to the region's first block, and returns the share that comes back to it. */
    private static double spreadFrequency(List<Block> region) {
        Block first = region.getFirst();
        first.frequency = 1;
        for (int i = 1; i < region.size(); i++) {
            Block block = region.get(i);
            double sum = 0;
            for (int p = 0; p < block.predecessorCount(); p++) {
                Block predecessor = block.predecessor(p);
                sum += predecessor.index < block.index
                        ? predecessor.frequency * probability(predecessor.end(), block)
                        : 0;
            }
            block.frequency =
                    Math.max(MIN_FREQUENCY, block.isLoopHeader() ? sum * requireNonNull(block.loop).iterations : sum);
        }
        double back = 0;
        for (Block predecessor : first.predecessors) {
            back += first.dominates(predecessor) ? predecessor.frequency : 0;
        }
        return back;
    }

    private static double probability(Terminator end, Block successor) {
        int edge = 0;
        while (end.successor(edge) != successor) {
            edge++;
        }
        return end.probability(edge);
    }
}
