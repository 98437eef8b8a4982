package tern.stamp;

import org.jspecify.annotations.Nullable;

/**
 * A signed range together with known bits. For ints, all four numbers are sign-extended.
 *
 * @param ones the bits that are set in every value
 * @param possible the bits that are set in some value
 */
public record IntStamp(Kind kind, long low, long high, long ones, long possible) implements Stamp {
    public static final IntStamp INT = new IntStamp(Kind.INT, Integer.MIN_VALUE, Integer.MAX_VALUE, 0, -1);
    public static final IntStamp LONG = new IntStamp(Kind.LONG, Long.MIN_VALUE, Long.MAX_VALUE, 0, -1);
    public static final IntStamp BOOLEAN = new IntStamp(Kind.INT, 0, 1, 0, 1);
    public static final IntStamp NON_NEGATIVE = new IntStamp(Kind.INT, 0, Integer.MAX_VALUE, 0, Integer.MAX_VALUE);

    public static IntStamp all(Kind kind) {
        return kind == Kind.INT ? INT : LONG;
    }

    public static IntStamp constant(Kind kind, long value) {
        return new IntStamp(kind, value, value, value, value);
    }

    public static IntStamp range(Kind kind, long low, long high) {
        return of(kind, low, high, 0, -1);
    }

    public static IntStamp bits(Kind kind, long ones, long possible) {
        return of(kind, kind.min(), kind.max(), kind.wrap(ones), kind.wrap(possible));
    }

    /** Facts that contradict each other describe dead code, for which any stamp is right. */
    public static IntStamp of(Kind kind, long low, long high, long ones, long possible) {
        IntStamp stamp = tighten(kind, low, high, ones, possible);
        return stamp != null ? stamp : all(kind);
    }

    /** Lets the range and the bits narrow each other. */
    private static @Nullable IntStamp tighten(Kind kind, long low, long high, long ones, long possible) {
        long sign = kind.min();
        long from = Math.max(low, ones | (possible & sign));
        long to = Math.min(high, ones < 0 ? possible : possible & ~sign);
        long varying = from == to ? 0 : -1L >>> Long.numberOfLeadingZeros(from ^ to);
        long set = ones | (from & ~varying);
        long maybe = possible & (from | varying);
        return from > to || (set & ~maybe) != 0 ? null : new IntStamp(kind, from, to, set, maybe);
    }

    public boolean isConstant() {
        return low == high;
    }

    public boolean isNonNegative() {
        return low >= 0;
    }

    public boolean contains(long value) {
        return low <= value && value <= high && (ones & ~value) == 0 && (value & ~possible) == 0;
    }

    public boolean isWithin(long from, long to) {
        return from <= low && high <= to;
    }

    /** The values in a range, or null if there is none. */
    public @Nullable IntStamp clampedTo(long from, long to) {
        return tighten(kind, Math.max(low, from), Math.min(high, to), ones, possible);
    }

    @Override
    public IntStamp union(Stamp other) {
        IntStamp that = (IntStamp) other;
        return that == this
                ? this
                : of(
                        kind,
                        Math.min(low, that.low),
                        Math.max(high, that.high),
                        ones & that.ones,
                        possible | that.possible);
    }

    @Override
    public @Nullable IntStamp intersect(Stamp other) {
        IntStamp that = (IntStamp) other;
        return tighten(
                kind, Math.max(low, that.low), Math.min(high, that.high), ones | that.ones, possible & that.possible);
    }

    @Override
    public boolean sameAs(Stamp other) {
        return other instanceof IntStamp that
                && kind == that.kind
                && low == that.low
                && high == that.high
                && ones == that.ones
                && possible == that.possible;
    }

    @Override
    public String toString() {
        String name = kind == Kind.INT ? "int" : "long";
        return low == kind.min() && high == kind.max() ? name : name + " " + low + ".." + high;
    }
}
