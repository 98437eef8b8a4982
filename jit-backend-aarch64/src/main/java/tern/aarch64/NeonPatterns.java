package tern.aarch64;

import static tern.aarch64.Step.raw;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Neon;
import tern.aarch64.asm.Op;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Access;
import tern.nodes.BinaryOp;
import tern.nodes.Relation;
import tern.nodes.UnaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/** Vectors of 128 bits. A mask is a vector whose lanes are all ones or all zeros. */
final class NeonPatterns extends VectorPatterns {
    /** Bit n in byte n. */
    private static final long BIT_PER_BYTE = 0x8040_2010_0804_0201L;

    NeonPatterns(Aarch64Selector selector) {
        super(selector);
    }

    @Override
    Flags isEmpty(Node mask) {
        int bytes = mask.shape().bytes();
        int lanes = value(mask);
        int folded = bytes == Cpu.NEON_BYTES ? op(Neon.UMAXP, 2, lanes, lanes) : lanes;
        int size = bytes >= Long.BYTES ? 3 : 2;
        return new Flags(Cond.EQ, new Step(Base.CMP, size, firstLane(size, folded), Step.ZERO));
    }

    @Override
    void access(Access node, VectorStamp shape, int register, @Nullable Node mask) {
        if (mask != null) {
            throw Aarch64Selector.unsupported(node);
        }
        accessWhole(node, shape.bytes(), register);
    }

    @Override
    int broadcast(ScalarType lane, int scalar) {
        return op(lane.kind().isFloating() ? Neon.DUP_LANE : Neon.DUP, lane.log2Bytes(), scalar);
    }

    /** A mask is -1 where it is set, so subtracting it counts. */
    @Override
    int binary(VectorBinary node) {
        for (int i = 0;
                i < 2 && node.op() == BinaryOp.ADD && node.shape().lane().kind().isInteger();
                i++) {
            if (node.input(i) instanceof Blend term && isRepeated(term.ifSet(), 1) && isRepeated(term.ifClear(), 0)) {
                return op(Neon.SUB, laneSize(node), value(node.input(1 - i)), value(term.mask()));
            }
        }
        return super.binary(node);
    }

    @Override
    int binary(BinaryOp op, ScalarType lane, int x, int y) {
        int size = lane.log2Bytes();
        if (lane == ScalarType.LONG && (op == BinaryOp.MIN || op == BinaryOp.MAX)) {
            int greater = op(Neon.CMGT, size, x, y);
            return op == BinaryOp.MAX ? blend(greater, x, y) : blend(greater, y, x);
        }
        boolean floating = lane.kind().isFloating();
        Op instruction = switch (op) {
            case ADD -> floating ? Neon.FADD : Neon.ADD;
            case SUB -> floating ? Neon.FSUB : Neon.SUB;
            case MUL -> floating ? Neon.FMUL : Neon.MUL;
            case MIN -> floating ? Neon.FMIN : Neon.SMIN;
            case MAX -> floating ? Neon.FMAX : Neon.SMAX;
            case DIV -> Neon.FDIV;
            case AND -> Neon.AND;
            case OR -> Neon.ORR;
            case XOR -> Neon.EOR;
            case SHL, USHR -> Neon.USHL;
            case SHR -> Neon.SSHL;
            default -> throw Aarch64Selector.unsupported(op);
        };
        // A negative count shifts to the right.
        return op(instruction, size, x, op == BinaryOp.SHR || op == BinaryOp.USHR ? op(Neon.NEG, size, y) : y);
    }

    @Override
    Op shift(BinaryOp op) {
        return op == BinaryOp.SHL ? Neon.SHL : op == BinaryOp.SHR ? Neon.SSHR : Neon.USHR;
    }

    @Override
    int unary(UnaryOp op, ScalarType lane, int x) {
        int size = lane.log2Bytes();
        boolean floating = lane.kind().isFloating();
        return switch (op) {
            case NEG -> op(floating ? Neon.FNEG : Neon.NEG, size, x);
            case ABS -> op(floating ? Neon.FABS : Neon.ABS, size, x);
            case NOT -> op(Neon.NOT, size, x);
            case SQRT -> op(Neon.FSQRT, size, x);
            case FLOOR -> op(Neon.FRINTM, size, x);
            case CEIL -> op(Neon.FRINTP, size, x);
            case RINT -> op(Neon.FRINTN, size, x);
            case LEADING_ZEROS -> op(Neon.CLZ, size, x);
            case TRAILING_ZEROS -> op(Neon.CLZ, size, reverseBytes(size, op(Neon.RBIT, 0, x)));
            case REVERSE_BYTES -> reverseBytes(size, x);
            case BIT_COUNT -> {
                int counts = op(Neon.CNT, 0, x);
                for (int narrower = 0; narrower < size; narrower++) {
                    counts = op(Neon.UADDLP, narrower, counts);
                }
                yield counts;
            }
        };
    }

    private int reverseBytes(int size, int x) {
        return size == 0 ? x : op(size == 1 ? Neon.REV16 : size == 2 ? Neon.REV32 : Neon.REV64, 0, x);
    }

    @Override
    int compare(VectorCompare node) {
        return compare(node, node.isNegated());
    }

    private int compare(VectorCompare node, boolean negated) {
        int size = laneSize(node);
        int x = value(node.x());
        int y = value(node.y());
        if (negated && needsComplement(node)) {
            return op(Neon.NOT, size, compare(node, false));
        }
        boolean floating = node.x().shape().lane().kind().isFloating();
        Op op = switch (node.relation()) {
            case EQ -> floating ? Neon.FCMEQ : Neon.CMEQ;
            case LT -> floating ? Neon.FCMGT : negated ? Neon.CMGE : Neon.CMGT;
            case LE -> floating ? Neon.FCMGE : negated ? Neon.CMGT : Neon.CMGE;
            case BELOW -> negated ? Neon.CMHS : Neon.CMHI;
            default -> throw Aarch64Selector.unsupported(node);
        };
        return negated ? op(op, size, x, y) : op(op, size, y, x);
    }

    /** Whether no instruction asks the opposite of a relation. */
    private static boolean needsComplement(VectorCompare node) {
        return node.relation() == Relation.EQ || node.x().shape().lane().kind().isFloating();
    }

    @Override
    int blend(Blend node) {
        boolean inverts = node.mask() instanceof VectorCompare compare
                && compare.isNegated()
                && needsComplement(compare)
                && s.operands.isSole(compare);
        int mask = inverts ? compare((VectorCompare) node.mask(), false) : value(node.mask());
        Node ifSet = inverts ? node.ifClear() : node.ifSet();
        Node ifClear = inverts ? node.ifSet() : node.ifClear();
        if (isRepeated(ifClear, 0)) {
            return op(Neon.AND, 0, value(ifSet), mask);
        }
        return isRepeated(ifSet, 0) ? op(Neon.BIC, 0, value(ifClear), mask) : blend(mask, value(ifSet), value(ifClear));
    }

    private int blend(int mask, int ifSet, int ifClear) {
        int result = s.temp(type);
        s.add(new BitSelect(result, mask, ifSet, ifClear));
        return result;
    }

    @Override
    int numbers(int size) {
        byte[] lanes = new byte[Cpu.NEON_BYTES];
        for (int lane = 0; lane < lanes.length >> size; lane++) {
            lanes[lane << size] = (byte) lane;
        }
        return constant(new VectorConstant(lanes));
    }

    @Override
    Op lookup() {
        return Neon.TBL;
    }

    @Override
    Op unzip(boolean odd) {
        return odd ? Neon.UZP2 : Neon.UZP1;
    }

    @Override
    int reduce(BinaryOp op, VectorStamp shape, int x) {
        int size = shape.lane().log2Bytes();
        if (shape.length() == 4 && (op == BinaryOp.ADD || op == BinaryOp.MIN || op == BinaryOp.MAX)) {
            return firstLane(
                    size, op(op == BinaryOp.ADD ? Neon.ADDV : op == BinaryOp.MIN ? Neon.SMINV : Neon.SMAXV, size, x));
        }
        if (shape.length() == 2 && op == BinaryOp.ADD) {
            return firstLane(size, op(Neon.ADDP, size, x, x));
        }
        int total = firstLane(size, x);
        for (int i = 1; i < shape.length(); i++) {
            int lane =
                    s.compute(s.lir().type(total), new Step(size == 3 ? Neon.UMOV_LONG : Neon.UMOV, size, x, raw(i)));
            total = combine(op, size, total, lane);
        }
        return total;
    }

    private int combine(BinaryOp op, int size, int x, int y) {
        int result = s.temp(s.lir().type(x));
        if (op == BinaryOp.MIN || op == BinaryOp.MAX) {
            s.integers.extreme(op, size, result, x, y);
        } else {
            Op scalar = op == BinaryOp.MUL
                    ? Base.MUL
                    : op == BinaryOp.AND ? Base.AND : op == BinaryOp.OR ? Base.ORR : Base.EOR;
            s.emit(new Step(scalar, size, x, y).into(result));
        }
        return result;
    }

    @Override
    int widen(int size, boolean unsigned, int x) {
        return op(unsigned ? Neon.UXTL : Neon.SXTL, size, x);
    }

    @Override
    int narrow(int size, int x) {
        return op(Neon.XTN, size, x);
    }

    @Override
    int cast(ScalarType from, ScalarType to, int x) {
        if (from.bytes() == to.bytes()) {
            return op(to.kind().isFloating() ? Neon.SCVTF : Neon.FCVTZS, to.log2Bytes(), x);
        }
        if (to == ScalarType.INT) {
            return op(Neon.SQXTN, 2, op(Neon.FCVTZS, 3, x));
        }
        return op(to == ScalarType.DOUBLE ? Neon.FCVTL : Neon.FCVTN, 0, x);
    }

    @Override
    int firstLanes(int size, int count) {
        int limit = size == 3 ? s.compute(LirType.LONG, new Step(Base.MOV, 2, count)) : count;
        return op(Neon.CMGT, size, op(Neon.DUP, size, limit), numbers(size));
    }

    @Override
    int logic(MaskLogic node) {
        Op op = node.op() == MaskLogic.Op.AND ? Neon.AND : node.op() == MaskLogic.Op.OR ? Neon.ORR : Neon.BIC;
        return op(op, 0, value(node.x()), value(node.y()));
    }

    @Override
    int resizeMask(int from, int to, int mask) {
        return resize(from, to, false, mask);
    }

    /** Each lane keeps one bit of its byte, and three rounds of sums gather each half into one byte. */
    @Override
    int maskBits(int length, int mask) {
        int bits = op(Neon.AND, 0, mask, repeated(3, BIT_PER_BYTE));
        for (int round = 0; round < 3; round++) {
            bits = op(Neon.ADDP, 0, bits, bits);
        }
        return s.compute(LirType.LONG, new Step(Base.UBFM, 2, firstLane(2, bits), raw(0), raw(length - 1)));
    }

    /** A blend. Of its three forms, it takes the one that overwrites the operand in the result's register. */
    private static final class BitSelect extends Aarch64Instruction {
        private final int mask;
        private final int ifSet;
        private final int ifClear;
        private final int result;

        BitSelect(int result, int mask, int ifSet, int ifClear) {
            super("blend");
            this.mask = use(mask);
            this.ifSet = use(ifSet);
            this.ifClear = use(ifClear);
            this.result = def(result);
        }

        @Override
        void emit(Aarch64Emitter e) {
            int to = field(result);
            if (to == field(ifClear)) {
                e.asm.emit(Neon.BIT, 0, to, field(ifSet), field(mask));
            } else if (to == field(ifSet)) {
                e.asm.emit(Neon.BIF, 0, to, field(ifClear), field(mask));
            } else {
                if (to != field(mask)) {
                    e.asm.emit(Neon.ORR, 0, to, field(mask), field(mask));
                }
                e.asm.emit(Neon.BSL, 0, to, field(ifSet), field(ifClear));
            }
        }
    }
}
