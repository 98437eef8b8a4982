package tern.passes.unroll;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.Poll;
import tern.passes.loop.CountedLoop;
import tern.passes.loop.Induction;
import tern.passes.loop.SimpleLoop;

/**
 * Puts a copy in front of a small, long-running counted loop that tests its counter once per several iterations and
 * polls once per strip. The original runs what is left, and redoes an iteration that wants to leave early, so no value
 * flows from the copy to the code after the loop.
 */
public final class LoopUnrolling implements Phase {
    private static final double MIN_ITERATIONS = 12;
    /** In nodes that compute something. In a larger body the test and the poll hardly count. */
    private static final int MAX_BODY = 48;

    private static final int UNROLLED_SIZE = 56;
    private static final int MAX_COPIES = 4;
    /** Iterations between two polls. */
    private static final int STRIP = 2048;

    @Override
    public void run(Compilation compilation) {
        for (Loop loop : compilation.graph().controlFlow().loops()) {
            SimpleLoop simple = loop.iterations() >= MIN_ITERATIONS ? SimpleLoop.of(compilation, loop) : null;
            if (simple == null || !simple.hasAcyclicBody()) {
                continue;
            }
            compilation.graph().setPosition(simple.position());
            Iteration iteration = new Iteration(simple);
            CountedLoop counted = iteration.size() <= MAX_BODY && iteration.isCheap() ? CountedLoop.of(simple) : null;
            int counter =
                    counted == null || !iteration.leavesOnlyBeforeEffects(counted.test()) ? -1 : findCounter(simple);
            if (counted != null && counter >= 0) {
                int copies = Integer.highestOneBit(Math.clamp(UNROLLED_SIZE / iteration.size(), 1, MAX_COPIES));
                unroll(counted, iteration, counter, copies);
                compilation.remark(
                        simple.position(), "unrolled " + copies + " times, with a poll every " + STRIP + " iterations");
            }
        }
    }

    /** The index of a header phi that changes by a constant. */
    private static int findCounter(SimpleLoop loop) {
        List<Phi> phis = loop.header().phis();
        for (int i = 0; i < phis.size(); i++) {
            if (Induction.of(loop, phis.get(i)) instanceof Induction induction && induction.step() != 0) {
                return i;
            }
        }
        return -1;
    }

    private static void unroll(CountedLoop counted, Iteration iteration, int counter, int copies) {
        SimpleLoop loop = counted.loop();
        List<Phi> phis = loop.header().phis();
        long step = requireNonNull(Induction.of(loop, phis.get(counter))).step();
        Builder b = new Builder(loop.graph());
        Block start = loop.graph().newBlock();
        b.moveTo(start);
        Node[] initial = loop.entryValues();
        Join original = new Join(b);
        Node total = b.and(counted.trips(b), -copies);
        original.jumpIf(b.isZero(total), 1 - Builder.OFTEN, initial);

        Node[] withTotal = Arrays.copyOf(initial, initial.length + 1);
        withTotal[initial.length] = total;
        Join nextStrip = new Join(b);
        Node[] atStrip = inheritStamps(nextStrip.bindLoop(withTotal), phis);
        Node count = b.binary(BinaryOp.MIN, atStrip[initial.length], STRIP);
        Node stop = b.add(atStrip[counter], b.binary(BinaryOp.MUL, b.cast(atStrip[counter].kind(), count), step));
        Join repeat = new Join(b);
        Node[] values = inheritStamps(repeat.bindLoop(Arrays.copyOf(atStrip, initial.length)), phis);
        for (int copy = 0; copy < copies; copy++) {
            values = iteration.emit(b, counted, values, original);
        }
        repeat.jumpIf(
                b.not(b.equal(values[counter], stop)), 1 - copies / loop.loop().iterations(), values);

        Node left = b.subtract(atStrip[initial.length], count);
        original.jumpIf(b.isZero(left), Builder.OFTEN, values);
        b.append(new Poll(loop.stateWith(values)));
        Node[] next = Arrays.copyOf(values, initial.length + 1);
        next[initial.length] = left;
        nextStrip.jump(next);
        counted.continueAfter(start, b, original.bind());
    }

    /** The copies take just the values that the original's phis would. */
    private static Node[] inheritStamps(Node[] copies, List<Phi> originals) {
        for (int i = 0; i < originals.size(); i++) {
            copies[i].narrowStamp(originals.get(i).stamp());
        }
        return copies;
    }
}
