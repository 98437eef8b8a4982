package tern.passes.loop;

import java.util.ArrayList;
import java.util.List;
import jdk.vm.ci.meta.DeoptimizationReason;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Goto;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Divide;
import tern.nodes.If;
import tern.nodes.Relation;
import tern.nodes.Trap;
import tern.stamp.Kind;

/**
 * A loop that tests an induction against an invariant limit in every iteration. Other exits may end it sooner.
 *
 * @param test the branch whose {@code body} successor stays in the loop
 * @param tested the operand of the test that changes
 * @param end the first value, as a long, for which the test fails
 */
public record CountedLoop(SimpleLoop loop, If test, Block body, Node tested, Induction counter, Node end) {
    private static final double REMAINDER_REPEATS = 0.7;
    private static final long LONG_BOUND = 1L << 40;

    /** Null if the loop has no such test, or if its counter has been seen to wrap. May add a guard against that. */
    public static @Nullable CountedLoop of(SimpleLoop loop) {
        for (Block block : loop.loop().blocks()) {
            if (block.loop() == loop.loop()
                    && loop.alwaysRuns(block)
                    && block.end() instanceof If test
                    && loop.loop().contains(test.ifTrue()) != loop.loop().contains(test.ifFalse())) {
                CountedLoop counted = of(loop, test);
                if (counted != null && counted.ruleOutWrapping()) {
                    return counted;
                }
            }
        }
        return null;
    }

    private static @Nullable CountedLoop of(SimpleLoop loop, If test) {
        if (!(test.condition() instanceof Compare compare)
                || (compare.relation() != Relation.LT && compare.relation() != Relation.EQ)) {
            return null;
        }
        Induction x = Induction.of(loop, compare.x());
        Induction y = Induction.of(loop, compare.y());
        if (x == null || y == null || (x.step() == 0) == (y.step() == 0)) {
            return null;
        }
        boolean staysIfTrue = loop.loop().contains(test.ifTrue());
        boolean onLeft = y.step() == 0;
        Induction counter = onLeft ? x : y;
        boolean untilEqual = compare.relation() == Relation.EQ;
        if (untilEqual
                ? staysIfTrue || Math.abs(counter.step()) != 1
                : (counter.step() > 0) != (onLeft == staysIfTrue)) {
            return null;
        }
        Builder b = new Builder(loop.graph());
        Node end = b.add(
                b.cast(Kind.LONG, (onLeft ? y : x).first()),
                staysIfTrue || untilEqual ? 0 : Long.signum(counter.step()));
        return new CountedLoop(
                loop, test, test.successorWhen(staysIfTrue), onLeft ? compare.x() : compare.y(), counter, end);
    }

    /** The counter must get to its end without wrapping, and a long one must leave room for arithmetic on its trips. */
    private boolean ruleOutWrapping() {
        Builder b = new Builder(loop.graph());
        long step = counter.step();
        Node first = b.cast(Kind.LONG, counter.first());
        List<Node> hazards = new ArrayList<>();
        if (tested.kind() == Kind.INT) {
            hazards.add(
                    step > 0
                            ? b.less(b.longConstant(Integer.MAX_VALUE - step + 1), end)
                            : b.less(end, b.longConstant(Integer.MIN_VALUE - step - 1)));
        } else {
            hazards.add(b.not(b.below(b.add(first, LONG_BOUND), b.longConstant(2 * LONG_BOUND))));
            hazards.add(b.not(b.below(b.add(end, LONG_BOUND), b.longConstant(2 * LONG_BOUND))));
        }
        if (((Compare) test.condition()).relation() == Relation.EQ) {
            hazards.add(step > 0 ? b.less(end, first) : b.less(first, end));
        }
        Trap trap = loop.speculate(DeoptimizationReason.LoopLimitCheck, 0);
        for (Node hazard : hazards) {
            if (!Constant.is(hazard, 0) && (trap == null || Constant.is(hazard, 1))) {
                return false;
            }
        }
        for (Node hazard : hazards) {
            if (trap != null && !Constant.is(hazard, 0)) {
                loop.guardEntry(hazard, false, trap);
            }
        }
        return true;
    }

    /** How often the test passes before it fails, as a long. */
    public Node trips(Builder b) {
        Node first = b.cast(Kind.LONG, counter.first());
        long stride = Math.abs(counter.step());
        Node distance = b.binary(BinaryOp.MAX, counter.step() > 0 ? b.subtract(end, first) : b.subtract(first, end), 0);
        return b.graph().improve(new Divide(false, false, b.add(distance, stride - 1), b.longConstant(stride)));
    }

    /**
     * Makes this loop the remainder of a faster one, whose code runs from {@code start} to where the builder is.
     *
     * @param values those of the header's phis in the first iteration that is left
     */
    public void continueAfter(Block start, Builder b, Node[] values) {
        int entry = loop.header().predecessors().indexOf(loop.preheader());
        for (int i = 0; i < values.length; i++) {
            loop.header().phis().get(i).setValue(entry, values[i]);
        }
        b.end(new Goto(loop.graph().splitAfter(loop.preheader().end().previous())));
        loop.graph().terminate(loop.preheader(), new Goto(start));
        test.setProbability(test.ifTrue() == body ? REMAINDER_REPEATS : 1 - REMAINDER_REPEATS);
    }
}
