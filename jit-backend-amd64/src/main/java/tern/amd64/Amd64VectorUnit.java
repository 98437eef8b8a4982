package tern.amd64;

import tern.nodes.BinaryOp;
import tern.nodes.UnaryOp;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;
import tern.target.VectorUnit;

/** What AVX2 or AVX-512 can do. Older CPUs get no vectors. */
final class Amd64VectorUnit implements VectorUnit {
    private final Cpu cpu;
    private final int maxBytes;

    Amd64VectorUnit(Cpu cpu, int maxVectorSize) {
        this.cpu = cpu;
        this.maxBytes = Math.min(maxVectorSize, cpu.avx512 ? 64 : cpu.avx2 ? 32 : 0);
    }

    @Override
    public int maxBytes() {
        return maxBytes;
    }

    @Override
    public boolean supports(BinaryOp op, VectorStamp shape, boolean constantOperand) {
        boolean floating = shape.lane().kind().isFloating();
        return switch (op) {
            case ADD, SUB, MUL, MIN, MAX -> true;
            case DIV -> floating;
            case AND, OR, XOR, SHL, SHR, USHR, ROTATE_RIGHT -> !floating;
            case MUL_HIGH, UNSIGNED_MUL_HIGH -> false;
        };
    }

    @Override
    public boolean supports(UnaryOp op, VectorStamp shape) {
        boolean floating = shape.lane().kind().isFloating();
        return switch (op) {
            case NEG, ABS -> true;
            case SQRT, FLOOR, CEIL, RINT -> floating;
            case NOT, BIT_COUNT, TRAILING_ZEROS, REVERSE_BYTES -> !floating;
            case LEADING_ZEROS -> !floating && cpu.avx512 && shape.lane().bytes() >= 4;
        };
    }

    @Override
    public boolean supportsConvert(VectorStamp from, ScalarType to) {
        ScalarType lane = from.lane();
        boolean crosses = lane.kind().isFloating() != to.kind().isFloating();
        boolean needsAvx512 = crosses && (lane == ScalarType.LONG || to == ScalarType.LONG);
        // Small integers and floating-point numbers meet as ints.
        int widest = Math.max(to.bytes(), crosses ? 4 : 1);
        return (cpu.avx512 || !needsAvx512) && widest * from.length() <= maxBytes;
    }

    @Override
    public boolean supportsReduce(BinaryOp op, VectorStamp shape) {
        return op.isAssociative() && (shape.lane() == ScalarType.INT || shape.lane() == ScalarType.LONG);
    }

    @Override
    public boolean supportsMaskedAccess(VectorStamp shape) {
        return cpu.avx512 || shape.lane().bytes() >= 4;
    }

    @Override
    public boolean supportsShuffle(VectorStamp shape) {
        return shape.bytes() <= 16 || shape.lane().bytes() >= (cpu.avx512 ? 2 : 4);
    }

    @Override
    public boolean supportsPack(VectorStamp shape) {
        return cpu.avx512 && shape.lane().bytes() >= 4;
    }

    @Override
    public boolean hasMaskRegisters() {
        return cpu.avx512;
    }
}
