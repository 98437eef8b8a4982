package tern.aarch64;

import static tern.aarch64.Operands.size;
import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.Step.raw;
import static tern.aarch64.asm.Assembler.SCRATCH;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Op;
import tern.graph.Constant;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.nodes.vector.MaskBits;

/** Selects the tests of branches, guards and selects. */
final class ConditionPatterns {
    private static final int MAX_CHAINED_IMMEDIATE = 31;

    private final Aarch64Selector s;
    private final Operands operands;

    ConditionPatterns(Aarch64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    /** The test of a branch or guard, which can do without flags for a zero or a single bit. */
    Question question(Node condition) {
        if (!(condition instanceof Compare compare) || compare.x().kind().isFloating()) {
            return flags(condition);
        }
        Node x = compare.x();
        Node y = compare.y();
        int sign = x.kind().bits() - 1;
        if (compare.relation() == Relation.LT && (Constant.is(y, 0) || Constant.is(x, -1))) {
            boolean negative = Constant.is(y, 0);
            return new Question.HasBit(operands.low(negative ? x : y), sign, negative);
        }
        if (compare.relation() != Relation.EQ || !Constant.isLiteral(y)) {
            return flags(condition);
        }
        Binary masked = Binary.withConstant(x, BinaryOp.AND);
        long mask = masked == null ? 0 : x.kind().unsigned(masked.constant());
        long wanted = x.kind().unsigned(Constant.bitsOf(y));
        if (Long.bitCount(mask) == 1 && (wanted & ~mask) == 0) {
            return new Question.HasBit(operands.low(x.input(0)), Long.numberOfTrailingZeros(mask), wanted != 0);
        }
        if (wanted != 0) {
            return flags(condition);
        }
        Flags folded = zeroTest(x);
        return folded != null ? folded : new Question.IsZero(size(x), operands.low(x));
    }

    Question inRange(int key, int low, int high) {
        if (low == 0 && high == 0) {
            return new Question.IsZero(2, key);
        }
        if (low == high || low == Integer.MIN_VALUE) {
            return new Flags(low == high ? Cond.EQ : Cond.LE, withConstant(Alu.CMP, key, high));
        }
        if (high == Integer.MAX_VALUE) {
            return new Flags(Cond.GE, withConstant(Alu.CMP, key, low));
        }
        if (low == 0) {
            return new Flags(Cond.LS, withConstant(Alu.CMP, key, high));
        }
        Step distance = withConstant(Alu.SUB, key, low).into(raw(SCRATCH));
        return new Flags(Cond.LS, distance, withConstant(Alu.CMP, raw(SCRATCH), high - low));
    }

    private Step withConstant(Alu alu, int x, int constant) {
        Step small = Operands.withImmediate(alu, 2, x, constant);
        return small != null ? small : new Step(alu.shifted, 2, x, operands.constant(constant));
    }

    void select(Select node) {
        for (int arm = 0; arm < 2; arm++) {
            boolean answer = arm == 0;
            Node other = answer ? node.ifFalse() : node.ifTrue();
            if ((answer ? node.ifTrue() : node.ifFalse()) instanceof Select inner
                    && operands.isSole(inner)
                    && chains(inner.condition())
                    && (inner.ifFalse() == other || inner.ifTrue() == other)) {
                boolean innerAnswer = inner.ifFalse() == other;
                Flags both = and(flags(node.condition()).is(answer), (Compare) inner.condition(), innerAnswer);
                choose(node, both, innerAnswer ? inner.ifTrue() : inner.ifFalse(), other);
                return;
            }
        }
        choose(node, flags(node.condition()), node.ifTrue(), node.ifFalse());
    }

    private void choose(Node node, Flags flags, Node ifTrue, Node ifFalse) {
        Step choice;
        if (node.kind().isFloating()) {
            choice = new Step(Base.FCSEL, size(node), s.value(ifTrue), s.value(ifFalse), raw(flags.cond));
        } else {
            choice = altering(ifTrue, ifFalse, flags.cond);
            choice = choice != null ? choice : altering(ifFalse, ifTrue, flags.cond.negate());
        }
        if (choice == null) {
            choice =
                    new Step(Base.CSEL, size(node), operands.orZero(ifTrue), operands.orZero(ifFalse), raw(flags.cond));
        }
        s.emit(flags.then(choice.into(s.value(node))));
    }

    /** The select that also increments, complements or negates its second choice, if that is how it is computed. */
    private @Nullable Step altering(Node first, Node second, Cond cond) {
        Op op;
        int source;
        Binary sum = operands.sole(second, BinaryOp.ADD);
        if (Constant.is(second, 1) || Constant.is(second, -1)) {
            op = Constant.is(second, 1) ? Base.CSINC : Base.CSINV;
            source = Step.ZERO;
        } else if (sum != null && Constant.is(sum.y(), 1)) {
            op = Base.CSINC;
            source = operands.low(sum.x());
        } else if (operands.operandOf(second, UnaryOp.NEG) != null || operands.operandOf(second, UnaryOp.NOT) != null) {
            op = ((Unary) second).op() == UnaryOp.NEG ? Base.CSNEG : Base.CSINV;
            source = operands.low(second.input(0));
        } else {
            return null;
        }
        return new Step(op, size(first), operands.orZero(first), source, raw(cond));
    }

    private Flags flags(Node condition) {
        if (!(condition instanceof Compare compare)) {
            // A condition that was decided too late to remove its user.
            return new Flags(Cond.NE, new Step(Base.CMP, 2, s.value(condition), Step.ZERO));
        }
        Node x = compare.x();
        Node y = compare.y();
        if (x.kind().isFloating()) {
            Step test = Constant.is(y, 0)
                    ? new Step(Base.FCMP_ZERO, size(x), s.value(x))
                    : new Step(Base.FCMP, size(x), s.value(x), s.value(y));
            return new Flags(condOf(compare), test);
        }
        Flags folded = compare.relation() == Relation.EQ && Constant.is(y, 0) ? zeroTest(x) : null;
        if (folded != null) {
            return folded;
        }
        return switch (compare.relation()) {
            case ADD_OVERFLOWS -> new Flags(Cond.VS, operands.apply(Alu.CMN, operands.low(x), y));
            case SUB_OVERFLOWS -> new Flags(Cond.VS, operands.apply(Alu.CMP, operands.low(x), y));
            case MUL_OVERFLOWS -> productOverflows(size(x), operands.low(x), operands.low(y));
            default ->
                operands.prefersExchange(Alu.CMP, x, y)
                        ? new Flags(condOf(compare).mirror(), operands.apply(Alu.CMP, operands.low(y), x))
                        : new Flags(condOf(compare), operands.apply(Alu.CMP, operands.low(x), y));
        };
    }

    /** After a comparison with NaN, none of these holds. */
    private static Cond condOf(Compare compare) {
        boolean floating = compare.x().kind().isFloating();
        return switch (compare.relation()) {
            case EQ -> Cond.EQ;
            case LT -> floating ? Cond.MI : Cond.LT;
            case LE -> floating ? Cond.LS : Cond.LE;
            case BELOW -> Cond.LO;
            default -> throw Aarch64Selector.unsupported(compare);
        };
    }

    /** A product overflows if its upper half is more than the sign of its lower half. */
    private static Flags productOverflows(int size, int x, int y) {
        int low = raw(SCRATCH);
        int high = raw(SECOND_SCRATCH);
        if (size == 2) {
            return new Flags(
                    Cond.NE,
                    new Step(Base.SMADDL, 3, low, x, y, Step.ZERO),
                    new Step(Base.CMP_EXTENDED, 3, low, low, raw(Base.SXTW)));
        }
        return new Flags(
                Cond.NE,
                new Step(Base.MUL, 3, low, x, y),
                new Step(Base.SMULH, 3, high, x, y),
                new Step(Base.CMP, 3, high, low, raw(Base.ASR), raw(Long.SIZE - 1)));
    }

    /** A way to ask whether a value is zero without computing it. */
    private @Nullable Flags zeroTest(Node value) {
        if (value instanceof MaskBits bits) {
            return s.vectors().isEmpty(bits.mask());
        }
        Binary and = operands.sole(value, BinaryOp.AND);
        Binary logic = and != null ? and : operands.sole(value, BinaryOp.OR);
        if (logic != null && isTruth(logic.x()) && isTruth(logic.y())) {
            // "And" is zero unless both are 1, and "or" is zero if both are 0.
            long wanted = and != null ? 1 : 0;
            Select first = (Select) logic.x();
            Select second = (Select) logic.y();
            Flags start = flags(first.condition()).is(Constant.is(first.ifTrue(), wanted));
            return and(start, (Compare) second.condition(), Constant.is(second.ifTrue(), wanted))
                    .is(and == null);
        }
        if (and == null) {
            return null;
        }
        boolean swaps = operands.prefersExchange(Alu.TST, and.x(), and.y());
        return new Flags(
                Cond.EQ, operands.apply(Alu.TST, operands.low(swaps ? and.y() : and.x()), swaps ? and.x() : and.y()));
    }

    /** Whether a node is a comparison's answer, or its opposite, as 0 or 1. */
    private boolean isTruth(Node node) {
        return node instanceof Select select
                && operands.isSole(select)
                && chains(select.condition())
                && ((Constant.is(select.ifTrue(), 1) && Constant.is(select.ifFalse(), 0))
                        || (Constant.is(select.ifTrue(), 0) && Constant.is(select.ifFalse(), 1)));
    }

    private static boolean chains(Node condition) {
        return condition instanceof Compare compare && compare.relation().compareTo(Relation.BELOW) <= 0;
    }

    /** Makes the second comparison only if the first test holds, and otherwise sets flags under which it fails. */
    private Flags and(Flags first, Compare second, boolean answer) {
        boolean swaps = isChainedImmediate(second.x());
        Node x = swaps ? second.y() : second.x();
        Node y = swaps ? second.x() : second.y();
        Cond cond = (swaps ? condOf(second).mirror() : condOf(second)).is(answer);
        Op op = x.kind().isFloating() ? Base.FCCMP : isChainedImmediate(y) ? Base.CCMP_IMMEDIATE : Base.CCMP;
        int other = op == Base.CCMP_IMMEDIATE ? raw((int) Constant.bitsOf(y)) : operands.low(y);
        return new Flags(
                cond,
                first.then(new Step(op, size(x), operands.low(x), other, raw(cond.failingFlags()), raw(first.cond))));
    }

    private static boolean isChainedImmediate(Node node) {
        return Constant.isLiteral(node)
                && !node.kind().isFloating()
                && (Constant.bitsOf(node) & ~MAX_CHAINED_IMMEDIATE) == 0;
    }
}
