package tern.amd64;

import static tern.amd64.Operands.size;
import static tern.amd64.Operands.sole;

import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.VecOp;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.Load;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.vector.MaskBits;
import tern.stamp.IntStamp;
import tern.stamp.Kind;

/** Selects the tests of branches, guards and selects. */
final class ConditionPatterns {
    private final Amd64Selector s;
    private final Operands operands;

    ConditionPatterns(Amd64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    /** A choice between integers or references. */
    void select(Select node) {
        Flags flags = flags(node.condition());
        if (Constant.is(node.ifTrue(), 1) && Constant.is(node.ifFalse(), 0)) {
            s.emit(new ConditionalCode.Truth(s.value(node), flags, true));
        } else if (Constant.is(node.ifTrue(), 0) && Constant.is(node.ifFalse(), 1)) {
            s.emit(new ConditionalCode.Truth(s.value(node), flags, false));
        } else {
            int ifTrue = s.value(node.ifTrue());
            s.emit(new ConditionalCode.Choice(size(node), s.value(node), flags, ifTrue, s.value(node.ifFalse())));
        }
    }

    Flags flags(Node condition) {
        if (!(condition instanceof Compare compare)) {
            // A condition that was decided too late to remove its user.
            Input answer = Input.register(s.value(condition));
            return new Flags.OfIntegers(IntOp.TEST, 4, Cc.NE, answer, answer);
        }
        Node x = compare.x();
        Node y = compare.y();
        if (x.kind().isFloating()) {
            return floating(compare);
        }
        return switch (compare.relation()) {
            case EQ -> {
                Flags zero = Constant.is(y, 0) ? zeroTest(x) : null;
                yield zero != null ? zero : ordered(Cc.E, x, y);
            }
            case LT -> ordered(Cc.L, x, y);
            case LE -> ordered(Cc.LE, x, y);
            case BELOW -> ordered(Cc.B, x, y);
            case ADD_OVERFLOWS -> overflow(IntOp.ADD, x, y);
            case SUB_OVERFLOWS -> overflow(IntOp.SUB, x, y);
            case MUL_OVERFLOWS -> overflow(IntOp.IMUL, x, y);
        };
    }

    Flags inRange(int key, int low, int high) {
        if (low != high && low != Integer.MIN_VALUE && high != Integer.MAX_VALUE) {
            return new Flags.OfRange(Input.register(key), low, high, s.temp(LirType.INT));
        }
        Cc cc = low == high ? Cc.E : low == Integer.MIN_VALUE ? Cc.LE : Cc.GE;
        return new Flags.OfIntegers(IntOp.CMP, 4, cc, Input.register(key), Input.immediate(cc == Cc.GE ? low : high));
    }

    private Flags ordered(Cc cc, Node x, Node y) {
        Input immediate = Operands.immediate(y);
        if (immediate != null) {
            return withImmediate(cc, x, y, immediate);
        }
        if (Operands.immediate(x) != null) {
            return ordered(cc.mirror(), y, x);
        }
        // Only the second operand can be in memory; a constant has to be in a register anyway.
        boolean swaps = !operands.folds(y) && (operands.folds(x) || y instanceof Constant);
        Input first = operands.register(swaps ? y : x);
        return new Flags.OfIntegers(
                IntOp.CMP, size(x), swaps ? cc.mirror() : cc, first, operands.readable(swaps ? x : y));
    }

    private Flags withImmediate(Cc cc, Node x, Node y, Input immediate) {
        Load load = operands.foldable(x);
        if (load != null && load.type().bytes() < 4 && Constant.isLiteral(y)) {
            int bound = immediate.immediate();
            boolean isByte = load.type().bytes() == 1;
            // A two-byte immediate stalls the decoder.
            if (((IntStamp) load.type().stamp()).contains(bound) && (isByte || bound == (byte) bound)) {
                Cc narrow = load.type().isUnsigned() ? cc.unsigned() : cc;
                Input shortened = Input.immediate((byte) bound);
                return new Flags.OfIntegers(IntOp.CMP, load.type().bytes(), narrow, operands.memory(load), shortened);
            }
        }
        return new Flags.OfIntegers(IntOp.CMP, size(x), cc, operands.readable(x), immediate);
    }

    /** A way to ask whether a value is zero without computing it. */
    private @Nullable Flags zeroTest(Node value) {
        if (value instanceof MaskBits bits) {
            return s.vectors().isEmpty(bits.mask());
        }
        Binary and = sole(value, BinaryOp.AND);
        if (and == null) {
            return null;
        }
        Flags bit = bitTest(and.x(), and.y());
        bit = bit != null ? bit : bitTest(and.y(), and.x());
        if (bit != null) {
            return bit;
        }
        if (Constant.isLiteral(and.y())) {
            return maskTest(and.x(), and.y());
        }
        boolean swaps = operands.folds(and.y());
        Input first = operands.readable(swaps ? and.y() : and.x());
        return new Flags.OfIntegers(IntOp.TEST, size(and), Cc.E, first, operands.register(swaps ? and.x() : and.y()));
    }

    /** {@code x & (1 << n)} or {@code (x >> n) & 1}. */
    private @Nullable Flags bitTest(Node x, Node mask) {
        Binary bit = sole(mask, BinaryOp.SHL);
        if (bit != null && Constant.is(bit.x(), 1)) {
            return isClear(x, operands.register(IntPatterns.shiftCount(bit)));
        }
        Binary shifted = sole(x, BinaryOp.USHR) != null ? (Binary) x : sole(x, BinaryOp.SHR);
        if (shifted != null && Constant.is(mask, 1) && !Constant.isLiteral(shifted.y())) {
            return isClear(shifted.x(), operands.register(IntPatterns.shiftCount(shifted)));
        }
        return null;
    }

    /** In memory, {@code bt} would not take the position modulo the width. */
    private Flags isClear(Node x, Input position) {
        return new Flags.OfIntegers(IntOp.BT, size(x), Cc.AE, operands.register(x), position);
    }

    private Flags maskTest(Node x, Node maskNode) {
        long mask = Constant.bitsOf(maskNode);
        if (mask >>> Byte.SIZE == 0) {
            Load load = operands.foldable(x);
            Input low = load != null ? operands.memory(load) : Input.any(operands.low(x));
            return new Flags.OfIntegers(IntOp.TEST, 1, Cc.E, low, Input.immediate((byte) mask));
        }
        if (mask >>> Integer.SIZE == 0 || mask == (int) mask) {
            int size = mask < 0 ? size(x) : 4;
            return new Flags.OfIntegers(IntOp.TEST, size, Cc.E, operands.readable(x), Input.immediate((int) mask));
        }
        return Long.bitCount(mask) == 1
                ? isClear(x, Input.immediate(Long.numberOfTrailingZeros(mask)))
                : new Flags.OfIntegers(IntOp.TEST, 8, Cc.E, operands.readable(x), operands.register(maskNode));
    }

    private Flags overflow(IntOp op, Node x, Node y) {
        return new Flags.OfOverflow(op, size(x), operands.register(x), operands.source(y), s.temp(s.type(x)));
    }

    private Flags floating(Compare compare) {
        VecOp op = compare.x().kind() == Kind.DOUBLE ? VecOp.UCOMISD : VecOp.UCOMISS;
        if (compare.relation() == Relation.EQ) {
            return new Flags.OfVectors(op, 16, Cc.E, operands.register(compare.x()), operands.readable(compare.y()));
        }
        Cc cc = compare.relation() == Relation.LT ? Cc.A : Cc.AE;
        return new Flags.OfVectors(op, 16, cc, operands.register(compare.y()), operands.readable(compare.x()));
    }
}
