package tern.passes.conditions;

import java.util.ArrayList;
import java.util.List;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Compare;
import tern.nodes.InstanceOf;
import tern.nodes.Relation;
import tern.nodes.SubclassOf;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** What the tests that dominate a point say about each value. Facts are forgotten in the reverse order of learning. */
final class Facts {
    /** How many of a value's facts are tried one by one; all of them count towards its combined stamp. */
    private static final int SEARCH = 16;

    /** @param anchor what to rely on instead of the decided test */
    record Verdict(boolean answer, Fixed anchor) {}

    /**
     * @param stamp what this fact alone says of the value
     * @param combined what it says together with the older ones
     */
    private record Fact(
            Node value,
            Node condition,
            boolean answer,
            Fixed anchor,
            Stamp stamp,
            Stamp combined,
            @Nullable Fact older) {}

    private final @Nullable Fact[] newest;
    private final List<Fact> learned = new ArrayList<>();

    Facts(int nodeLimit) {
        newest = new Fact[nodeLimit];
    }

    int count() {
        return learned.size();
    }

    void forgetSince(int count) {
        while (learned.size() > count) {
            Fact fact = learned.removeLast();
            newest[fact.value.id()] = fact.older;
        }
    }

    void learn(Node condition, boolean answer, Fixed anchor) {
        if (condition instanceof Compare compare) {
            add(compare.x(), compare, answer, anchor, implied(compare, answer, true));
            add(compare.y(), compare, answer, anchor, implied(compare, answer, false));
        } else if (condition instanceof InstanceOf test) {
            RefStamp failed = test.accepted().nonNull() ? RefStamp.ANY : RefStamp.NON_NULL;
            add(test.object(), test, answer, anchor, answer ? test.accepted() : failed);
        } else if (condition instanceof SubclassOf test) {
            add(test.subclass(), test, answer, anchor, null);
        }
    }

    private void add(Node operand, Node condition, boolean answer, Fixed anchor, @Nullable Stamp implied) {
        Node value = Pi.strip(operand);
        if (value instanceof Constant || value.id() >= newest.length) {
            return;
        }
        Stamp stamp = implied == null ? value.stamp() : implied;
        Fact fact = new Fact(value, condition, answer, anchor, stamp, both(combined(value), stamp), newest[value.id()]);
        newest[value.id()] = fact;
        learned.add(fact);
    }

    /** The stamp that a comparison's answer gives one of its operands. */
    private static @Nullable Stamp implied(Compare compare, boolean answer, boolean ofLeft) {
        Stamp other = (ofLeft ? compare.y() : compare.x()).stamp();
        Relation relation = compare.relation();
        if (other instanceof RefStamp reference) {
            return answer ? reference : reference.alwaysNull() ? RefStamp.NON_NULL : null;
        }
        if (!(other instanceof IntStamp bound)
                || (relation != Relation.EQ && relation != Relation.LT && relation != Relation.BELOW)) {
            return null;
        }
        IntStamp own = (ofLeft ? compare.x() : compare.y()).range();
        Kind kind = own.kind();
        if (relation == Relation.EQ) {
            boolean atEdge =
                    bound.isConstant() && !own.isConstant() && (bound.low() == own.low() || bound.low() == own.high());
            return answer
                    ? bound
                    : !atEdge
                            ? null
                            : bound.low() == own.low()
                                    ? own.clampedTo(own.low() + 1, own.high())
                                    : own.clampedTo(own.low(), own.high() - 1);
        }
        int strict = answer ? 1 : 0;
        if (answer == ofLeft) { // the operand is the smaller one
            boolean known = (relation == Relation.LT || bound.isNonNegative()) && bound.high() > kind.min();
            return known ? own.clampedTo(relation == Relation.LT ? kind.min() : 0, bound.high() - strict) : null;
        }
        boolean known = (relation == Relation.LT || own.isNonNegative()) && bound.low() < kind.max();
        return known
                ? own.clampedTo(Math.max(bound.low(), relation == Relation.LT ? kind.min() : 0) + strict, kind.max())
                : null;
    }

    @Nullable
    Verdict decide(Node condition, Block here) {
        for (int side = 0; side < condition.inputCount(); side++) {
            Fact fact = newest(condition.input(side));
            for (int steps = 0; fact != null && steps < SEARCH; fact = fact.older, steps++) {
                TriState answer = follows(condition, fact);
                if (answer.isUnknown()) {
                    answer =
                            byStamps(condition, side, both(condition.input(side).stamp(), fact.stamp));
                }
                if (answer.isKnown()) {
                    return new Verdict(answer.toBoolean(), fact.anchor);
                }
                if (isSignedBound(condition, fact) && ((IntStamp) combined(condition.input(0))).isNonNegative()) {
                    return new Verdict(true, belowAllFacts(condition, here));
                }
            }
        }
        TriState answer = TriState.UNKNOWN;
        if (condition instanceof Compare compare) {
            answer = compare.relation().decide(combined(compare.x()), combined(compare.y()));
        } else if (condition instanceof InstanceOf test) {
            answer = test.decide((RefStamp) combined(test.object()));
        }
        return answer.isKnown() ? new Verdict(answer.toBoolean(), belowAllFacts(condition, here)) : null;
    }

    /** The anchor for an answer that takes several facts: a block, since any one guard might later be hoisted alone. */
    private Block belowAllFacts(Node condition, Block here) {
        Block deepest = null;
        for (int side = 0; side < condition.inputCount(); side++) {
            Fact fact = newest(condition.input(side));
            if (condition.input(side) instanceof Pi) {
                return here;
            }
            if (fact != null && (deepest == null || deepest.dominates(fact.anchor.block()))) {
                deepest = fact.anchor.block();
            }
        }
        return deepest == null ? here : deepest;
    }

    private static TriState byStamps(Node condition, int side, Stamp stamp) {
        if (condition instanceof Compare compare) {
            return side == 0
                    ? compare.relation().decide(stamp, compare.y().stamp())
                    : compare.relation().decide(compare.x().stamp(), stamp);
        }
        return condition instanceof InstanceOf test ? test.decide((RefStamp) stamp) : TriState.UNKNOWN;
    }

    /** The answer that follows from an earlier question about the same operands. */
    private static TriState follows(Node condition, Fact fact) {
        if (condition == fact.condition) {
            return TriState.get(fact.answer);
        }
        if (condition instanceof InstanceOf test && fact.condition instanceof InstanceOf known) {
            return test.accepted().sameAs(known.accepted()) ? TriState.get(fact.answer) : TriState.UNKNOWN;
        }
        if (!(condition instanceof Compare asked && fact.condition instanceof Compare known)) {
            return TriState.UNKNOWN;
        }
        boolean same = same(asked.x(), known.x()) && same(asked.y(), known.y());
        boolean swapped = same(asked.x(), known.y()) && same(asked.y(), known.x());
        Relation question = asked.relation();
        if (question == known.relation() && (same || (swapped && question == Relation.EQ))) {
            return TriState.get(fact.answer);
        }
        if (!fact.answer || !(same || swapped) || !asked.x().kind().isInteger()) {
            return TriState.UNKNOWN;
        }
        boolean ordered = known.relation() == Relation.LT || known.relation() == Relation.BELOW;
        if (ordered && (question == Relation.EQ || question == known.relation())) {
            return TriState.FALSE;
        }
        return known.relation() == Relation.BELOW
                        && question == Relation.LT
                        && known.y().range().isNonNegative()
                ? TriState.get(same)
                : TriState.UNKNOWN;
    }

    /** Whether the condition is a bounds check whose upper half the fact has proven. */
    private static boolean isSignedBound(Node condition, Fact fact) {
        return fact.answer
                && condition instanceof Compare asked
                && asked.relation() == Relation.BELOW
                && fact.condition instanceof Compare known
                && known.relation() == Relation.LT
                && same(asked.x(), known.x())
                && same(asked.y(), known.y());
    }

    private static boolean same(Node a, Node b) {
        return Pi.strip(a) == Pi.strip(b);
    }

    private @Nullable Fact newest(Node operand) {
        int id = Pi.strip(operand).id();
        return id < newest.length ? newest[id] : null;
    }

    private Stamp combined(Node operand) {
        Fact fact = newest(operand);
        return fact == null ? operand.stamp() : both(operand.stamp(), fact.combined);
    }

    private static Stamp both(Stamp a, Stamp b) {
        Stamp common = a.intersect(b);
        return common == null ? a : common;
    }
}
