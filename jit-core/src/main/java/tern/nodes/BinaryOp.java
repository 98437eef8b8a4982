package tern.nodes;

import tern.stamp.IntRanges;
import tern.stamp.IntStamp;
import tern.stamp.Kind;

/** The pure operations on two operands, with Java's meaning. Scalars and vector lanes share them. */
public enum BinaryOp {
    ADD,
    SUB,
    MUL,
    /** Floating-point only; integers use {@link Divide}. */
    DIV,
    AND,
    OR,
    XOR,
    /** The count of a scalar shift or rotation is an int, taken modulo the width. */
    SHL,
    SHR,
    USHR,
    ROTATE_RIGHT,
    MIN,
    MAX,
    /** The upper half of the signed product, for longs. */
    MUL_HIGH,
    UNSIGNED_MUL_HIGH;

    public boolean isShift() {
        return this == SHL || this == SHR || this == USHR || this == ROTATE_RIGHT;
    }

    public boolean isCommutative() {
        return this != SUB && this != DIV && !isShift();
    }

    /** On integers. */
    public boolean isAssociative() {
        return isCommutative() && this != MUL_HIGH && this != UNSIGNED_MUL_HIGH;
    }

    /** The integer operand that leaves the other unchanged, for an associative operation. */
    public long identity(Kind kind) {
        return switch (this) {
            case MUL -> 1;
            case AND -> -1;
            case MIN -> kind.max();
            case MAX -> kind.min();
            default -> 0;
        };
    }

    public long fold(Kind kind, long x, long y) {
        int count = (int) y & (kind.bits() - 1);
        return kind.wrap(
                switch (this) {
                    case ADD -> x + y;
                    case SUB -> x - y;
                    case MUL -> x * y;
                    case AND -> x & y;
                    case OR -> x | y;
                    case XOR -> x ^ y;
                    case SHL -> x << count;
                    case SHR -> x >> count;
                    case USHR -> kind.unsigned(x) >>> count;
                    case ROTATE_RIGHT ->
                        kind == Kind.INT ? Integer.rotateRight((int) x, count) : Long.rotateRight(x, count);
                    case MIN -> Math.min(x, y);
                    case MAX -> Math.max(x, y);
                    case MUL_HIGH -> Math.multiplyHigh(x, y);
                    case UNSIGNED_MUL_HIGH -> Math.unsignedMultiplyHigh(x, y);
                    case DIV -> throw new IllegalStateException("DIV on integers");
                });
    }

    /** Serves floats too: a double has enough digits that rounding twice gives the float result. */
    public double fold(double x, double y) {
        return switch (this) {
            case ADD -> x + y;
            case SUB -> x - y;
            case MUL -> x * y;
            case DIV -> x / y;
            case MIN -> Math.min(x, y);
            case MAX -> Math.max(x, y);
            default -> throw new IllegalStateException(this + " on floating point");
        };
    }

    public IntStamp range(IntStamp x, IntStamp y) {
        return switch (this) {
            case ADD -> IntRanges.add(x, y);
            case SUB -> IntRanges.subtract(x, y);
            case MUL -> IntRanges.multiply(x, y);
            case AND -> IntRanges.and(x, y);
            case OR -> IntRanges.or(x, y);
            case XOR -> IntRanges.xor(x, y);
            case SHL -> IntRanges.shiftLeft(x, y);
            case SHR -> IntRanges.shiftRight(x, y);
            case USHR -> IntRanges.shiftRightUnsigned(x, y);
            case MIN -> IntRanges.min(x, y);
            case MAX -> IntRanges.max(x, y);
            default -> IntStamp.all(x.kind());
        };
    }
}
