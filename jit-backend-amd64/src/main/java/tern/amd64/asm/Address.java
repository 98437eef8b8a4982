package tern.amd64.asm;

import org.jspecify.annotations.Nullable;

/**
 * The memory at {@code base + (index << shift) + offset}. With neither register, the offset counts from the end of the
 * instruction. A vector index makes it the address of a gather.
 */
public record Address(@Nullable Reg base, @Nullable Reg index, int shift, int offset) implements Operand {
    /** A place relative to the instruction, whose distance is filled in later. */
    public static final Address PATCHED = new Address(null, null, 0, 0);

    public Address {
        if (index == Reg.RSP || shift < 0 || shift > 3) {
            throw new IllegalArgumentException("no address has the index " + index + " << " + shift);
        }
    }

    public Address(Reg base, int offset) {
        this(base, null, 0, offset);
    }

    /** The place that lies {@code offset} bytes after the end of the instruction. */
    public static Address relative(int offset) {
        return new Address(null, null, 0, offset);
    }

    public Address plus(int bytes) {
        return new Address(base, index, shift, Math.addExact(offset, bytes));
    }

    public boolean isRelative() {
        return base == null && index == null;
    }

    public boolean uses(Reg register) {
        return base == register || index == register;
    }
}
