package tern.frontend;

import tern.graph.FrameArea;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Divide;
import tern.nodes.Join;
import tern.nodes.PointerCast;
import tern.nodes.UnaryOp;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Emits code that writes a C string into the frame, from its end to its start. */
final class NativeText {
    private static final int CAPACITY = 64;

    private final Builder b;
    private Node start;

    NativeText(Builder builder) {
        b = builder;
        Node area = b.graph().register(new FrameArea(CAPACITY));
        start = b.add(b.append(new PointerCast(IntStamp.LONG, area)), CAPACITY);
        prepend("\0");
    }

    Node start() {
        return start;
    }

    NativeText prepend(String ascii) {
        start = b.add(start, -ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            put(start, i, b.intConstant(ascii.charAt(i)));
        }
        return this;
    }

    /** Prepends an int in decimal. */
    NativeText prepend(Node number) {
        Join digits = new Join(b);
        Node[] loop = digits.bindLoop(start, b.unary(UnaryOp.ABS, b.cast(Kind.LONG, number)));
        Node at = b.add(loop[0], -1);
        Node rest = b.compute(new Divide(false, false, loop[1], b.longConstant(10)));
        put(at, 0, b.add(b.cast(Kind.INT, b.subtract(loop[1], b.binary(BinaryOp.MUL, rest, 10))), '0'));
        digits.jumpIf(b.isNonZero(rest), 0.5, at, rest);
        put(at, -1, b.intConstant('-'));
        start = b.select(b.isNegative(number), b.add(at, -1), at);
        return this;
    }

    private void put(Node base, int offset, Node character) {
        b.store(Location.VM, ScalarType.BYTE, Address.of(base, offset), character);
    }
}
