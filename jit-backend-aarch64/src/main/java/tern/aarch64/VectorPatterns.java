package tern.aarch64;

import static tern.aarch64.Step.raw;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;
import tern.aarch64.asm.Sve;
import tern.aarch64.asm.Transfer;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Access;
import tern.nodes.BinaryOp;
import tern.nodes.UnaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.Broadcast;
import tern.nodes.vector.FirstLanes;
import tern.nodes.vector.LaneNumbers;
import tern.nodes.vector.MaskBits;
import tern.nodes.vector.MaskCast;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.Pack;
import tern.nodes.vector.Reduce;
import tern.nodes.vector.Shuffle;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorConvert;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.nodes.vector.VectorUnary;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/**
 * Selects the vector nodes, in terms of the few things that NEON and SVE do differently. Arithmetic runs on whole
 * registers, so the lanes beyond a short vector hold anything. Operands are values, and a size is that of a lane.
 */
abstract class VectorPatterns {
    final Aarch64Selector s;
    final LirType type;
    private final Map<VectorConstant, Integer> constants = new HashMap<>();

    VectorPatterns(Aarch64Selector selector) {
        this.s = selector;
        this.type = LirType.vector(selector.cpu.vectorBytes);
    }

    static VectorPatterns of(Aarch64Selector selector) {
        return selector.cpu.sve ? new SvePatterns(selector) : new NeonPatterns(selector);
    }

    /** Flags that tell whether a mask has no lane. */
    abstract Flags isEmpty(Node mask);

    /** Loads into a value or stores one. The mask is null for all lanes. */
    abstract void access(Access node, VectorStamp shape, int register, @Nullable Node mask);

    abstract int broadcast(ScalarType lane, int scalar);

    /** Any operation but a rotation. */
    abstract int binary(BinaryOp op, ScalarType lane, int x, int y);

    /** The instruction that shifts by a constant. */
    abstract Op shift(BinaryOp op);

    abstract int unary(UnaryOp op, ScalarType lane, int x);

    abstract int compare(VectorCompare node);

    abstract int blend(Blend node);

    /** The instruction that picks bytes from one vector, and gives zero for an index beyond it. */
    abstract Op lookup();

    /** The instruction that takes the even or the odd lanes of two whole vectors. */
    abstract Op unzip(boolean odd);

    /** Gives a scalar. */
    abstract int reduce(BinaryOp op, VectorStamp shape, int x);

    /** Doubles the width of integer lanes of that size. */
    abstract int widen(int size, boolean unsigned, int x);

    /** Halves the width of integer lanes, to that size. */
    abstract int narrow(int size, int x);

    /** Converts between two of int, long, float and double: those of one width, or a double and one of 32 bits. */
    abstract int cast(ScalarType from, ScalarType to, int x);

    abstract int firstLanes(int size, int count);

    abstract int logic(MaskLogic node);

    abstract int resizeMask(int from, int to, int mask);

    /** Gives a long. The mask is for lanes of bytes. */
    abstract int maskBits(int length, int mask);

    final void select(Node node) {
        if (node instanceof VectorStore store) {
            access(store, store.value().shape(), value(store.value()), store.mask());
        } else if (node instanceof VectorLoad load) {
            access(load, load.shape(), s.value(load), load.mask());
        } else {
            s.alias(node, compute(node));
        }
    }

    private int compute(Node node) {
        if (node instanceof VectorBinary binary) {
            return binary(binary);
        } else if (node instanceof VectorUnary unary) {
            return unary(unary.op(), node.shape().lane(), value(unary.value()));
        } else if (node instanceof VectorCompare compare) {
            return compare(compare);
        } else if (node instanceof Blend blend) {
            return blend(blend);
        } else if (isConstant(node) || node instanceof LaneNumbers) {
            return value(node);
        } else if (node instanceof Broadcast broadcast) {
            return broadcast(node.shape().lane(), s.operands.low(broadcast.value()));
        } else if (node instanceof VectorConvert convert) {
            return convert(
                    convert.value().shape().lane(), node.shape().lane(), convert.isUnsigned(), value(convert.value()));
        } else if (node instanceof Shuffle shuffle) {
            return shuffle(shuffle);
        } else if (node instanceof Pack pack) {
            return op(Sve.COMPACT, laneSize(node), value(pack.mask()), value(pack.value()));
        } else if (node instanceof Reduce reduce) {
            return reduce(reduce.op(), reduce.vector().shape(), value(reduce.vector()));
        } else if (node instanceof FirstLanes first) {
            return firstLanes(laneSize(node), s.operands.low(first.count()));
        } else if (node instanceof MaskLogic logic) {
            return logic(logic);
        } else if (node instanceof MaskCast cast) {
            return resizeMask(laneSize(cast.mask()), laneSize(node), value(cast.mask()));
        } else if (node instanceof MaskBits bits) {
            return maskBits(bits.mask().shape().length(), resizeMask(laneSize(bits.mask()), 0, value(bits.mask())));
        }
        throw Aarch64Selector.unsupported(node);
    }

    int binary(VectorBinary node) {
        ScalarType lane = node.shape().lane();
        BinaryOp op = node.op();
        int x = value(node.x());
        int laneBits = Byte.SIZE * lane.bytes();
        if (op.isShift() && isConstant(node.y())) {
            int count = (int) Constant.bitsOf(node.y().input(0)) & (laneBits - 1);
            if (op != BinaryOp.ROTATE_RIGHT || count == 0) {
                return shift(op, lane, x, count);
            }
            return binary(
                    BinaryOp.OR,
                    lane,
                    shift(BinaryOp.USHR, lane, x, count),
                    shift(BinaryOp.SHL, lane, x, laneBits - count));
        }
        int y = value(node.y());
        if (op != BinaryOp.ROTATE_RIGHT) {
            return binary(op, lane, x, y);
        }
        // A shift by the lane's whole width gives zero.
        int rest = binary(BinaryOp.SUB, lane, repeated(lane.log2Bytes(), laneBits), y);
        return binary(BinaryOp.OR, lane, binary(BinaryOp.USHR, lane, x, y), binary(BinaryOp.SHL, lane, x, rest));
    }

    private int shift(BinaryOp op, ScalarType lane, int x, int count) {
        int field = op == BinaryOp.SHL ? count : Byte.SIZE * lane.bytes() - count;
        return count == 0 ? x : op(shift(op), lane.log2Bytes(), x, raw(field));
    }

    private int shuffle(Shuffle node) {
        boolean unzips = node.shape().bytes() == s.cpu.vectorBytes
                && node.shape().bytes() >= Cpu.NEON_BYTES
                && node.source(0) <= 1;
        for (int lane = 0; lane < node.shape().length(); lane++) {
            unzips &= node.source(lane) == node.source(0) + 2 * lane;
        }
        if (unzips) {
            return op(unzip(node.source(0) == 1), laneSize(node), value(node.x()), value(node.y()));
        }
        int fromX = pick(node, node.x());
        return node.x() == node.y() ? fromX : binary(BinaryOp.OR, ScalarType.BYTE, fromX, pick(node, node.y()));
    }

    /** The lanes of a shuffle that come from one source, with zeros between them. */
    private int pick(Shuffle node, Node source) {
        int length = node.shape().length();
        int laneBytes = node.shape().lane().bytes();
        byte[] indexes = new byte[type.bytes()];
        for (int at = 0; at < node.shape().bytes(); at++) {
            int lane = node.source(at / laneBytes);
            boolean taken = (lane < length ? node.x() : node.y()) == source;
            indexes[at] = (byte) (taken ? lane % length * laneBytes + at % laneBytes : -1);
        }
        return op(lookup(), 0, value(source), constant(new VectorConstant(indexes)));
    }

    private int convert(ScalarType from, ScalarType to, boolean unsigned, int x) {
        if (from == to) {
            return x;
        }
        if (!from.kind().isFloating()) {
            int resized = resize(from.log2Bytes(), to.log2Bytes(), unsigned, x);
            return to.kind().isFloating()
                    ? cast(to == ScalarType.FLOAT ? ScalarType.INT : ScalarType.LONG, to, resized)
                    : resized;
        }
        if (from == ScalarType.FLOAT && to == ScalarType.LONG) {
            return cast(ScalarType.DOUBLE, to, cast(from, ScalarType.DOUBLE, x));
        }
        return to.bytes() >= Integer.BYTES
                ? cast(from, to, x)
                : resize(2, to.log2Bytes(), false, cast(from, ScalarType.INT, x));
    }

    final int resize(int from, int to, boolean unsigned, int x) {
        if (from == to) {
            return x;
        }
        return from < to
                ? resize(from + 1, to, unsigned, widen(from, unsigned, x))
                : resize(from - 1, to, unsigned, narrow(from - 1, x));
    }

    /** Loads or stores up to 16 bytes, as a whole. */
    final void accessWhole(Access node, int bytes, int register) {
        Transfer transfer = node instanceof VectorStore ? Transfer.STORE_VECTOR : Transfer.LOAD_VECTOR;
        s.addresses.transfer(node, transfer, Integer.numberOfTrailingZeros(bytes), register);
    }

    /** Appends an instruction that gives a vector. */
    final int op(Op op, int size, int... operands) {
        return s.compute(type, new Step(op, size, operands));
    }

    /** An int or a long from lane 0. */
    final int firstLane(int size, int x) {
        return s.compute(size == 3 ? LirType.LONG : LirType.INT, new Step(Base.FMOV_TO_GENERAL, size, x));
    }

    final int value(Node node) {
        if (isConstant(node)) {
            return repeated(laneSize(node), Constant.bitsOf(node.input(0)));
        }
        return node instanceof LaneNumbers ? numbers(laneSize(node)) : s.value(node);
    }

    final int repeated(int size, long bits) {
        return constant(new VectorConstant(VectorConstant.Sort.REPEATED, size, bits));
    }

    /** The lanes 0, 1, 2 and so on. */
    abstract int numbers(int size);

    /** The one value of a constant, so that the allocator sees all of its uses. */
    final int constant(VectorConstant constant) {
        Integer known = constants.get(constant);
        if (known == null) {
            known = s.constant(constant.sort == VectorConstant.Sort.FIRST_BYTES ? LirType.MASK : type, constant);
            constants.put(constant, known);
        }
        return known;
    }

    static int laneSize(Node node) {
        return node.shape().lane().log2Bytes();
    }

    private static boolean isConstant(Node node) {
        return node instanceof Broadcast broadcast && Constant.isLiteral(broadcast.value());
    }

    static boolean isRepeated(Node node, long bits) {
        return node instanceof Broadcast broadcast && Constant.is(broadcast.value(), bits);
    }
}
