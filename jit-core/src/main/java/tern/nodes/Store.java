package tern.nodes;

import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;
import tern.stamp.ScalarType;

/** Writes the low bits of a scalar. Any null, bounds and type checks have come before. */
public final class Store extends Access {
    public Store(Location location, ScalarType type, MemoryOrder order, Address address, Node value) {
        super(PlainStamp.VOID, location, type, order, address, value, null);
    }

    public Node value() {
        return input(OWN);
    }

    public void setValue(Node value) {
        setInput(OWN, value);
    }

    /** What is written, without a conversion that changes none of the bits that are kept. */
    public Node storedBits() {
        Node value = value();
        int bits = type().bytes() * Byte.SIZE;
        if (value.userCount() > 1) {
            return value;
        }
        if (value instanceof Convert convert) {
            boolean narrows = convert.op() == Convert.Op.TO_BYTE || convert.op() == Convert.Op.TO_SHORT;
            boolean keeps = narrows
                    ? convert.op().keptBits() >= bits
                    : convert.op() == Convert.Op.REINTERPRET
                            && bits == value.kind().bits();
            return keeps ? convert.value() : value;
        }
        Binary masked = Binary.withConstant(value, BinaryOp.AND);
        return masked != null && Long.numberOfTrailingZeros(~masked.constant()) >= bits ? masked.x() : value;
    }
}
