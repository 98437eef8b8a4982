package tern.stamp;

/**
 * The shape of a vector or of a mask. A mask names the lanes that it governs, since a CPU without mask registers holds
 * it as a vector of that width. A shape may fill only the low part of a register; the rest is then undefined.
 *
 * @param lane BYTE, SHORT, INT, LONG, FLOAT or DOUBLE; for a mask, the integer type of the lane's width
 * @param length the number of lanes, a power of two
 */
public record VectorStamp(Kind kind, ScalarType lane, int length) implements Stamp {
    public static VectorStamp vector(ScalarType lane, int length) {
        return new VectorStamp(Kind.VECTOR, lane.signed(), length);
    }

    /** The shape of a mask over this shape's lanes. */
    public VectorStamp mask() {
        ScalarType width =
                lane == ScalarType.FLOAT ? ScalarType.INT : lane == ScalarType.DOUBLE ? ScalarType.LONG : lane;
        return new VectorStamp(Kind.MASK, width, length);
    }

    public int bytes() {
        return lane.bytes() * length;
    }

    @Override
    public Stamp union(Stamp other) {
        return this;
    }

    @Override
    public Stamp intersect(Stamp other) {
        return this;
    }

    @Override
    public boolean sameAs(Stamp other) {
        return other instanceof VectorStamp that && kind == that.kind && lane == that.lane && length == that.length;
    }

    @Override
    public String toString() {
        return (kind == Kind.MASK ? "mask " : "") + length + " x " + lane;
    }
}
