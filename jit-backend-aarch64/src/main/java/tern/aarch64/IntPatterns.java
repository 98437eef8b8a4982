package tern.aarch64;

import static tern.aarch64.Operands.size;
import static tern.aarch64.Step.raw;

import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Neon;
import tern.aarch64.asm.Op;
import tern.aarch64.asm.Transfer;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;
import tern.nodes.Divide;
import tern.nodes.Load;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;

/** Selects integer arithmetic. */
final class IntPatterns {
    private final Aarch64Selector s;
    private final Operands operands;
    private final BitFields bitFields;

    IntPatterns(Aarch64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
        this.bitFields = new BitFields(selector.operands);
    }

    void select(Node node) {
        if (node instanceof Binary binary) {
            binary(binary);
        } else if (node instanceof Convert convert) {
            convert(convert);
        } else {
            unary((Unary) node);
        }
    }

    private void binary(Binary node) {
        Step field = bitFields.match(node);
        if (field != null) {
            s.emit(field.into(s.value(node)));
            return;
        }
        Node x = node.x();
        Node y = node.y();
        switch (node.op()) {
            case ADD -> {
                if (!accumulate(node, x, y, false) && !accumulate(node, y, x, false)) {
                    combine(node, Alu.ADD);
                }
            }
            case SUB -> {
                if (!accumulate(node, x, y, true)) {
                    combine(node, Alu.SUB);
                }
            }
            case AND -> combine(node, Alu.AND);
            case OR -> combine(node, Alu.ORR);
            case XOR -> combine(node, Alu.EOR);
            case MUL -> multiply(node);
            case SHL -> shift(node, Base.LSLV);
            case SHR -> shift(node, Base.ASRV);
            case USHR -> shift(node, Base.LSRV);
            case ROTATE_RIGHT -> shift(node, Base.RORV);
            case MIN, MAX -> extreme(node.op(), size(node), s.value(node), operands.low(x), operands.orZero(y));
            case MUL_HIGH -> s.define(node, Base.SMULH, s.value(x), s.value(y));
            case UNSIGNED_MUL_HIGH -> s.define(node, Base.UMULH, s.value(x), s.value(y));
            case DIV -> throw Aarch64Selector.unsupported(node);
        }
    }

    private void combine(Binary node, Alu alu) {
        boolean swaps = alu != Alu.SUB && operands.prefersExchange(alu, node.x(), node.y());
        int first = operands.low(swaps ? node.y() : node.x());
        s.emit(operands.apply(alu, first, swaps ? node.x() : node.y()).into(s.value(node)));
    }

    /** Gives {@code result} the minimum or maximum of two values. */
    void extreme(BinaryOp op, int size, int result, int x, int y) {
        Cond takesFirst = op == BinaryOp.MIN ? Cond.LT : Cond.GT;
        s.emit(new Step(Base.CMP, size, x, y), new Step(Base.CSEL, size, x, y, raw(takesFirst)).into(result));
    }

    /** A variable shift takes its count modulo the width, as Java does. */
    private void shift(Binary node, Op op) {
        Binary masked = Binary.withConstant(node.y(), BinaryOp.AND);
        boolean redundant = masked != null && (~masked.constant() & (node.kind().bits() - 1)) == 0;
        s.define(
                node,
                op,
                operands.low(node.x()),
                operands.low(redundant ? node.y().input(0) : node.y()));
    }

    private void multiply(Binary node) {
        int shift = shiftAndAddCount(node);
        if (shift > 0) {
            int x = operands.low(node.x());
            s.define(node, Base.ADD, x, x, raw(Base.LSL), raw(shift));
        } else {
            multiplyAdd(node, node, Step.ZERO, false);
        }
    }

    /** The n of a product with 2^n + 1, which one addition makes; else 0. */
    private static int shiftAndAddCount(Binary product) {
        long power = Constant.isLiteral(product.y()) ? product.constant() - 1 : 0;
        return power > 0 && Long.bitCount(power) == 1 ? Long.numberOfTrailingZeros(power) : 0;
    }

    private boolean accumulate(Binary node, Node sum, Node term, boolean subtracts) {
        Binary product = operands.sole(term, BinaryOp.MUL);
        if (product == null || shiftAndAddCount(product) > 0) {
            return false;
        }
        multiplyAdd(node, product, operands.orZero(sum), subtracts);
        return true;
    }

    private void multiplyAdd(Node node, Binary product, int addend, boolean subtracts) {
        Node x = product.x();
        Node y = product.y();
        if (isWidened(x)
                && (isWidened(y) || (Constant.isLiteral(y) && product.constant() == (int) product.constant()))) {
            int factor = operands.low(isWidened(y) ? y.input(0) : y);
            fused(node, subtracts ? Base.SMSUBL : Base.SMADDL, operands.low(x.input(0)), factor, addend);
        } else if (addend == Step.ZERO && !subtracts) {
            s.define(node, Base.MUL, operands.low(x), operands.low(y));
        } else {
            fused(node, subtracts ? Base.MSUB : Base.MADD, operands.low(x), operands.low(y), addend);
        }
    }

    private static boolean isWidened(Node node) {
        return node instanceof Convert convert && convert.widensInt();
    }

    private void fused(Node node, Op op, int x, int y, int addend) {
        Step step = new Step(op, size(node), x, y, addend).into(s.value(node));
        if (s.cpu.separatesMultiplyAdd) {
            s.emit(new Step(Base.NOP, 0), step);
        } else {
            s.emit(step);
        }
    }

    /** The CPU wraps MIN_VALUE / -1 as Java does. */
    void divide(Divide node) {
        Op op = node.isUnsigned() ? Base.UDIV : Base.SDIV;
        int x = operands.low(node.x());
        int y = operands.low(node.y());
        if (node.isRemainder()) {
            fused(node, Base.MSUB, s.compute(s.type(node), new Step(op, size(node), x, y)), y, x);
        } else {
            s.define(node, op, x, y);
        }
    }

    private void unary(Unary node) {
        if (node.op() == UnaryOp.NEG || node.op() == UnaryOp.NOT) {
            Op op = node.op() == UnaryOp.NEG ? Base.SUB : Base.ORN;
            s.emit(operands.shifted(op, Step.ZERO, node.value()).into(s.value(node)));
            return;
        }
        int size = size(node);
        int x = operands.low(node.value());
        switch (node.op()) {
            case ABS ->
                s.emit(
                        new Step(Base.CMP, size, x, Step.ZERO),
                        new Step(Base.CSNEG, size, x, x, raw(Cond.GE)).into(s.value(node)));
            case LEADING_ZEROS -> s.define(node, Base.CLZ, x);
            case TRAILING_ZEROS -> s.define(node, Base.CLZ, s.compute(s.type(node), new Step(Base.RBIT, size, x)));
            case REVERSE_BYTES -> s.define(node, size == 3 ? Base.REV_LONG : Base.REV_INT, x);
            case BIT_COUNT -> {
                // Each of these, and each move of a double, leaves zeros above the low eight bytes.
                int bytes = s.compute(LirType.DOUBLE, new Step(Base.FMOV_FROM_GENERAL, size, x));
                int counts = s.compute(LirType.DOUBLE, new Step(Neon.CNT, 0, bytes));
                s.define(node, Base.FMOV_TO_GENERAL, s.compute(LirType.DOUBLE, new Step(Neon.ADDV, 0, counts)));
            }
            default -> throw Aarch64Selector.unsupported(node);
        }
    }

    private void convert(Convert node) {
        Node x = node.value();
        boolean addsZeros = node.op() == Convert.Op.ZERO_EXTEND
                || (node.widensInt() && x.range().isNonNegative());
        if (addsZeros && x instanceof Load) {
            s.alias(node, s.value(x));
        } else if (addsZeros || x.kind() == Kind.LONG) {
            s.emit(new Step(Base.MOV, 2, operands.low(x)).into(s.value(node)));
        } else if (node.op() == Convert.Op.CAST && x instanceof Load load && load.index() == null && s.canFold(load)) {
            s.addresses.transfer(load, Transfer.LOAD_SIGNED_LONG, load.type().log2Bytes(), s.value(node));
        } else {
            s.define(node, Base.SBFM, operands.low(x), raw(0), raw(node.op().keptBits() - 1));
        }
    }
}
