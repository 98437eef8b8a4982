package tern.aarch64;

import tern.nodes.BinaryOp;
import tern.nodes.UnaryOp;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;
import tern.target.VectorUnit;

/** What NEON or SVE can do. NEON has no masked access, so a loop that needs one stays scalar there. */
final class Aarch64VectorUnit implements VectorUnit {
    private final Cpu cpu;

    Aarch64VectorUnit(Cpu cpu) {
        this.cpu = cpu;
    }

    @Override
    public int maxBytes() {
        return cpu.vectorBytes;
    }

    @Override
    public boolean supports(BinaryOp op, VectorStamp shape, boolean constantOperand) {
        boolean floating = shape.lane().kind().isFloating();
        return switch (op) {
            case ADD, SUB, MIN, MAX -> true;
            case MUL -> cpu.sve || shape.lane() != ScalarType.LONG;
            case DIV -> floating;
            case AND, OR, XOR, SHL, SHR, USHR, ROTATE_RIGHT -> !floating;
            case MUL_HIGH, UNSIGNED_MUL_HIGH -> cpu.sve && shape.lane() == ScalarType.LONG;
        };
    }

    @Override
    public boolean supports(UnaryOp op, VectorStamp shape) {
        boolean floating = shape.lane().kind().isFloating();
        return switch (op) {
            case NEG, ABS -> true;
            case SQRT, FLOOR, CEIL, RINT -> floating;
            case NOT, BIT_COUNT, REVERSE_BYTES -> !floating;
            case LEADING_ZEROS, TRAILING_ZEROS -> !floating && (cpu.sve || shape.lane() != ScalarType.LONG);
        };
    }

    @Override
    public boolean supportsConvert(VectorStamp from, ScalarType to) {
        // By way of a double, a long would be rounded twice.
        return !(from.lane() == ScalarType.LONG && to == ScalarType.FLOAT) && to.bytes() * from.length() <= maxBytes();
    }

    @Override
    public boolean supportsReduce(BinaryOp op, VectorStamp shape) {
        return op.isAssociative() && (shape.lane() == ScalarType.INT || shape.lane() == ScalarType.LONG);
    }

    @Override
    public boolean supportsMaskedAccess(VectorStamp shape) {
        return cpu.sve;
    }

    @Override
    public boolean hasMaskRegisters() {
        return cpu.sve;
    }

    @Override
    public boolean supportsShuffle(VectorStamp shape) {
        return true;
    }

    @Override
    public boolean supportsPack(VectorStamp shape) {
        return cpu.sve && shape.lane().bytes() >= Integer.BYTES;
    }
}
