package tern.amd64;

import jdk.vm.ci.amd64.AMD64.CPUFeature;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.VecOp;
import tern.nodes.BinaryOp;
import tern.nodes.Relation;
import tern.nodes.UnaryOp;

/** Java's arithmetic on integer lanes. It fills the gaps of the instruction set, mostly for bytes and for longs. */
record IntLanes(Lanes lanes) {
    private static final int NIBBLE = 0x0F0F0F0F;

    /** The one instruction that does an operation, if this CPU has one. */
    @Nullable
    VecOp direct(BinaryOp op) {
        return available(
                switch (op) {
                    case ADD -> lanes.bySize(VecOp.PADDB, VecOp.PADDW, VecOp.PADDD, VecOp.PADDQ);
                    case SUB -> lanes.bySize(VecOp.PSUBB, VecOp.PSUBW, VecOp.PSUBD, VecOp.PSUBQ);
                    case MUL -> lanes.<@Nullable VecOp>bySize(null, VecOp.PMULLW, VecOp.PMULLD, VecOp.PMULLQ);
                    case AND -> VecOp.PAND;
                    case OR -> VecOp.POR;
                    case XOR -> VecOp.PXOR;
                    case MIN -> lanes.bySize(VecOp.PMINSB, VecOp.PMINSW, VecOp.PMINSD, VecOp.PMINSQ);
                    case MAX -> lanes.bySize(VecOp.PMAXSB, VecOp.PMAXSW, VecOp.PMAXSD, VecOp.PMAXSQ);
                    case SHL -> lanes.<@Nullable VecOp>bySize(null, VecOp.PSLLVW, VecOp.PSLLVD, VecOp.PSLLVQ);
                    case SHR -> lanes.<@Nullable VecOp>bySize(null, VecOp.PSRAVW, VecOp.PSRAVD, VecOp.PSRAVQ);
                    case USHR -> lanes.<@Nullable VecOp>bySize(null, VecOp.PSRLVW, VecOp.PSRLVD, VecOp.PSRLVQ);
                    case ROTATE_RIGHT -> lanes.<@Nullable VecOp>bySize(null, null, VecOp.PRORVD, VecOp.PRORVQ);
                    case DIV, MUL_HIGH, UNSIGNED_MUL_HIGH -> null;
                });
    }

    /** The same, in a form whose mask bits stand for these lanes. */
    @Nullable
    VecOp maskable(BinaryOp op) {
        return switch (op) {
            case AND -> lanes.<@Nullable VecOp>bySize(null, null, VecOp.PAND, VecOp.PANDQ);
            case OR -> lanes.<@Nullable VecOp>bySize(null, null, VecOp.POR, VecOp.PORQ);
            case XOR -> lanes.<@Nullable VecOp>bySize(null, null, VecOp.PXOR, VecOp.PXORQ);
            default -> direct(op);
        };
    }

    private @Nullable VecOp available(@Nullable VecOp op) {
        return op != null && (lanes.cpu.avx512 || op.hasVex()) ? op : null;
    }

    int binary(BinaryOp op, int x, int y) {
        VecOp direct = direct(op);
        if (direct != null) {
            return lanes.op(direct, x, y);
        }
        Masks masks = new Masks(lanes);
        return switch (op) {
            case MUL -> lanes.laneBytes() == 1 ? multiplyBytes(x, y) : multiplyLongs(x, y);
            case MIN -> masks.blend(masks.compare(Relation.LT, x, y), x, y);
            case MAX -> masks.blend(masks.compare(Relation.LT, y, x), x, y);
            case SHL, USHR, SHR -> shiftEach(op, x, y);
            case ROTATE_RIGHT -> {
                int back = lanes.op(VecOp.PAND, unary(UnaryOp.NEG, y), lanes.constant(lanes.laneBits() - 1));
                yield lanes.op(VecOp.POR, binary(BinaryOp.USHR, x, y), binary(BinaryOp.SHL, x, back));
            }
            default -> throw Amd64Selector.unsupported(op);
        };
    }

    /** The even bytes and the odd ones, each as the low or high half of a word. */
    private int multiplyBytes(int x, int y) {
        int evenBytes = lanes.constant(VectorConstant.repeat(0x00FF, 2, 4));
        int even = lanes.op(VecOp.PAND, lanes.op(VecOp.PMULLW, x, y), evenBytes);
        int odd = lanes.op(
                VecOp.PMULLW, lanes.withImmediate(VecOp.PSRLW_IMM, x, Byte.SIZE), lanes.op(VecOp.PANDN, evenBytes, y));
        return lanes.op(VecOp.POR, even, odd);
    }

    private int multiplyLongs(int x, int y) {
        int highByLow = lanes.op(VecOp.PMULUDQ, shift(BinaryOp.USHR, x, Integer.SIZE), y);
        int lowByHigh = lanes.op(VecOp.PMULUDQ, x, shift(BinaryOp.USHR, y, Integer.SIZE));
        int high = shift(BinaryOp.SHL, lanes.op(VecOp.PADDQ, highByLow, lowByHigh), Integer.SIZE);
        return lanes.op(VecOp.PADDQ, lanes.op(VecOp.PMULUDQ, x, y), high);
    }

    /** Shifts or rotates every lane by the same constant. */
    int shift(BinaryOp op, int x, int count) {
        if (op == BinaryOp.ROTATE_RIGHT) {
            int left = -count & (lanes.laneBits() - 1);
            VecOp rotation = available(lanes.<@Nullable VecOp>bySize(null, null, VecOp.PROLD_IMM, VecOp.PROLQ_IMM));
            return rotation != null
                    ? lanes.withImmediate(rotation, x, left)
                    : lanes.op(VecOp.POR, shift(BinaryOp.USHR, x, count), shift(BinaryOp.SHL, x, left));
        }
        VecOp direct = available(
                switch (op) {
                    case SHL -> lanes.bySize(VecOp.PSLLW_IMM, VecOp.PSLLW_IMM, VecOp.PSLLD_IMM, VecOp.PSLLQ_IMM);
                    case USHR -> lanes.bySize(VecOp.PSRLW_IMM, VecOp.PSRLW_IMM, VecOp.PSRLD_IMM, VecOp.PSRLQ_IMM);
                    default -> lanes.<@Nullable VecOp>bySize(null, VecOp.PSRAW_IMM, VecOp.PSRAD_IMM, VecOp.PSRAQ_IMM);
                });
        if (direct == null) {
            // Where the sign bit ends up, it counts as negative.
            int sign = lanes.constant(1L << (lanes.laneBits() - 1 - count));
            return binary(BinaryOp.SUB, lanes.op(VecOp.PXOR, shift(BinaryOp.USHR, x, count), sign), sign);
        }
        int shifted = lanes.withImmediate(direct, x, count);
        // Bytes are shifted as words, which lets in bits from the neighbour.
        return lanes.laneBytes() > 1
                ? shifted
                : lanes.op(VecOp.PAND, shifted, lanes.constant(op == BinaryOp.SHL ? 0xFF << count : 0xFF >> count));
    }

    private int shiftEach(BinaryOp op, int x, int counts) {
        if (lanes.laneBytes() == Long.BYTES) {
            int sign = binary(BinaryOp.USHR, lanes.constant(Long.MIN_VALUE), counts);
            return binary(BinaryOp.SUB, lanes.op(VecOp.PXOR, binary(BinaryOp.USHR, x, counts), sign), sign);
        }
        Masks masks = new Masks(lanes);
        int result = x;
        for (int step = 1; step < lanes.laneBits(); step *= 2) {
            int bit = lanes.constant(step);
            int takesStep = masks.compare(Relation.EQ, lanes.op(VecOp.PAND, counts, bit), bit);
            result = masks.blend(takesStep, shift(op, result, step), result);
        }
        return result;
    }

    int unary(UnaryOp op, int x) {
        return switch (op) {
            case NEG -> binary(BinaryOp.SUB, lanes.constant(0), x);
            case NOT -> lanes.not(x);
            case ABS -> magnitude(x);
            case BIT_COUNT -> bitCount(x);
            case LEADING_ZEROS -> lanes.op(lanes.laneBytes() == 4 ? VecOp.PLZCNTD : VecOp.PLZCNTQ, x);
            case TRAILING_ZEROS -> bitCount(lanes.op(VecOp.PANDN, x, binary(BinaryOp.ADD, x, lanes.constant(-1))));
            case REVERSE_BYTES -> {
                byte[] order = new byte[lanes.width];
                for (int i = 0; i < order.length; i++) {
                    order[i] = (byte) ((i % 16) ^ (lanes.laneBytes() - 1));
                }
                yield lanes.op(VecOp.PSHUFB, x, lanes.constant(order));
            }
            default -> throw Amd64Selector.unsupported(op);
        };
    }

    private int magnitude(int x) {
        VecOp direct = available(lanes.bySize(VecOp.PABSB, VecOp.PABSW, VecOp.PABSD, VecOp.PABSQ));
        if (direct != null) {
            return lanes.op(direct, x);
        }
        int sign = lanes.op(VecOp.PCMPGTQ, lanes.constant(0), x);
        return lanes.op(VecOp.PSUBQ, lanes.op(VecOp.PXOR, x, sign), sign);
    }

    private int bitCount(int x) {
        CPUFeature needed = lanes.laneBytes() < 4 ? CPUFeature.AVX512_BITALG : CPUFeature.AVX512_VPOPCNTDQ;
        if (lanes.cpu.avx512 && lanes.cpu.has(needed)) {
            return lanes.op(lanes.bySize(VecOp.POPCNTB, VecOp.POPCNTW, VecOp.POPCNTD, VecOp.POPCNTQ), x);
        }
        // Each half of a byte looks up its count in a table, and the bytes of a lane are then summed.
        byte[] counts = new byte[lanes.width];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (byte) Integer.bitCount(i % 16);
        }
        int table = lanes.constant(counts);
        int nibble = lanes.constant(VectorConstant.repeat(NIBBLE, 4, 4));
        int low = lanes.op(VecOp.PSHUFB, table, lanes.op(VecOp.PAND, x, nibble));
        int highNibbles = lanes.op(VecOp.PAND, lanes.withImmediate(VecOp.PSRLW_IMM, x, 4), nibble);
        int perByte = lanes.op(VecOp.PADDB, low, lanes.op(VecOp.PSHUFB, table, highNibbles));
        return switch (lanes.laneBytes()) {
            case 1 -> perByte;
            case 8 -> lanes.op(VecOp.PSADBW, perByte, lanes.constant(0));
            default -> {
                int inTopByte = binary(BinaryOp.MUL, perByte, lanes.constant(0x01010101));
                yield shift(BinaryOp.USHR, inTopByte, lanes.laneBits() - Byte.SIZE);
            }
        };
    }

    /** Combines all lanes into the first, halving their number at each step. */
    int reduce(BinaryOp op, int x) {
        if (lanes.shape.length() == 1) {
            return x;
        }
        int upper =
                lanes.width > 16 ? lanes.upperHalf(x) : lanes.withImmediate(VecOp.PSRLDQ, x, lanes.shape.bytes() / 2);
        IntLanes half = new IntLanes(lanes.half());
        return half.reduce(op, half.binary(op, x, upper));
    }
}
