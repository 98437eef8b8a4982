package tern.nodes;

import tern.graph.Constant;
import tern.graph.Node;
import tern.stamp.Kind;

/** Reads floating-point constants. */
final class Floats {
    private Floats() {}

    static double valueOf(Node literal) {
        long bits = Constant.bitsOf(literal);
        return literal.kind() == Kind.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }
}
