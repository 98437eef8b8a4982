package tern.aarch64;

import static tern.aarch64.Step.raw;
import static tern.aarch64.asm.Assembler.SP;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Op;
import tern.aarch64.asm.Sve;
import tern.aarch64.asm.Transfer;
import tern.graph.Node;
import tern.lir.LirType;
import tern.lir.Location;
import tern.nodes.Access;
import tern.nodes.BinaryOp;
import tern.nodes.Relation;
import tern.nodes.UnaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorStore;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/**
 * Scalable vectors, whose length is fixed while a VM runs. A mask is a predicate, with a bit for each byte of a vector.
 * Only a lane's lowest bit is ever set, and none beyond the mask's last lane.
 */
final class SvePatterns extends VectorPatterns {
    private static final int NO_SLOT = -1;

    /** An access can add this many whole vectors to its base. */
    private static final int MAX_VECTOR_OFFSET = 7;

    private int predicateSlot = NO_SLOT;

    SvePatterns(Aarch64Selector selector) {
        super(selector);
    }

    /** Governs the lanes, of any size, that lie in the first bytes of a vector. */
    private int first(int bytes) {
        return constant(new VectorConstant(VectorConstant.Sort.FIRST_BYTES, 0, bytes));
    }

    private int all() {
        return first(s.cpu.vectorBytes);
    }

    private int predicate(Op op, int size, int... operands) {
        return s.compute(LirType.MASK, new Step(op, size, operands));
    }

    @Override
    Flags isEmpty(Node mask) {
        int lanes = value(mask);
        return new Flags(Cond.EQ, new Step(Sve.PTEST, 0, lanes, lanes));
    }

    @Override
    void access(Access node, VectorStamp shape, int register, @Nullable Node mask) {
        if (mask == null && shape.bytes() <= Cpu.NEON_BYTES) {
            accessWhole(node, shape.bytes(), register);
            return;
        }
        int size = shape.lane().log2Bytes();
        int lanes = mask == null ? first(shape.bytes()) : value(mask);
        int vectors = node.offset() / s.cpu.vectorBytes;
        boolean inVectors = node.offset() % s.cpu.vectorBytes == 0 && Math.abs(vectors) <= MAX_VECTOR_OFFSET;
        boolean inLanes = !inVectors && node.offset() % shape.lane().bytes() == 0;
        int base = inVectors || inLanes ? s.addresses.pointer(node) : s.addresses.exact(node);
        // A constant index stays in its register for a whole loop.
        int offset = inLanes ? s.operands.constant(node.offset() >> size) : raw(inVectors ? vectors : 0);
        s.emit(
                node instanceof VectorStore
                        ? new Step(inLanes ? Sve.ST1_INDEXED : Sve.ST1, size, register, lanes, base, offset)
                        : new Step(inLanes ? Sve.LD1_INDEXED : Sve.LD1, size, lanes, base, offset).into(register));
    }

    @Override
    int broadcast(ScalarType lane, int scalar) {
        return op(lane.kind().isFloating() ? Sve.DUP_FIRST : Sve.DUP, lane.log2Bytes(), scalar);
    }

    /** {@code x op (mask ? y : identity)} is {@code x op y} under the mask. */
    @Override
    int binary(VectorBinary node) {
        ScalarType lane = node.shape().lane();
        BinaryOp op = node.op();
        boolean hasIdentity =
                (op.isAssociative() || op == BinaryOp.SUB) && (lane == ScalarType.INT || lane == ScalarType.LONG);
        for (int i = op.isCommutative() ? 0 : 1; i < 2 && hasIdentity; i++) {
            if (node.input(i) instanceof Blend term && isRepeated(term.ifClear(), op.identity(lane.kind()))) {
                return merge(op, lane, value(term.mask()), value(node.input(1 - i)), value(term.ifSet()));
            }
        }
        return super.binary(node);
    }

    @Override
    int binary(BinaryOp op, ScalarType lane, int x, int y) {
        boolean floating = lane.kind().isFloating();
        Op unpredicated = switch (op) {
            case ADD -> floating ? Sve.FADD : Sve.ADD;
            case SUB -> floating ? Sve.FSUB : Sve.SUB;
            case MUL -> floating ? Sve.FMUL : null;
            case AND -> Sve.AND;
            case OR -> Sve.ORR;
            case XOR -> Sve.EOR;
            default -> null;
        };
        return unpredicated != null ? op(unpredicated, lane.log2Bytes(), x, y) : merge(op, lane, all(), x, y);
    }

    /** {@code x op y} in the lanes of a mask, and x in the others. */
    private int merge(BinaryOp op, ScalarType lane, int mask, int x, int y) {
        boolean floating = lane.kind().isFloating();
        Op instruction = switch (op) {
            case ADD -> floating ? Sve.FADD_MERGING : Sve.ADD_MERGING;
            case SUB -> floating ? Sve.FSUB_MERGING : Sve.SUB_MERGING;
            case MUL -> floating ? Sve.FMUL_MERGING : Sve.MUL_MERGING;
            case MIN -> floating ? Sve.FMIN_MERGING : Sve.SMIN_MERGING;
            case MAX -> floating ? Sve.FMAX_MERGING : Sve.SMAX_MERGING;
            case DIV -> Sve.FDIV_MERGING;
            case AND -> Sve.AND_MERGING;
            case OR -> Sve.ORR_MERGING;
            case XOR -> Sve.EOR_MERGING;
            case SHL -> Sve.LSL_MERGING;
            case SHR -> Sve.ASR_MERGING;
            case USHR -> Sve.LSR_MERGING;
            case MUL_HIGH -> Sve.SMULH_MERGING;
            case UNSIGNED_MUL_HIGH -> Sve.UMULH_MERGING;
            case ROTATE_RIGHT -> throw Aarch64Selector.unsupported(op);
        };
        int result = s.temp(type);
        s.emit(new Step(instruction, lane.log2Bytes(), x, mask, y).overwriting(result));
        return result;
    }

    @Override
    Op shift(BinaryOp op) {
        return op == BinaryOp.SHL ? Sve.LSL : op == BinaryOp.SHR ? Sve.ASR : Sve.LSR;
    }

    @Override
    int unary(UnaryOp op, ScalarType lane, int x) {
        int size = lane.log2Bytes();
        if (op == UnaryOp.REVERSE_BYTES && size == 0) {
            return x;
        }
        boolean floating = lane.kind().isFloating();
        Op instruction = switch (op) {
            case NEG -> floating ? Sve.FNEG : Sve.NEG;
            case ABS -> floating ? Sve.FABS : Sve.ABS;
            case NOT -> Sve.NOT;
            case BIT_COUNT -> Sve.CNT;
            case LEADING_ZEROS, TRAILING_ZEROS -> Sve.CLZ;
            case REVERSE_BYTES -> Sve.REVB;
            case SQRT -> Sve.FSQRT;
            case FLOOR -> Sve.FRINTM;
            case CEIL -> Sve.FRINTP;
            case RINT -> Sve.FRINTN;
        };
        return op(instruction, size, all(), op == UnaryOp.TRAILING_ZEROS ? op(Sve.RBIT, size, all(), x) : x);
    }

    @Override
    int compare(VectorCompare node) {
        return compare(node, node.isNegated(), first(node.shape().bytes()));
    }

    private int compare(VectorCompare node, boolean negated, int within) {
        boolean floating = node.x().shape().lane().kind().isFloating();
        int size = laneSize(node);
        int x = value(node.x());
        int y = value(node.y());
        if (floating && negated && node.relation() != Relation.EQ) {
            // A comparison of each lane with itself gives the mask's lanes without the bits in between.
            int lanes = predicate(Sve.CMPEQ, size, within, x, x);
            return predicate(Sve.BIC_PREDICATES, 0, lanes, lanes, compare(node, false, within));
        }
        Op op = switch (node.relation()) {
            case EQ -> floating ? (negated ? Sve.FCMNE : Sve.FCMEQ) : negated ? Sve.CMPNE : Sve.CMPEQ;
            case LT -> floating ? Sve.FCMGT : negated ? Sve.CMPGE : Sve.CMPGT;
            case LE -> floating ? Sve.FCMGE : negated ? Sve.CMPGT : Sve.CMPGE;
            case BELOW -> negated ? Sve.CMPHS : Sve.CMPHI;
            default -> throw Aarch64Selector.unsupported(node);
        };
        return negated ? predicate(op, size, within, x, y) : predicate(op, size, within, y, x);
    }

    /** {@code mask ? x op y : x} is one instruction. */
    @Override
    int blend(Blend node) {
        int mask = value(node.mask());
        if (node.ifSet() instanceof VectorBinary update && !update.op().isShift() && s.operands.isSole(update)) {
            boolean swaps = update.op().isCommutative() && update.y() == node.ifClear();
            if (swaps || update.x() == node.ifClear()) {
                int operand = value(swaps ? update.x() : update.y());
                return merge(update.op(), node.shape().lane(), mask, value(node.ifClear()), operand);
            }
        }
        return op(Sve.SEL, laneSize(node), mask, value(node.ifSet()), value(node.ifClear()));
    }

    @Override
    int numbers(int size) {
        return constant(new VectorConstant(VectorConstant.Sort.NUMBERS, size, 0));
    }

    @Override
    Op lookup() {
        return Sve.TBL;
    }

    @Override
    Op unzip(boolean odd) {
        return odd ? Sve.UZP2 : Sve.UZP1;
    }

    @Override
    int reduce(BinaryOp op, VectorStamp shape, int x) {
        int size = shape.lane().log2Bytes();
        if (op == BinaryOp.MUL) {
            int products = x;
            for (int left = shape.length(); left > 1; left /= 2) {
                int even = op(Sve.UZP1, size, products, products);
                products = binary(op, shape.lane(), even, op(Sve.UZP2, size, products, products));
            }
            return firstLane(size, products);
        }
        Op instruction = switch (op) {
            case ADD -> Sve.UADDV;
            case MIN -> Sve.SMINV;
            case MAX -> Sve.SMAXV;
            case AND -> Sve.ANDV;
            case OR -> Sve.ORV;
            case XOR -> Sve.EORV;
            default -> throw Aarch64Selector.unsupported(op);
        };
        return firstLane(size, op(instruction, size, first(shape.bytes()), x));
    }

    @Override
    int widen(int size, boolean unsigned, int x) {
        return op(unsigned ? Sve.UUNPKLO : Sve.SUNPKLO, size + 1, x);
    }

    @Override
    int narrow(int size, int x) {
        return op(Sve.UZP1, size, x, x);
    }

    @Override
    int cast(ScalarType from, ScalarType to, int x) {
        if (from.bytes() < to.bytes()) {
            return op(Sve.FCVT_TO_DOUBLE, 3, all(), widen(2, true, x));
        }
        if (from.bytes() > to.bytes()) {
            return narrow(2, op(to == ScalarType.INT ? Sve.FCVTZS_DOUBLE_TO_INT : Sve.FCVT_TO_FLOAT, 3, all(), x));
        }
        Op op = switch (to) {
            case FLOAT -> Sve.SCVTF_INT;
            case DOUBLE -> Sve.SCVTF_LONG;
            case INT -> Sve.FCVTZS_FLOAT;
            default -> Sve.FCVTZS_DOUBLE;
        };
        return op(op, to.log2Bytes(), all(), x);
    }

    @Override
    int firstLanes(int size, int count) {
        return predicate(Sve.WHILELO, size, Step.ZERO, count);
    }

    /** A comparison can be made under the mask that it is to be combined with. */
    @Override
    int logic(MaskLogic node) {
        boolean subtracts = node.op() == MaskLogic.Op.AND_NOT;
        for (int i = subtracts ? 1 : 0; i < 2 && node.op() != MaskLogic.Op.OR; i++) {
            if (node.input(i) instanceof VectorCompare compare && s.operands.isSole(compare)) {
                return compare(compare, compare.isNegated() != subtracts, value(node.input(1 - i)));
            }
        }
        int x = value(node.x());
        int y = value(node.y());
        return node.op() == MaskLogic.Op.OR
                ? predicate(Sve.ORR_PREDICATES, 0, all(), x, y)
                : predicate(subtracts ? Sve.BIC_PREDICATES : Sve.AND_PREDICATES, 0, x, x, y);
    }

    @Override
    int resizeMask(int from, int to, int mask) {
        if (from == to) {
            return mask;
        }
        return from < to
                ? resizeMask(from + 1, to, predicate(Sve.PUNPKLO, 0, mask))
                : resizeMask(from - 1, to, predicate(Sve.UZP1_PREDICATES, from - 1, mask, first(0)));
    }

    /** Only memory connects a predicate with a general register. */
    @Override
    int maskBits(int length, int mask) {
        if (predicateSlot == NO_SLOT) {
            predicateSlot = Location.rawOffset(s.lir().frame().allocate(Long.BYTES));
        }
        int slot = s.operands.plus(s.pinned(Registers.location(SP)), predicateSlot);
        int size = Integer.numberOfTrailingZeros(s.cpu.vectorBytes / Byte.SIZE);
        int bits = s.temp(LirType.LONG);
        s.emit(new Step(Sve.STR_PREDICATE, 0, mask, slot));
        s.add(new OffsetAccess(Transfer.LOAD, size, bits, slot, 0, false));
        return bits;
    }
}
