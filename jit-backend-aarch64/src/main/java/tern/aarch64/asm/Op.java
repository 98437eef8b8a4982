package tern.aarch64.asm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One form of an instruction: its fixed bits, and its assembly syntax, which also says where the operands go.
 *
 * <p>In the syntax, a capital letter starts an operand and tells {@link Text} how to print it; {@code @} starts a
 * distance in instructions. The operand's field
 * follows: either {@code position:width}, or one of the register fields {@code d}, {@code n}, {@code a} and {@code m},
 * at bits 0, 5, 10 and 16. A field that is named twice takes one operand. A <em>size</em> is the logarithm of the bytes
 * in a register, an access or a lane.
 */
public final class Op {
    private static final String REGISTER_FIELDS = "dnam";
    private static final int[] REGISTER_POSITIONS = {0, 5, 10, 16};

    final String syntax;
    final Sizing sizing;
    final int minSize;
    final int maxSize;

    /** In the order of the operands. */
    final List<Field> fields = new ArrayList<>(4);

    private final int bits;

    /** An operand's place in the instruction, and where its name ends in the syntax. */
    record Field(char kind, int position, int width, int end) {
        boolean isSigned() {
            return kind == 'I' || kind == 'J' || kind == '@';
        }

        int place(int value) {
            int excess = isSigned() ? ((value >> (width - 1)) + 1) >>> 1 : value >>> width;
            if (excess != 0) {
                throw new IllegalArgumentException(value + " does not fit in " + width + " bits");
            }
            return (value & ((1 << width) - 1)) << position;
        }
    }

    Op(String syntax, int bits) {
        this(syntax, bits, Sizing.NONE);
    }

    Op(String syntax, int bits, Sizing sizing) {
        this(syntax, bits, sizing, sizing.min, sizing.max);
    }

    Op(String syntax, int bits, Sizing sizing, int minSize, int maxSize) {
        this.syntax = syntax;
        this.bits = bits;
        this.sizing = sizing;
        this.minSize = minSize;
        this.maxSize = maxSize;
        for (int at = 0; at < syntax.length(); at++) {
            Field field = fieldAt(at);
            if (field != null && operandAt(field.position()) < 0) {
                fields.add(field);
            }
        }
    }

    /** The field whose name starts at an index of the syntax. */
    @Nullable
    Field fieldAt(int at) {
        char kind = syntax.charAt(at);
        if (kind < '@' || kind > 'Z') {
            return null;
        }
        int register = REGISTER_FIELDS.indexOf(syntax.charAt(at + 1));
        if (register >= 0) {
            return new Field(kind, REGISTER_POSITIONS[register], 5, at + 2);
        }
        int colon = syntax.indexOf(':', at);
        int end = colon + 1;
        while (end < syntax.length() && Character.isDigit(syntax.charAt(end))) {
            end++;
        }
        return new Field(
                kind, Integer.parseInt(syntax, at + 1, colon, 10), Integer.parseInt(syntax, colon + 1, end, 10), end);
    }

    /** The index of the operand whose field starts at a bit, or -1. */
    int operandAt(int position) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).position() == position) {
                return i;
            }
        }
        return -1;
    }

    /** The instruction with the given contents in its fields. Those left out at the end are zero. */
    int encode(int size, int... operands) {
        if (size < minSize || size > maxSize) {
            throw new IllegalArgumentException(syntax + " has no size " + size);
        }
        int placed = 0;
        for (int i = 0; i < operands.length; i++) {
            placed |= fields.get(i).place(operands[i]);
        }
        return bits | sizing.apply(placed, size);
    }

    /** Whether the form has a size. */
    public boolean has(int size) {
        return size >= minSize && size <= maxSize;
    }

    /** The mnemonic, without what the size adds to it. */
    @Override
    public String toString() {
        int end = 0;
        while (end < syntax.length() && Character.isLetterOrDigit(syntax.charAt(end))) {
            end++;
        }
        return syntax.substring(0, end);
    }
}
