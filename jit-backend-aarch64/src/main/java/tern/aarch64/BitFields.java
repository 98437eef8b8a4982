package tern.aarch64;

import static tern.aarch64.Operands.count;
import static tern.aarch64.Operands.size;
import static tern.aarch64.Step.raw;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;
import tern.graph.Constant;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;

/** Recognizes what a bit-field instruction does in one step: constant shifts and rotations, with their masks. */
final class BitFields {
    private final Operands operands;

    BitFields(Operands operands) {
        this.operands = operands;
    }

    @Nullable
    Step match(Binary node) {
        if (node.op() == BinaryOp.OR) {
            Step funnel = funnel(node.x(), node.y());
            return funnel != null ? funnel : funnel(node.y(), node.x());
        }
        if (!Constant.isLiteral(node.y())) {
            return null;
        }
        return switch (node.op()) {
            case AND -> maskedShift(node);
            case SHL -> shiftLeft(node);
            case SHR -> shiftRight(node, Base.SBFM);
            case USHR -> shiftRight(node, Base.UBFM);
            case ROTATE_RIGHT -> {
                int x = operands.low(node.x());
                yield new Step(Base.EXTR, size(node), x, x, raw(count(node)));
            }
            default -> null;
        };
    }

    /** {@code high << (width - n) | low >>> n}. */
    private @Nullable Step funnel(Node high, Node low) {
        Binary left = operands.constantShift(high, BinaryOp.SHL);
        Binary right = operands.constantShift(low, BinaryOp.USHR);
        if (left == null
                || right == null
                || count(left) + count(right) != high.kind().bits()) {
            return null;
        }
        return new Step(Base.EXTR, size(high), operands.low(left.x()), operands.low(right.x()), raw(count(right)));
    }

    /** {@code (x >> n) & lowBits}, if no copy of the sign is among those. */
    private @Nullable Step maskedShift(Binary node) {
        int length = lowOnes(node);
        Binary shift = operands.constantShift(node.x(), BinaryOp.USHR);
        shift = shift != null ? shift : operands.constantShift(node.x(), BinaryOp.SHR);
        if (shift == null || length == 0 || count(shift) + length > node.kind().bits()) {
            return null;
        }
        return move(Base.UBFM, node, shift.x(), count(shift), count(shift) + length - 1);
    }

    /** The shift also masks or extends its operand. */
    private Step shiftLeft(Binary node) {
        Node x = node.x();
        int room = node.kind().bits() - count(node);
        int extension = Operands.anyExtensionOf(x);
        int length = 0;
        if (x instanceof Convert convert && extension != Operands.NO_EXTENSION) {
            length = convert.op().keptBits();
        } else if (operands.sole(x, BinaryOp.AND) != null) {
            length = lowOnes((Binary) x);
        }
        if (length == 0) {
            return move(Base.UBFM, node, x, room, room - 1);
        }
        return move(extension >= Base.SXTB ? Base.SBFM : Base.UBFM, node, x.input(0), room, Math.min(length, room) - 1);
    }

    /** The shift also does a left shift before it. */
    private Step shiftRight(Binary node, Op op) {
        int top = node.kind().bits() - 1;
        Binary left = operands.constantShift(node.x(), BinaryOp.SHL);
        return left == null
                ? move(op, node, node.x(), count(node), top)
                : move(op, node, left.x(), count(node) - count(left), top - count(left));
    }

    /** The length of a mask that is a run of ones from bit 0, or else 0. */
    private static int lowOnes(Binary and) {
        long mask = Constant.isLiteral(and.y()) ? and.kind().unsigned(and.constant()) : 0;
        return (mask & (mask + 1)) == 0 ? Long.bitCount(mask) : 0;
    }

    /** Takes the bits of {@code source} up to {@code highest}, rotated right. */
    private Step move(Op op, Node node, Node source, int rotation, int highest) {
        return new Step(
                op,
                size(node),
                operands.low(source),
                raw(rotation & (node.kind().bits() - 1)),
                raw(highest));
    }
}
