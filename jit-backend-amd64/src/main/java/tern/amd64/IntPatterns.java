package tern.amd64;

import static tern.amd64.Operands.size;
import static tern.amd64.Operands.sole;

import jdk.vm.ci.meta.JavaConstant;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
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
import tern.stamp.ScalarType;

/** Selects integer arithmetic. */
final class IntPatterns {
    private final Amd64Selector s;
    private final Operands operands;

    IntPatterns(Amd64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    /** The instruction for an operation that can also work on memory in place. */
    static @Nullable IntOp inPlace(BinaryOp op) {
        return switch (op) {
            case ADD -> IntOp.ADD;
            case SUB -> IntOp.SUB;
            case AND -> IntOp.AND;
            case OR -> IntOp.OR;
            case XOR -> IntOp.XOR;
            default -> null;
        };
    }

    void binary(Binary node) {
        switch (node.op()) {
            case ADD -> add(node);
            case SUB -> twoAddress(IntOp.SUB, node);
            case MUL -> multiply(node);
            case AND -> and(node);
            case OR -> twoAddress(IntOp.OR, node);
            case XOR -> xor(node);
            case SHL -> shift(node, IntOp.SHL, IntOp.SHLX);
            case SHR -> shift(node, IntOp.SAR, IntOp.SARX);
            case USHR -> shift(node, IntOp.SHR, IntOp.SHRX);
            case ROTATE_RIGHT -> shift(node, IntOp.ROR, null);
            case MIN -> pick(node, Cc.L);
            case MAX -> pick(node, Cc.G);
            case MUL_HIGH -> multiplyHigh(node, IntOp.IMUL);
            case UNSIGNED_MUL_HIGH -> multiplyHigh(node, IntOp.MUL);
            case DIV -> throw Amd64Selector.unsupported(node);
        }
    }

    private void twoAddress(IntOp op, Binary node) {
        boolean swaps = op.commutes() && !Operands.isSmallLiteral(node.y()) && operands.folds(node.x());
        int x = operands.low(swaps ? node.y() : node.x());
        s.emit(new IntCode.TwoAddress(op, size(node), s.value(node), x, operands.source(swaps ? node.x() : node.y())));
    }

    private void add(Binary node) {
        Input address = operands.asAddress(node);
        if (address != null) {
            oneSource(IntOp.LEA, size(node), node, address);
        } else if (operands.folds(node.x()) || operands.folds(node.y())) {
            twoAddress(IntOp.ADD, node);
        } else {
            s.emit(new IntCode.Add(size(node), s.value(node), operands.low(node.x()), operands.source(node.y())));
        }
    }

    private void multiply(Binary node) {
        if (!Operands.isSmallLiteral(node.y())) {
            twoAddress(IntOp.IMUL, node);
            return;
        }
        int factor = (int) node.constant();
        if (factor == 3 || factor == 5 || factor == 9) {
            int x = operands.low(node.x());
            oneSource(IntOp.LEA, size(node), node, Input.memory(x, x, Integer.numberOfTrailingZeros(factor - 1), 0));
        } else if (factor > 0 && (Integer.bitCount(factor + 1) == 1 || Integer.bitCount(factor - 1) == 1)) {
            // A shift and an addition take two cycles, a multiplication three.
            boolean below = Integer.bitCount(factor + 1) == 1;
            int x = operands.low(node.x());
            int shifted = s.temp(s.type(node));
            Input count = Input.immediate(Integer.numberOfTrailingZeros(below ? factor + 1 : factor - 1));
            s.emit(new IntCode.TwoAddress(IntOp.SHL, size(node), shifted, x, count));
            IntOp correction = below ? IntOp.SUB : IntOp.ADD;
            s.emit(new IntCode.TwoAddress(correction, size(node), s.value(node), shifted, Input.any(x)));
        } else {
            threeAddress(IntOp.IMUL, node, operands.readable(node.x()), Input.immediate(factor));
        }
    }

    private void and(Binary node) {
        if (Constant.isLiteral(node.y())) {
            mask(node, node.constant());
        } else if (!s.cpu.bmi1 || !(andOfBits(node, node.x(), node.y()) || andOfBits(node, node.y(), node.x()))) {
            twoAddress(IntOp.AND, node);
        }
    }

    private void mask(Binary node, long mask) {
        if (mask == 0xFF) {
            oneSource(IntOp.MOVZX_BYTE, 4, node, lowBytes(node.x(), 1));
        } else if (mask == 0xFFFF) {
            oneSource(IntOp.MOVZX_WORD, 4, node, lowBytes(node.x(), 2));
        } else if (mask == 0xFFFF_FFFFL) {
            oneSource(IntOp.MOV, 4, node, lowBytes(node.x(), 4));
        } else if (mask >>> Integer.SIZE == 0) {
            // The short form clears the upper half by itself.
            Input low = Input.immediate((int) mask);
            s.emit(new IntCode.TwoAddress(IntOp.AND, 4, s.value(node), operands.low(unwidened(node.x())), low));
        } else {
            twoAddress(IntOp.AND, node);
        }
    }

    /** {@code x & ~y}, {@code x & -x} and {@code x & (x - 1)}. */
    private boolean andOfBits(Binary node, Node x, Node y) {
        if (y instanceof Unary not && not.op() == UnaryOp.NOT && y.userCount() == 1) {
            threeAddress(IntOp.ANDN, node, operands.register(not.value()), operands.readable(x));
        } else if (y instanceof Unary negated && negated.op() == UnaryOp.NEG && negated.value() == x) {
            oneSource(IntOp.BLSI, size(node), node, operands.readable(x));
        } else if (isOneLess(y, x)) {
            oneSource(IntOp.BLSR, size(node), node, operands.readable(x));
        } else {
            return false;
        }
        return true;
    }

    private void xor(Binary node) {
        if (s.cpu.bmi1 && (isOneLess(node.y(), node.x()) || isOneLess(node.x(), node.y()))) {
            Node x = isOneLess(node.y(), node.x()) ? node.x() : node.y();
            oneSource(IntOp.BLSMSK, size(node), node, operands.readable(x));
        } else {
            twoAddress(IntOp.XOR, node);
        }
    }

    private static boolean isOneLess(Node less, Node x) {
        Binary sum = sole(less, BinaryOp.ADD);
        return sum != null && sum.x() == x && Constant.is(sum.y(), -1);
    }

    private void shift(Binary node, IntOp op, @Nullable IntOp withoutFlags) {
        int limit = node.kind().bits() - 1;
        if (Constant.isLiteral(node.y())) {
            Input count = Input.immediate((int) node.constant() & limit);
            if (op == IntOp.ROR && s.cpu.bmi2) {
                threeAddress(IntOp.RORX, node, operands.readable(node.x()), count);
            } else if (op == IntOp.SHL && count.immediate() == 1) {
                int x = operands.low(node.x());
                s.emit(new IntCode.Add(size(node), s.value(node), x, Input.register(x)));
            } else {
                s.emit(new IntCode.TwoAddress(op, size(node), s.value(node), operands.low(node.x()), count));
            }
            return;
        }
        int count = operands.low(shiftCount(node));
        if (withoutFlags != null && s.cpu.bmi2) {
            threeAddress(withoutFlags, node, operands.readable(node.x()), Input.register(count));
        } else {
            s.emit(new IntCode.InPlace(op, size(node), s.value(node), operands.low(node.x()), count));
        }
    }

    /** The count of a shift, without a mask that the CPU applies anyway. */
    static Node shiftCount(Binary shift) {
        int limit = shift.kind().bits() - 1;
        Binary masked = Binary.withConstant(shift.y(), BinaryOp.AND);
        return masked != null && masked.userCount() == 1 && (masked.constant() & limit) == limit
                ? masked.x()
                : shift.y();
    }

    /** The first operand if it relates to the second as {@code cc} says, else the second. */
    private void pick(Binary node, Cc cc) {
        int x = s.value(node.x());
        int y = s.value(node.y());
        Flags order = new Flags.OfIntegers(IntOp.CMP, size(node), cc, Input.register(x), Input.register(y));
        s.emit(new ConditionalCode.Choice(size(node), s.value(node), order, x, y));
    }

    private void multiplyHigh(Binary node, IntOp op) {
        // A constant is the better one to put in rax, since it costs no copy.
        s.emit(new IntCode.MultiplyHigh(op, s.value(node), s.value(node.y()), operands.readable(node.x())));
    }

    void divide(Divide node) {
        boolean mayOverflow = !node.isUnsigned()
                && node.y().range().contains(-1)
                && node.x().range().contains(node.kind().min());
        boolean unsigned = node.isUnsigned()
                || (node.x().range().isNonNegative() && node.y().range().isNonNegative());
        s.emit(new IntCode.Division(
                unsigned ? IntOp.DIV : IntOp.IDIV,
                size(node),
                node.isRemainder(),
                mayOverflow,
                s.value(node),
                s.value(node.x()),
                s.value(node.y())));
    }

    void unary(Unary node) {
        int size = size(node);
        int result = s.value(node);
        Node x = node.value();
        switch (node.op()) {
            case NEG -> s.emit(new IntCode.InPlace(IntOp.NEG, size, result, operands.low(x), Input.NONE));
            case NOT -> s.emit(new IntCode.InPlace(IntOp.NOT, size, result, operands.low(x), Input.NONE));
            case ABS -> s.emit(new IntCode.Magnitude(size, result, operands.low(x)));
            case REVERSE_BYTES -> s.emit(new IntCode.ReverseBytes(size, result, operands.low(x)));
            case BIT_COUNT -> oneSource(IntOp.POPCNT, size, node, operands.readable(x));
            case LEADING_ZEROS -> leadingZeros(node);
            case TRAILING_ZEROS -> trailingZeros(node);
            default -> throw Amd64Selector.unsupported(node);
        }
    }

    private void leadingZeros(Unary node) {
        if (s.cpu.lzcnt) {
            oneSource(IntOp.LZCNT, size(node), node, operands.readable(node.value()));
            return;
        }
        // The count is (bits - 1) ^ position, and a position of 2 * bits - 1 makes that the width.
        int bits = node.kind().bits();
        int position = s.temp(s.type(node));
        s.emit(new IntCode.BitScan(IntOp.BSR, size(node), position, s.value(node.value()), literal(2 * bits - 1)));
        s.emit(new IntCode.TwoAddress(IntOp.XOR, 4, s.value(node), position, Input.immediate(bits - 1)));
    }

    private void trailingZeros(Unary node) {
        if (s.cpu.bmi1) {
            oneSource(IntOp.TZCNT, size(node), node, operands.readable(node.value()));
        } else {
            int width = literal(node.kind().bits());
            s.emit(new IntCode.BitScan(IntOp.BSF, size(node), s.value(node), s.value(node.value()), width));
        }
    }

    private int literal(long value) {
        return s.constant(LirType.LONG, JavaConstant.forLong(value));
    }

    void convert(Convert node) {
        Node x = node.value();
        if (node.op() == Convert.Op.TO_BYTE) {
            oneSource(IntOp.MOVSX_BYTE, 4, node, lowBytes(x, 1));
        } else if (node.op() == Convert.Op.TO_SHORT) {
            oneSource(IntOp.MOVSX_WORD, 4, node, lowBytes(x, 2));
        } else if (node.kind() == Kind.INT) {
            truncate(node);
        } else {
            widen(node, node.op() == Convert.Op.CAST);
        }
    }

    private void truncate(Convert node) {
        if (node.value().range().isWithin(0, 0xFFFF_FFFFL) && node.value().userCount() == 1) {
            s.alias(node, s.value(node.value()));
        } else {
            oneSource(IntOp.MOV, 4, node, lowBytes(node.value(), 4));
        }
    }

    private void widen(Convert node, boolean signed) {
        Load load = operands.foldable(node.value());
        if (load != null) {
            boolean keepsSign = signed && !load.type().isUnsigned();
            IntOp op = keepsSign && load.type() == ScalarType.INT ? IntOp.MOVSXD : Transfers.extending(load.type());
            oneSource(op, keepsSign ? 8 : 4, node, operands.memory(load));
        } else if (signed) {
            oneSource(IntOp.MOVSXD, 8, node, operands.readable(node.value()));
        } else {
            s.alias(node, s.value(node.value()));
        }
    }

    /** An operand of which only the low bytes are read. In memory, those come first. */
    private Input lowBytes(Node node, int bytes) {
        Node x = unwidened(node);
        Load load = operands.foldable(x);
        return load != null && load.type().bytes() >= bytes ? operands.memory(load) : Input.any(operands.low(x));
    }

    /** The int that a long was widened from for this one use; any other node as it is. */
    private static Node unwidened(Node node) {
        boolean widens = node instanceof Convert
                && node.kind() == Kind.LONG
                && node.input(0).kind() == Kind.INT;
        return widens && node.userCount() == 1 ? node.input(0) : node;
    }

    private void oneSource(IntOp op, int size, Node node, Input source) {
        s.emit(new IntCode.OneSource(op, size, s.value(node), source));
    }

    private void threeAddress(IntOp op, Node node, Input x, Input y) {
        s.emit(new IntCode.ThreeAddress(op, size(node), s.value(node), x, y));
    }
}
