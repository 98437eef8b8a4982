package tern.passes.loop;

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
 * A loop that tests an int induction against an invariant limit in every iteration. Other exits may end it sooner.
 *
 * @param test the branch whose {@code body} successor stays in the loop
 * @param tested the operand of the test that changes
 * @param end the first value, as a long, for which the test fails
 */
public record CountedLoop(SimpleLoop loop, If test, Block body, Node tested, Induction counter, Node end) {
    private static final double REMAINDER_REPEATS = 0.7;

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
                || compare.relation() != Relation.LT
                || compare.x().kind() != Kind.INT) {
            return null;
        }
        Induction x = Induction.of(loop, compare.x());
        Induction y = Induction.of(loop, compare.y());
        if (x == null || y == null || (x.step() == 0) == (y.step() == 0)) {
            return null;
        }
        boolean staysIfLess = loop.loop().contains(test.ifTrue());
        boolean onLeft = y.step() == 0;
        Induction counter = onLeft ? x : y;
        if ((counter.step() > 0) != (onLeft == staysIfLess)) {
            return null;
        }
        Builder b = new Builder(loop.graph());
        Node end = b.add(b.cast(Kind.LONG, (onLeft ? y : x).first()), staysIfLess ? 0 : Long.signum(counter.step()));
        return new CountedLoop(
                loop, test, test.successorWhen(staysIfLess), onLeft ? compare.x() : compare.y(), counter, end);
    }

    /** The step after the last value that passes must still be an int. */
    private boolean ruleOutWrapping() {
        Builder b = new Builder(loop.graph());
        long step = counter.step();
        Node wraps = step > 0
                ? b.less(b.longConstant(Integer.MAX_VALUE - step + 1), end)
                : b.less(end, b.longConstant(Integer.MIN_VALUE - step - 1));
        if (Constant.is(wraps, 0)) {
            return true;
        }
        Trap trap = loop.speculate(DeoptimizationReason.LoopLimitCheck, 0);
        if (trap != null) {
            loop.guardEntry(wraps, false, trap);
        }
        return trap != null;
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
