package tern.amd64;

import org.jspecify.annotations.Nullable;
import tern.amd64.asm.VecOp;
import tern.lir.LirType;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/** Appends instructions on vectors of one shape. Each method takes values and returns a new one. */
final class Lanes {
    final Amd64Selector s;
    final Cpu cpu;
    final VectorStamp shape;
    final LirType type;

    /** The width of the registers, which a short vector fills only in part. */
    final int width;

    Lanes(Amd64Selector selector, VectorStamp shape) {
        this(selector, shape, LirType.vector(shape.bytes()));
    }

    Lanes(Amd64Selector selector, VectorStamp shape, LirType type) {
        this.s = selector;
        this.cpu = selector.cpu;
        this.shape = shape;
        this.type = type;
        this.width = Math.max(16, shape.bytes());
    }

    /** As many lanes of another type. */
    Lanes of(ScalarType lane) {
        return new Lanes(s, VectorStamp.vector(lane, shape.length()));
    }

    /** Half as many lanes. */
    Lanes half() {
        return new Lanes(s, VectorStamp.vector(shape.lane(), shape.length() / 2));
    }

    int laneBytes() {
        return shape.lane().bytes();
    }

    int laneBits() {
        return laneBytes() * Byte.SIZE;
    }

    boolean isFloating() {
        return shape.lane().kind().isFloating();
    }

    boolean isPartial() {
        return shape.bytes() < width;
    }

    /** The choice for this lane size: one, two, four or eight bytes. */
    <T extends @Nullable VecOp> T bySize(T one, T two, T four, T eight) {
        return switch (laneBytes()) {
            case 1 -> one;
            case 2 -> two;
            case 4 -> four;
            default -> eight;
        };
    }

    VectorCode code(VecOp op, Input last) {
        return new VectorCode(op, width, last);
    }

    int emit(VectorCode code) {
        return emit(code, type);
    }

    int emit(VectorCode code, LirType resultType) {
        int result = s.temp(resultType);
        s.emit(code.into(result, cpu));
        return result;
    }

    int op(VecOp op, int x) {
        return emit(code(op, Input.register(x)));
    }

    int op(VecOp op, int x, int y) {
        return emit(code(op, Input.register(y)).after(x));
    }

    int withImmediate(VecOp op, int x, int immediate) {
        return emit(code(op, Input.register(x)).with(immediate));
    }

    /** The same bits in every lane. */
    int constant(long bits) {
        return constant(VectorConstant.repeat(bits, laneBytes(), Math.max(4, laneBytes())));
    }

    /** A whole register's bytes, or four or eight that repeat. */
    int constant(byte[] bytes) {
        return s.vectors().constant(type, new VectorConstant(width, bytes));
    }

    /** The integers 0, 1, 2 and so on, up to the end of the register. */
    int numbers() {
        byte[] bytes = new byte[width];
        for (int lane = 0; lane < width / laneBytes(); lane++) {
            bytes[lane * laneBytes()] = (byte) lane;
        }
        return constant(bytes);
    }

    int broadcast(int scalar) {
        if (cpu.avx512 && !isFloating()) {
            return op(
                    bySize(
                            VecOp.PBROADCASTB_GENERAL,
                            VecOp.PBROADCASTW_GENERAL,
                            VecOp.PBROADCASTD_GENERAL,
                            VecOp.PBROADCASTQ_GENERAL),
                    scalar);
        }
        int low = isFloating() ? scalar : toVector(scalar, Math.max(4, laneBytes()));
        return op(bySize(VecOp.PBROADCASTB, VecOp.PBROADCASTW, VecOp.PBROADCASTD, VecOp.PBROADCASTQ), low);
    }

    /** An integer in the low bytes of a vector register that is otherwise zero. */
    int toVector(int integer, int size) {
        return emit(FloatPatterns.transfer(size, true, integer), LirType.V128);
    }

    int not(int x) {
        return op(VecOp.PXOR, x, constant(-1));
    }

    /** The upper half of a vector of 32 or 64 bytes. */
    int upperHalf(int x) {
        VecOp extract = width == 64 ? VecOp.EXTRACTI64X4 : VecOp.EXTRACTI128;
        return emit(code(extract, Input.register(x)).with(1), LirType.vector(width / 2));
    }
}
