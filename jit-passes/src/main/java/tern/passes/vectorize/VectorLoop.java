package tern.passes.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.Poll;
import tern.nodes.WriteBack;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;

/**
 * Builds the control flow around a vectorized body: strips of unrolled vectors with a poll after each, then single
 * vectors, the last of them masked where the CPU allows. Progress is the number of iterations done, as a long, followed
 * by the scalar value of each carried phi.
 */
final class VectorLoop {
    /** Iterations between two polls. A multiple of every unrolled length. */
    private static final int STRIP = 1 << 14;
    /** Unrolling hides the latency of accumulators, and the cost of the loop itself. */
    private static final int UNROLLED_SIZE = 48;

    private static final int MAX_COPIES = 4;
    private static final int MIN_MASKED_TRIPS = 6;

    private final LoopBody body;
    private final SimpleLoop loop;
    private final Graph graph;
    private final Builder b;
    private final Lanes lanes;
    private final Join scalarLoop;
    private final int copies;
    private final boolean maskedTail;

    VectorLoop(LoopBody body, Lanes lanes) {
        this.body = body;
        this.lanes = lanes;
        loop = body.loop;
        graph = loop.graph();
        b = new Builder(graph);
        scalarLoop = new Join(b);
        boolean unrolls = body.canUnroll() && loop.loop().iterations() > lanes.count * MAX_COPIES;
        copies = unrolls ? Integer.highestOneBit(Math.clamp(UNROLLED_SIZE / (body.size() + 1), 1, MAX_COPIES)) : 1;
        maskedTail = body.canMaskTail(lanes);
    }

    /** Returns the obstacle, or null if the vector loop is now in place. Nothing is linked in until it is complete. */
    @Nullable
    String build() {
        Block start = graph.newBlock();
        b.moveTo(start);
        Node[] progress = new Node[1 + body.carried.size()];
        progress[0] = b.longConstant(0);
        for (int i = 1; i < progress.length; i++) {
            progress[i] = body.carried.get(i - 1).phi().valueFrom(loop.preheader());
        }
        Node total = b.binary(BinaryOp.MIN, body.counted().trips(b), Integer.MAX_VALUE);
        scalarLoop.jumpIf(
                b.less(total, b.longConstant(maskedTail ? MIN_MASKED_TRIPS : lanes.count)),
                1 - Builder.OFTEN,
                progress);
        if (!Overlaps.leaveIfHarmful(b, body, lanes.count, scalarLoop, progress)) {
            return "an iteration accesses an element that a recent one has written";
        }
        progress = strips(progress, total);
        if (maskedTail || copies > 1) {
            Node end = maskedTail ? total : b.and(total, -lanes.count);
            scalarLoop.jumpIf(b.not(b.less(progress[0], end)), 1 - Builder.OFTEN, progress);
            progress = vectors(progress, end, 1, maskedTail, 0.5);
        }
        scalarLoop.jump(progress);
        progress = scalarLoop.bind();
        if (lanes.obstacle() == null) {
            body.counted().continueAfter(start, b, phiValues(progress));
        }
        return lanes.obstacle();
    }

    private Node[] strips(Node[] initial, Node total) {
        Node last = b.and(total, (long) -lanes.count * copies);
        Join finished = new Join(b);
        finished.jumpIf(b.isZero(last), 1 - Builder.OFTEN, initial);
        Join nextStrip = new Join(b);
        Node[] before = nextStrip.bindLoop(initial);
        double repeats = 1 - 1 / Math.max(4, loop.loop().iterations() / (lanes.count * copies));
        Node[] after = vectors(before, b.binary(BinaryOp.MIN, b.add(before[0], STRIP), last), copies, false, repeats);
        finished.jumpIf(b.equal(after[0], last), Builder.OFTEN, after);
        b.append(new Poll(loop.stateWith(phiValues(after))));
        nextStrip.jump(after);
        return finished.bind();
    }

    /** A loop that runs at least once, up to iteration {@code end}. */
    private Node[] vectors(Node[] progress, Node end, int unrolled, boolean masked, double repeats) {
        int carried = body.carried.size();
        Node[] initial = new Node[1 + unrolled * carried];
        initial[0] = progress[0];
        for (int i = 1; i < initial.length; i++) {
            initial[i] = body.carried.get((i - 1) % carried).enter(lanes, progress[1 + (i - 1) % carried]);
        }
        Join repeat = new Join(b);
        Join leave = new Join(b);
        Node[] before = repeat.bindLoop(initial);
        Node[] after = before.clone();
        Node active = masked
                ? lanes.first(b.cast(Kind.INT, b.binary(BinaryOp.MIN, b.subtract(end, before[0]), lanes.count)))
                : null;
        for (int copy = 0; copy < unrolled; copy++) {
            int at = 1 + copy * carried;
            Node[] updated = new PredicatedBody(body, b, lanes, before[0], copy * lanes.count, active)
                    .emit(Arrays.copyOfRange(before, at, at + carried), leave);
            System.arraycopy(updated, 0, after, at, carried);
        }
        after[0] = b.add(before[0], (long) unrolled * lanes.count);
        repeat.jumpIf(b.less(after[0], end), repeats, after);
        Block finished = b.suspend();
        leave.bind();
        scalarLoop.jump(combine(progress, before[0], before));
        b.moveTo(finished);
        return combine(progress, end, after);
    }

    /** Folds the accumulators into the phis' scalar values, and brings the cells that these stand for up to date. */
    private Node[] combine(Node[] progress, Node done, Node[] accumulators) {
        Node[] combined = progress.clone();
        combined[0] = done;
        int carried = body.carried.size();
        for (int i = 1; i <= carried; i++) {
            List<Node> ofCopies = new ArrayList<>();
            for (int at = i; at < accumulators.length; at += carried) {
                ofCopies.add(accumulators[at]);
            }
            combined[i] = body.carried.get(i - 1).leave(b, lanes, progress[i], ofCopies);
        }
        for (int i = 0; i < body.writeBacks.size() && b.isOpen(); i++) {
            WriteBack cell = body.writeBacks.get(i);
            Phi phi = requireNonNull(body.phiOf(cell));
            Node previous = valueOf(phi, progress);
            Node value = valueOf(phi, combined);
            b.append(new WriteBack(
                    cell.location(),
                    cell.type(),
                    cell.address(),
                    previous,
                    value,
                    b.binary(BinaryOp.XOR, value, previous)));
        }
        return combined;
    }

    private Node valueOf(Phi phi, Node[] progress) {
        for (int i = 0; i < body.carried.size(); i++) {
            if (body.carried.get(i).phi() == phi) {
                return progress[1 + i];
            }
        }
        return Widening.valueAt(b, requireNonNull(body.inductions.get(phi)), progress[0]);
    }

    private Node[] phiValues(Node[] progress) {
        Node[] values = new Node[loop.header().phis().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = valueOf(loop.header().phis().get(i), progress);
        }
        return values;
    }

    @Override
    public String toString() {
        return copies + " x " + lanes.count + " lanes and a " + (maskedTail ? "masked" : "scalar") + " tail";
    }
}
