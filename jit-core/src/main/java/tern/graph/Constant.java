package tern.graph;

import jdk.vm.ci.meta.JavaConstant;
import org.jspecify.annotations.Nullable;
import tern.stamp.Stamp;

/** A primitive constant, a null reference, or something that the VM patches in: an object or a class pointer. */
public final class Constant extends Floating {
    private final long bits;
    private final jdk.vm.ci.meta.@Nullable Constant patched;
    private int stableDimensions;

    Constant(Stamp stamp, long bits, jdk.vm.ci.meta.@Nullable Constant patched) {
        super(stamp);
        this.bits = bits;
        this.patched = patched;
    }

    /** Whether a node is a primitive constant or null, so that its {@link #bits()} say everything. */
    public static boolean isLiteral(Node node) {
        return node instanceof Constant constant && constant.patched == null;
    }

    public static boolean is(Node node, long bits) {
        return node instanceof Constant constant && constant.patched == null && constant.bits == bits;
    }

    public static long bitsOf(Node literal) {
        return ((Constant) literal).bits;
    }

    /** The heap object that a node is known to be. */
    public static @Nullable JavaConstant objectOf(Node node) {
        return node instanceof Constant constant && constant.patched instanceof JavaConstant object ? object : null;
    }

    /** An integer, sign-extended; the raw bits of a float, sign-extended, or of a double; zero for null. */
    public long bits() {
        return bits;
    }

    /**
     * The VM's handle for an object (kind REF or NARROW) or a class pointer (LONG, or INT when compressed), already in
     * the form that the kind says. Null for a literal.
     */
    public jdk.vm.ci.meta.@Nullable Constant patched() {
        return patched;
    }

    /** For an array, the number of levels whose elements never change once they are set. */
    public int stableDimensions() {
        return stableDimensions;
    }

    public void markStable(int dimensions) {
        stableDimensions = Math.max(stableDimensions, dimensions);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return this == other;
    }

    @Override
    public String name() {
        if (patched != null) {
            return patched instanceof JavaConstant ? "#" + stamp() : "#" + patched.toValueString();
        }
        return switch (kind()) {
            case FLOAT -> Float.intBitsToFloat((int) bits) + "f";
            case DOUBLE -> Double.longBitsToDouble(bits) + "d";
            case REF, NARROW -> "null";
            case LONG -> bits + "L";
            default -> Long.toString(bits);
        };
    }
}
