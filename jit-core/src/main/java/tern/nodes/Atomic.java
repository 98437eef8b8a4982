package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.IntStamp;
import tern.stamp.ScalarType;

/** Reads and writes an INT, LONG, REF or NARROW cell in one step, with volatile order. */
public final class Atomic extends Access {
    /** What is written, and what the node gives. */
    public enum Op {
        /** Gives the int 1 if the cell held the expected value and was set, else 0. */
        COMPARE_AND_SET,
        /** Gives the old value. */
        COMPARE_AND_EXCHANGE,
        GET_AND_SET,
        GET_AND_ADD
    }

    private final Op op;

    public Atomic(Op op, Location location, ScalarType type, Address address, @Nullable Node expected, Node value) {
        super(
                op == Op.COMPARE_AND_SET ? IntStamp.BOOLEAN : type.stamp(),
                location,
                type,
                MemoryOrder.VOLATILE,
                address,
                value,
                expected);
        this.op = op;
    }

    public Op op() {
        return op;
    }

    public Node value() {
        return input(OWN);
    }

    /** Only the comparing operations have one. */
    public @Nullable Node expected() {
        return optionalInput(OWN + 1);
    }

    @Override
    public String label() {
        return op + " " + super.label();
    }
}
