package tern.amd64;

import java.util.Arrays;
import jdk.vm.ci.meta.JavaConstant;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.VecOp;
import tern.lir.LirType;
import tern.nodes.Relation;
import tern.nodes.vector.MaskLogic;
import tern.stamp.ScalarType;

/**
 * The masks over vectors of one shape. With AVX-512 a mask is a mask register, whose bits above the last lane are zero.
 * Without, it is a vector whose lanes are all ones or all zeros, and what lies above the last lane is undefined.
 */
record Masks(Lanes lanes) {
    /** Turns a predicate into its opposite, which holds for NaN. */
    private static final int NEGATED = 4;

    /** The immediate with which floating-point and AVX-512 comparisons name a relation. */
    static int predicate(Relation relation, boolean negated) {
        return (negated ? NEGATED : 0)
                | switch (relation) {
                    case EQ -> 0;
                    case LT, BELOW -> 1;
                    case LE -> 2;
                    default -> throw Amd64Selector.unsupported(relation);
                };
    }

    /** Whether a comparison takes one more instruction than its opposite does. */
    boolean prefersOpposite(Relation relation, boolean negated) {
        return !lanes.cpu.avx512 && !lanes.isFloating() && negated != (relation == Relation.LE);
    }

    int compare(Relation relation, int x, int y) {
        return compare(relation, false, x, Input.register(y), Input.NONE);
    }

    /**
     * The lanes in which a relation holds, or does not.
     *
     * @param y a value, unless the CPU has mask registers or the lanes are floating-point
     * @param within a mask register that limits the answer, or {@link Input#NONE}
     */
    int compare(Relation relation, boolean negated, int x, Input y, int within) {
        VecOp floating = lanes.laneBytes() == 4 ? VecOp.CMPPS : VecOp.CMPPD;
        if (lanes.cpu.avx512) {
            VecOp op = lanes.isFloating()
                    ? floating
                    : relation == Relation.BELOW
                            ? lanes.bySize(VecOp.PCMPUB, VecOp.PCMPUW, VecOp.PCMPUD, VecOp.PCMPUQ)
                            : lanes.bySize(VecOp.PCMPB, VecOp.PCMPW, VecOp.PCMPD, VecOp.PCMPQ);
            int limit = within == Input.NONE && lanes.isPartial() ? all() : within;
            return lanes.emit(
                    lanes.code(op, y)
                            .after(x)
                            .with(predicate(relation, negated))
                            .under(limit),
                    LirType.MASK);
        }
        if (lanes.isFloating()) {
            return lanes.emit(lanes.code(floating, y).after(x).with(predicate(relation, negated)));
        }
        int answer = compareIntegers(relation, x, y.value());
        return prefersOpposite(relation, negated) ? lanes.not(answer) : answer;
    }

    /** AVX2 can only ask "equal" and "greater", so LE gets the opposite answer. */
    private int compareIntegers(Relation relation, int x, int y) {
        VecOp greater = lanes.bySize(VecOp.PCMPGTB, VecOp.PCMPGTW, VecOp.PCMPGTD, VecOp.PCMPGTQ);
        return switch (relation) {
            case EQ -> lanes.op(lanes.bySize(VecOp.PCMPEQB, VecOp.PCMPEQW, VecOp.PCMPEQD, VecOp.PCMPEQQ), x, y);
            case LT -> lanes.op(greater, y, x);
            case LE -> lanes.op(greater, x, y);
            case BELOW -> {
                int sign = lanes.constant(1L << (lanes.laneBits() - 1));
                yield lanes.op(greater, lanes.op(VecOp.PXOR, y, sign), lanes.op(VecOp.PXOR, x, sign));
            }
            default -> throw Amd64Selector.unsupported(relation);
        };
    }

    private long allBits() {
        return -1L >>> (Long.SIZE - lanes.shape.length());
    }

    private int all() {
        return lanes.s.vectors().constant(LirType.MASK, JavaConstant.forLong(allBits()));
    }

    int first(int count) {
        if (!lanes.cpu.avx512) {
            return compare(Relation.LT, lanes.numbers(), lanes.broadcast(count));
        }
        int bits = lanes.s.temp(LirType.LONG);
        Input ones = Input.register(lanes.s.vectors().constant(LirType.LONG, JavaConstant.forLong(-1)));
        lanes.s.emit(new IntCode.ThreeAddress(IntOp.BZHI, 8, bits, ones, Input.register(count)));
        return lanes.emit(new VectorCode(VecOp.KMOVQ_FROM, 16, Input.register(bits)), LirType.MASK);
    }

    int combine(MaskLogic.Op op, int x, int y) {
        boolean bits = lanes.cpu.avx512;
        VecOp instruction = switch (op) {
            case AND -> bits ? VecOp.KANDQ : VecOp.PAND;
            case OR -> bits ? VecOp.KORQ : VecOp.POR;
            case AND_NOT -> bits ? VecOp.KANDNQ : VecOp.PANDN;
        };
        // It is the first operand that the CPU inverts.
        return bits
                ? lanes.emit(new VectorCode(instruction, 32, Input.register(x)).after(y), LirType.MASK)
                : lanes.op(instruction, y, x);
    }

    int blend(int mask, int ifSet, int ifClear) {
        if (lanes.cpu.avx512) {
            VecOp op = lanes.bySize(VecOp.PBLENDMB, VecOp.PBLENDMW, VecOp.PBLENDMD, VecOp.PBLENDMQ);
            return lanes.emit(lanes.code(op, Input.any(ifSet)).after(ifClear).under(mask));
        }
        VecOp op = lanes.bySize(VecOp.PBLENDVB, VecOp.PBLENDVB, VecOp.BLENDVPS, VecOp.BLENDVPD);
        return lanes.emit(lanes.code(op, Input.any(ifSet)).after(ifClear).steeredBy(mask));
    }

    /** The lanes of x that are in the mask, and zeros. */
    int keep(int mask, int x) {
        return lanes.cpu.avx512
                ? lanes.emit(lanes.code(Transfers.masked(lanes.laneBytes(), false), Input.any(x))
                        .under(mask))
                : lanes.op(VecOp.PAND, mask, x);
    }

    /** This mask, for as many lanes of another width. */
    int cast(int mask, ScalarType to) {
        return lanes.cpu.avx512
                ? mask
                : new LaneConversions(lanes.of(lanes.shape.mask().lane())).resize(mask, to, false);
    }

    /** The mask with nothing set above its last lane, as a masked access needs it. */
    int exact(int mask) {
        if (lanes.cpu.avx512 || !lanes.isPartial()) {
            return mask;
        }
        byte[] inShape = new byte[lanes.width];
        Arrays.fill(inShape, 0, lanes.shape.bytes(), (byte) -1);
        return lanes.op(VecOp.PAND, mask, lanes.constant(inShape));
    }

    /** A long with one bit for each lane. */
    int bits(int mask) {
        if (lanes.cpu.avx512) {
            return lanes.emit(new VectorCode(VecOp.KMOVQ_TO, 16, Input.register(mask)), LirType.LONG);
        }
        if (lanes.laneBytes() == 2) {
            return new Masks(lanes.of(ScalarType.BYTE)).bits(cast(mask, ScalarType.BYTE));
        }
        VecOp op = lanes.bySize(VecOp.PMOVMSKB, VecOp.PMOVMSKB, VecOp.MOVMSKPS, VecOp.MOVMSKPD);
        return lanes.emit(lanes.code(op, Input.register(exact(mask))), LirType.LONG);
    }

    Flags isEmpty(int mask) {
        Input both = Input.register(exact(mask));
        return lanes.cpu.avx512
                ? new Flags.OfVectors(VecOp.KORTESTQ, 16, Cc.E, both, both)
                : new Flags.OfVectors(VecOp.PTEST, lanes.width, Cc.E, both, both);
    }
}
