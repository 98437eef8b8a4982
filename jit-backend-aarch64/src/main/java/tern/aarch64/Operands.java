package tern.aarch64;

import static tern.aarch64.Step.raw;

import java.util.HashMap;
import java.util.Map;
import jdk.vm.ci.meta.JavaConstant;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Immediates;
import tern.aarch64.asm.Op;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;

/** Finds the cheapest form for an operand: an immediate, a shifted or extended register, or a plain value. */
final class Operands {
    static final int NO_EXTENSION = -1;

    private static final int MAX_EXTENDED_SHIFT = 4;

    private final Aarch64Selector s;
    private final Map<Long, Integer> longs = new HashMap<>();

    Operands(Aarch64Selector selector) {
        this.s = selector;
    }

    /** The size of a scalar in a register. */
    static int size(Node node) {
        return node.kind().bits() == Long.SIZE ? 3 : 2;
    }

    /** Whether a node can become part of its user without being computed twice, or more often. */
    boolean isSole(Node node) {
        return node.userCount() == 1 && s.isLocal(node);
    }

    @Nullable
    Binary sole(Node node, BinaryOp op) {
        return node instanceof Binary binary && binary.op() == op && isSole(node) ? binary : null;
    }

    /** The operand of a sole unary operation. */
    @Nullable
    Node operandOf(Node node, UnaryOp op) {
        return node instanceof Unary unary && unary.op() == op && isSole(node) ? unary.value() : null;
    }

    /** The node as a sole shift of that kind by a constant. */
    @Nullable
    Binary constantShift(Node node, BinaryOp op) {
        Binary shift = sole(node, op);
        return shift != null && Constant.isLiteral(shift.y()) ? shift : null;
    }

    static int count(Binary shift) {
        return (int) shift.constant() & (shift.kind().bits() - 1);
    }

    /** The value of a node, for an instruction that reads no more than the node's own width. */
    int low(Node node) {
        boolean truncates = node instanceof Convert convert
                && node.kind() == Kind.INT
                && convert.value().kind() == Kind.LONG;
        return s.value(truncates && node.userCount() == 1 ? node.input(0) : node);
    }

    /** The same, for a field in which register 31 is zero. */
    int orZero(Node node) {
        return Constant.is(node, 0) ? Step.ZERO : low(node);
    }

    /** The one value of a long constant, so that the allocator sees all of its uses. */
    int constant(long value) {
        Integer known = longs.get(value);
        if (known == null) {
            known = s.constant(LirType.LONG, JavaConstant.forLong(value));
            longs.put(value, known);
        }
        return known;
    }

    /** A new value that is an address plus a constant. */
    int plus(int address, int offset) {
        Step small = withImmediate(Alu.ADD, 3, address, offset);
        if (small != null) {
            return s.compute(LirType.LONG, small);
        }
        int base = s.lir().isPinned(address) ? plus(address, 0) : address;
        return s.compute(LirType.LONG, new Step(Base.ADD, 3, base, constant(offset)));
    }

    /** Whether an operation does better with its operands exchanged. */
    boolean prefersExchange(Alu alu, Node x, Node y) {
        return !folds(alu, y) && folds(alu, x);
    }

    private boolean folds(Alu alu, Node node) {
        if (Constant.isLiteral(node)) {
            return withImmediate(alu, size(node), Step.ZERO, Constant.bitsOf(node)) != null;
        }
        return shiftOf(node) != null
                || (alu.extended != null && extensionOf(node) != NO_EXTENSION)
                || (alu.complemented != null && operandOf(node, UnaryOp.NOT) != null);
    }

    /** {@code x op y}, with as much of y's computation as the instruction can do. */
    Step apply(Alu alu, int x, Node y) {
        int size = size(y);
        Step immediate = Constant.isLiteral(y) ? withImmediate(alu, size, x, Constant.bitsOf(y)) : null;
        if (immediate != null) {
            return immediate;
        }
        Node complement = operandOf(y, UnaryOp.NOT);
        if (complement != null && alu.complemented != null) {
            return shifted(alu.complemented, x, complement);
        }
        Binary scaled = constantShift(y, BinaryOp.SHL);
        boolean scales = scaled != null && count(scaled) <= MAX_EXTENDED_SHIFT;
        Node narrow = scales ? y.input(0) : y;
        int extension = extensionOf(narrow);
        if (extension != NO_EXTENSION && alu.extended != null) {
            return new Step(
                    alu.extended, size, x, low(narrow.input(0)), raw(extension), raw(scales ? count((Binary) y) : 0));
        }
        return shifted(alu.shifted, x, y);
    }

    Step shifted(Op op, int x, Node y) {
        Binary shift = shiftOf(y);
        if (shift == null) {
            return new Step(op, size(y), x, orZero(y));
        }
        int type = shift.op() == BinaryOp.SHL ? Base.LSL : shift.op() == BinaryOp.USHR ? Base.LSR : Base.ASR;
        return new Step(op, size(y), x, low(shift.x()), raw(type), raw(count(shift)));
    }

    private @Nullable Binary shiftOf(Node node) {
        return node instanceof Binary shift && shift.op().isShift() && shift.op() != BinaryOp.ROTATE_RIGHT
                ? constantShift(node, shift.op())
                : null;
    }

    static @Nullable Step withImmediate(Alu alu, int size, int x, long value) {
        if (alu.negatedImmediate == null) {
            int mask = Immediates.logical(value, size);
            return mask == Immediates.NONE ? null : new Step(alu.immediate, size, x, raw(mask));
        }
        long magnitude = Math.abs(value);
        if (!Immediates.isArithmetic(magnitude)) {
            return null;
        }
        int shifted = magnitude >> 12 == 0 ? 0 : 1;
        Op op = value < 0 ? alu.negatedImmediate : alu.immediate;
        return new Step(op, size, x, raw((int) magnitude >> (12 * shifted)), raw(shifted));
    }

    private int extensionOf(Node node) {
        int extension = anyExtensionOf(node);
        return extension != NO_EXTENSION && isSole(node) ? extension : NO_EXTENSION;
    }

    /** How an instruction would make an integer from the low bits of the node's first input. */
    static int anyExtensionOf(Node node) {
        if (node instanceof Convert convert && convert.value().kind() == Kind.INT) {
            return switch (convert.op()) {
                case CAST -> node.kind() == Kind.LONG ? Base.SXTW : NO_EXTENSION;
                case ZERO_EXTEND -> Base.UXTW;
                case TO_BYTE -> Base.SXTB;
                case TO_SHORT -> Base.SXTH;
                case REINTERPRET -> NO_EXTENSION;
            };
        }
        Binary masked = Binary.withConstant(node, BinaryOp.AND);
        long mask = masked == null ? 0 : masked.constant();
        return mask == 0xFF ? Base.UXTB : mask == 0xFFFF ? Base.UXTH : mask == 0xFFFF_FFFFL ? Base.UXTW : NO_EXTENSION;
    }
}
