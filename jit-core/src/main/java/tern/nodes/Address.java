package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Node;

/**
 * {@code base + (index << scale) + offset}. Accesses keep the parts apart, so no pointer into the middle of an object
 * is ever live across a safepoint.
 *
 * @param base a REF, or a LONG outside the heap; the REF of an Unsafe access may be null, and then counts as zero
 * @param index a LONG, or an INT that is not negative
 * @param scale from 0 to 3
 */
public record Address(Node base, @Nullable Node index, int scale, int offset) {
    public static Address of(Node base, int offset) {
        return new Address(base, null, 0, offset);
    }

    public Address plus(int bytes) {
        return new Address(base, index, scale, offset + bytes);
    }
}
