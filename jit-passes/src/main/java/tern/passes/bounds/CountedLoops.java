package tern.passes.bounds;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.DeoptimizationReason;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.Invoke;
import tern.nodes.Poll;
import tern.nodes.Relation;
import tern.nodes.Trap;
import tern.passes.loop.CountedLoop;
import tern.passes.loop.Induction;
import tern.passes.loop.SimpleLoop;
import tern.stamp.IntStamp;
import tern.stamp.Kind;

/** Replaces each bounds check on an induction by two checks before the loop, on its first and its last value. */
public final class CountedLoops implements Phase {
    /** An innermost loop this short reaches the next poll soon enough. */
    private static final int UNPOLLED_TRIPS = 1024;

    @Override
    public void run(Compilation compilation) {
        for (Loop loop : compilation.graph().controlFlow().loops()) {
            SimpleLoop simple = SimpleLoop.of(compilation, loop);
            if (simple == null) {
                continue;
            }
            compilation.graph().setPosition(simple.position());
            Builder b = new Builder(compilation.graph());
            CountedLoop counted = CountedLoop.of(simple);
            if (counted != null) {
                narrowCounter(counted);
                int hoisted = hoistChecks(b, counted);
                if (hoisted > 0 && compilation.wantsRemarks()) {
                    compilation.remark(simple.position(), "moved " + hoisted + " bounds checks in front of the loop");
                }
            }
            if (alwaysCalls(simple)
                    || (counted != null
                            && loop.isInnermost()
                            && counted.trips(b).range().high() <= UNPOLLED_TRIPS)) {
                removePoll(simple);
            }
        }
    }

    /** A counter that cannot wrap stays on one side of its first value. */
    private static void narrowCounter(CountedLoop counted) {
        if (Pi.strip(counted.tested()) instanceof Phi phi && phi.kind() == Kind.INT) {
            IntStamp first = counted.counter().first().range();
            long step = counted.counter().step();
            IntStamp end = counted.end().range();
            long last = Math.clamp(
                    step > 0
                            ? Math.max(first.high(), end.high() + step - 1)
                            : Math.min(first.low(), end.low() + step + 1),
                    Integer.MIN_VALUE,
                    Integer.MAX_VALUE);
            phi.narrowStamp(
                    step > 0
                            ? IntStamp.range(Kind.INT, first.low(), last)
                            : IntStamp.range(Kind.INT, last, first.high()));
        }
    }

    private static int hoistChecks(Builder b, CountedLoop counted) {
        int hoisted = 0;
        for (Block block : counted.loop().loop().blocks()) {
            if (!counted.loop().isWorthLeaving(block)) {
                continue;
            }
            for (Fixed node = block.next(), next; node != null; node = next) {
                next = node.next();
                if (node instanceof Guard guard && hoist(b, counted, guard)) {
                    // The index is now in bounds whichever way the iteration goes.
                    b.graph()
                            .replace(
                                    guard,
                                    counted.body().dominates(block)
                                            ? counted.body()
                                            : counted.loop().header());
                    hoisted++;
                }
            }
        }
        return hoisted;
    }

    private static boolean hoist(Builder b, CountedLoop counted, Guard guard) {
        if (!(guard.condition() instanceof Compare check) || check.x().kind() != Kind.INT) {
            return false;
        }
        boolean bounds = check.relation() == Relation.BELOW
                && guard.expected()
                && check.y().range().isNonNegative();
        SimpleLoop loop = counted.loop();
        Induction index = bounds ? Induction.of(loop, check.x()) : null;
        if (index == null || index.step() == 0 || !loop.isInvariant(check.y())) {
            return false;
        }
        Trap trap = loop.speculate(DeoptimizationReason.BoundsCheckException, loop.alwaysRuns(guard.block()) ? 0 : 1);
        if (trap == null) {
            return false;
        }
        // Code before the loop's test runs once more than the test passes.
        Node lastIteration = b.add(counted.trips(b), counted.body().dominates(guard.block()) ? -1 : 0);
        Node first = b.cast(Kind.LONG, index.first());
        Node last = index.at(b, lastIteration);
        Node neverRuns = b.isNegative(lastIteration);
        Node lowest = index.step() > 0 ? first : last;
        Node highest = index.step() > 0 ? last : first;
        if (!lowest.range().isNonNegative()) {
            loop.guardEntry(b.isNegative(b.select(neverRuns, b.longConstant(0), lowest)), false, trap);
        }
        Node length = b.cast(Kind.LONG, check.y());
        boolean isTheTest = index.step() > 0
                && Pi.strip(check.x()) == Pi.strip(counted.tested())
                && counted.end() == length
                && counted.body().dominates(guard.block());
        if (!isTheTest) {
            loop.guardEntry(b.less(b.select(neverRuns, b.longConstant(-1), highest), length), true, trap);
        }
        return true;
    }

    /** A Java call polls when it returns. */
    private static boolean alwaysCalls(SimpleLoop loop) {
        for (Block block = loop.latch(); block != loop.preheader(); block = requireNonNull(block.dominator())) {
            for (Fixed node = block.next(); node != null; node = node.next()) {
                // The interpreter's entries for some intrinsics return without a poll.
                if (node instanceof Invoke call
                        && !((HotSpotResolvedJavaMethod) call.target()).isIntrinsicCandidate()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void removePoll(SimpleLoop loop) {
        if (loop.latch().end().previous() instanceof Poll poll) {
            loop.graph().remove(poll);
        }
    }
}
