package tern.target;

import tern.nodes.BinaryOp;
import tern.nodes.UnaryOp;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/**
 * Which vector nodes the CPU can run at a sensible cost. The questions are asked only for shapes of 4 to
 * {@link #maxBytes()} bytes. For each of those, broadcasts, lane numbers, unmasked loads and stores, blends, the compare
 * relations and all mask nodes are legal.
 */
public interface VectorUnit {
    /** The widest vector worth using, or zero if there is none. */
    int maxBytes();

    /** For shifts it matters whether the second operand is a broadcast constant. */
    boolean supports(BinaryOp op, VectorStamp shape, boolean constantOperand);

    boolean supports(UnaryOp op, VectorStamp shape);

    boolean supportsConvert(VectorStamp from, ScalarType to);

    boolean supportsReduce(BinaryOp op, VectorStamp shape);

    boolean supportsMaskedAccess(VectorStamp shape);

    default boolean supportsShuffle(VectorStamp shape) {
        return false;
    }

    default boolean supportsPack(VectorStamp shape) {
        return false;
    }

    /** Whether masks have registers of their own, so that masking and {@code MaskCast} cost next to nothing. */
    boolean hasMaskRegisters();
}
