package tern.amd64;

import org.jspecify.annotations.Nullable;
import tern.amd64.asm.VecOp;
import tern.nodes.BinaryOp;
import tern.nodes.UnaryOp;

/** Java's arithmetic on floating-point lanes. */
record FloatLanes(Lanes lanes) {
    /** Keeps a rounding from raising the "inexact" exception. */
    private static final int QUIET = 8;

    /** The immediate of a rounding instruction. */
    static int rounding(UnaryOp op) {
        return QUIET
                | switch (op) {
                    case RINT -> 0;
                    case FLOOR -> 1;
                    case CEIL -> 2;
                    default -> throw Amd64Selector.unsupported(op);
                };
    }

    /** The one instruction that does an operation, if there is one. */
    @Nullable
    VecOp direct(BinaryOp op) {
        return switch (op) {
            case ADD -> pick(VecOp.ADDSS, VecOp.ADDSD, VecOp.ADDPS, VecOp.ADDPD);
            case SUB -> subtraction();
            case MUL -> pick(VecOp.MULSS, VecOp.MULSD, VecOp.MULPS, VecOp.MULPD);
            case DIV -> pick(VecOp.DIVSS, VecOp.DIVSD, VecOp.DIVPS, VecOp.DIVPD);
            default -> null;
        };
    }

    /**
     * The minimum or maximum. Given a NaN or two zeros the CPU answers with its second operand, so it is asked both
     * ways round. The union of the answers' bits is then a NaN if either is, and -0.0 if either is.
     */
    int extreme(BinaryOp op, int x, int y) {
        VecOp ask = switch (op) {
            case MIN -> pick(VecOp.MINSS, VecOp.MINSD, VecOp.MINPS, VecOp.MINPD);
            case MAX -> pick(VecOp.MAXSS, VecOp.MAXSD, VecOp.MAXPS, VecOp.MAXPD);
            default -> throw Amd64Selector.unsupported(op);
        };
        int one = lanes.op(ask, x, y);
        int other = lanes.op(ask, y, x);
        int union = lanes.op(VecOp.ORPS, one, other);
        // Equal answers differ by 0.0 and zeros of both signs by -0.0, and -0.0 - -0.0 is 0.0.
        return op == BinaryOp.MIN ? union : lanes.op(subtraction(), union, lanes.op(VecOp.XORPS, one, other));
    }

    int unary(UnaryOp op, int x) {
        long sign = 1L << (lanes.laneBits() - 1);
        boolean isFloat = lanes.laneBytes() == 4;
        return switch (op) {
            case NEG -> lanes.op(VecOp.XORPS, x, lanes.constant(sign));
            case ABS -> lanes.op(VecOp.ANDPS, x, lanes.constant(~sign));
            case SQRT -> lanes.op(isFloat ? VecOp.SQRTPS : VecOp.SQRTPD, x);
            default -> lanes.withImmediate(isFloat ? VecOp.ROUNDPS : VecOp.ROUNDPD, x, rounding(op));
        };
    }

    private VecOp subtraction() {
        return pick(VecOp.SUBSS, VecOp.SUBSD, VecOp.SUBPS, VecOp.SUBPD);
    }

    private VecOp pick(VecOp oneFloat, VecOp oneDouble, VecOp floats, VecOp doubles) {
        boolean isFloat = lanes.laneBytes() == 4;
        return lanes.shape.length() == 1 ? (isFloat ? oneFloat : oneDouble) : (isFloat ? floats : doubles);
    }
}
