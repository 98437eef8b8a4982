package tern.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tern.lir.Instruction;
import tern.lir.Jump;
import tern.lir.Lir;
import tern.lir.LirBlock;

/**
 * Orders allocated blocks so that the hottest edges fall through. Edges, hottest first, join blocks into chains. The
 * edge that would close a chain into a ring rotates it instead, so that the loop ends in the conditional branch that
 * most often leaves it and takes one branch an iteration. Chains keep their original order, cold ones last. Blocks
 * that only jump are left out.
 */
final class BlockLayout {
    /** A block is cold if it runs less often than this, relative to the method's entry. */
    private static final double COLD = 0.002;

    /** A loop is aligned if its back edge runs at least this often for each entry of the method. */
    private static final double HOT_LOOP = 4;

    private static final int NONE = -1;

    private final List<LirBlock> blocks;
    private final LirBlock[] destination;
    private final int[] next;
    private final int[] previous;

    /** For the first block of a chain its last one, and the reverse. */
    private final int[] otherEnd;

    private final boolean[] aligned;
    private final List<LirBlock> order = new ArrayList<>();

    private record Edge(int from, int to, double frequency) implements Comparable<Edge> {
        @Override
        public int compareTo(Edge other) {
            return Double.compare(other.frequency, frequency);
        }
    }

    BlockLayout(Lir lir) {
        blocks = lir.blocks();
        int count = blocks.size();
        destination = new LirBlock[count];
        next = new int[count];
        previous = new int[count];
        otherEnd = new int[count];
        aligned = new boolean[count];
        Arrays.fill(next, NONE);
        Arrays.fill(previous, NONE);
        for (int b = 0; b < count; b++) {
            otherEnd[b] = b;
        }
        skipEmptyBlocks();
        List<Edge> edges = edges();
        edges.sort(Comparator.naturalOrder());
        for (Edge edge : edges) {
            join(edge.from(), edge.to());
        }
        placeChains();
        alignLoops(edges);
    }

    List<LirBlock> order() {
        return order;
    }

    /** The first block with code that control reaches from {@code block}. */
    LirBlock destination(LirBlock block) {
        return destination[block.id()];
    }

    boolean isAligned(LirBlock block) {
        return aligned[block.id()];
    }

    private void skipEmptyBlocks() {
        // Forward jumps first. A backward jump is followed only to a block that stays, so an empty loop keeps one.
        for (int b = blocks.size() - 1; b >= 0; b--) {
            LirBlock block = blocks.get(b);
            LirBlock target = block;
            if (onlyJumps(block)) {
                LirBlock successor = block.successors().get(0);
                if (successor.id() > b) {
                    target = destination(successor);
                } else if (!onlyJumps(successor)) {
                    target = successor;
                }
            }
            destination[b] = target;
        }
    }

    private static boolean onlyJumps(LirBlock block) {
        return block.id() > 0 && block.instructions().get(0) instanceof Jump;
    }

    private List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (LirBlock block : blocks) {
            if (destination(block) == block) {
                for (LirBlock successor : block.successors()) {
                    edges.add(new Edge(block.id(), destination(successor).id(), frequency(block, successor)));
                }
            }
        }
        return edges;
    }

    private static double frequency(LirBlock from, LirBlock to) {
        return from.successors().size() == 1 ? from.frequency() : to.frequency();
    }

    private void join(int from, int to) {
        boolean isJumpTable = blocks.get(from).successors().size() > 2;
        if (isJumpTable || next[from] != NONE || previous[to] != NONE || isCold(from) != isCold(to)) {
            return;
        }
        if (otherEnd[from] == to) {
            rotate(to, from);
            return;
        }
        int first = otherEnd[from];
        int last = otherEnd[to];
        next[from] = to;
        previous[to] = from;
        otherEnd[first] = last;
        otherEnd[last] = first;
    }

    /** Cuts the ring from {@code first} to {@code last} after its most frequent two-way branch out of the ring. */
    private void rotate(int first, int last) {
        int best = last;
        double bestExit = exitFrequency(last, first);
        for (int b = first; b != last; b = next[b]) {
            double exit = exitFrequency(b, next[b]);
            if (exit > bestExit) {
                best = b;
                bestExit = exit;
            }
        }
        if (best != last) {
            int top = next[best];
            next[last] = first;
            previous[first] = last;
            next[best] = NONE;
            previous[top] = NONE;
            otherEnd[top] = best;
            otherEnd[best] = top;
        }
    }

    private double exitFrequency(int b, int follower) {
        List<LirBlock> successors = blocks.get(b).successors();
        if (successors.size() != 2 || blocks.get(b).instructions().getLast().handler() == Instruction.Handler.CATCH) {
            return 0;
        }
        return successors
                .get(destination(successors.get(0)).id() == follower ? 1 : 0)
                .frequency();
    }

    private boolean isCold(int block) {
        return blocks.get(block).frequency() < COLD * blocks.get(0).frequency();
    }

    private void placeChains() {
        boolean[] placed = new boolean[blocks.size()];
        double[] heat = heat();
        List<LirBlock> rare = new ArrayList<>();
        List<LirBlock> cold = new ArrayList<>();
        for (LirBlock block : blocks) {
            if (placed[block.id()] || destination(block) != block) {
                continue;
            }
            int first = block.id();
            while (previous[first] != NONE) {
                first = previous[first];
            }
            boolean isRare = true;
            for (int b = first; b != NONE; b = next[b]) {
                isRare &= blocks.get(b).frequency() < COLD * heat[b];
            }
            for (int b = first; b != NONE; b = next[b]) {
                placed[b] = true;
                (isCold(b) ? cold : isRare ? rare : order).add(blocks.get(b));
            }
        }
        order.addAll(rare);
        order.addAll(cold);
    }

    /** For each block, the highest frequency on the way to it. A hot loop's slow paths are rare only beside that. */
    private double[] heat() {
        double[] heat = new double[blocks.size()];
        for (LirBlock block : blocks) {
            heat[block.id()] = block.frequency();
            for (LirBlock predecessor : block.predecessors()) {
                heat[block.id()] = Math.max(heat[block.id()], heat[predecessor.id()]);
            }
        }
        return heat;
    }

    /** Aligns the targets of hot backward branches, unless the padding before them would run about as often. */
    private void alignLoops(List<Edge> edges) {
        int[] position = new int[blocks.size()];
        for (int i = 0; i < order.size(); i++) {
            position[order.get(i).id()] = i;
        }
        double[] backward = new double[blocks.size()];
        double[] fallThrough = new double[blocks.size()];
        for (Edge edge : edges) {
            if (position[edge.to()] <= position[edge.from()]) {
                backward[edge.to()] += edge.frequency();
            } else if (position[edge.to()] == position[edge.from()] + 1) {
                fallThrough[edge.to()] += edge.frequency();
            }
        }
        for (int b = 0; b < aligned.length; b++) {
            aligned[b] = backward[b] >= HOT_LOOP * Math.max(blocks.get(0).frequency(), fallThrough[b]);
        }
    }
}
