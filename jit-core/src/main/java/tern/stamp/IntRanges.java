package tern.stamp;

/** The stamps of integer operations, from the stamps of their operands. Arithmetic wraps, as in Java. */
public final class IntRanges {
    private IntRanges() {}

    public static IntStamp add(IntStamp x, IntStamp y) {
        long alignment = -1L << Math.min(63, Long.numberOfTrailingZeros(x.possible() | y.possible()));
        return addMayOverflow(x, y)
                ? IntStamp.bits(x.kind(), 0, alignment)
                : IntStamp.of(x.kind(), x.low() + y.low(), x.high() + y.high(), 0, alignment);
    }

    public static boolean addMayOverflow(IntStamp x, IntStamp y) {
        Kind kind = x.kind();
        return (y.low() < 0 && x.low() < kind.min() - y.low()) || (y.high() > 0 && x.high() > kind.max() - y.high());
    }

    public static IntStamp subtract(IntStamp x, IntStamp y) {
        return subtractMayOverflow(x, y)
                ? IntStamp.all(x.kind())
                : IntStamp.range(x.kind(), x.low() - y.high(), x.high() - y.low());
    }

    public static boolean subtractMayOverflow(IntStamp x, IntStamp y) {
        Kind kind = x.kind();
        return (y.high() > 0 && x.low() < kind.min() + y.high()) || (y.low() < 0 && x.high() > kind.max() + y.low());
    }

    public static IntStamp multiply(IntStamp x, IntStamp y) {
        int zeros = Long.numberOfTrailingZeros(x.possible()) + Long.numberOfTrailingZeros(y.possible());
        long alignment = -1L << Math.min(63, zeros);
        if (multiplyMayOverflow(x, y)) {
            return IntStamp.bits(x.kind(), 0, alignment);
        }
        long a = x.low() * y.low();
        long b = x.low() * y.high();
        long c = x.high() * y.low();
        long d = x.high() * y.high();
        return IntStamp.of(
                x.kind(),
                Math.min(Math.min(a, b), Math.min(c, d)),
                Math.max(Math.max(a, b), Math.max(c, d)),
                0,
                alignment);
    }

    public static boolean multiplyMayOverflow(IntStamp x, IntStamp y) {
        Kind kind = x.kind();
        return !(productFits(kind, x.low(), y.low())
                && productFits(kind, x.low(), y.high())
                && productFits(kind, x.high(), y.low())
                && productFits(kind, x.high(), y.high()));
    }

    private static boolean productFits(Kind kind, long x, long y) {
        long product = x * y;
        return Math.multiplyHigh(x, y) == product >> 63 && kind.wrap(product) == product;
    }

    public static IntStamp quotient(IntStamp x, IntStamp y) {
        if (y.low() <= 0) {
            return IntStamp.all(x.kind());
        }
        return IntStamp.range(
                x.kind(),
                Math.min(x.low() / y.low(), x.low() / y.high()),
                Math.max(x.high() / y.low(), x.high() / y.high()));
    }

    public static IntStamp remainder(IntStamp x, IntStamp y) {
        long largest = Math.max(0, Math.max(y.high() > 0 ? y.high() - 1 : 0, ~y.low()));
        return IntStamp.range(
                x.kind(), Math.min(0, Math.max(x.low(), -largest)), Math.max(0, Math.min(x.high(), largest)));
    }

    public static IntStamp and(IntStamp x, IntStamp y) {
        Kind kind = x.kind();
        long high = Math.min(x.isNonNegative() ? x.high() : kind.max(), y.isNonNegative() ? y.high() : kind.max());
        return IntStamp.of(kind, kind.min(), high, x.ones() & y.ones(), x.possible() & y.possible());
    }

    public static IntStamp or(IntStamp x, IntStamp y) {
        return IntStamp.bits(x.kind(), x.ones() | y.ones(), x.possible() | y.possible());
    }

    public static IntStamp xor(IntStamp x, IntStamp y) {
        long unknown = (x.ones() ^ x.possible()) | (y.ones() ^ y.possible());
        long known = x.ones() ^ y.ones();
        return IntStamp.bits(x.kind(), known & ~unknown, known | unknown);
    }

    public static IntStamp not(IntStamp x) {
        return new IntStamp(x.kind(), ~x.high(), ~x.low(), ~x.possible(), ~x.ones());
    }

    public static IntStamp shiftLeft(IntStamp x, IntStamp count) {
        Kind kind = x.kind();
        if (!count.isConstant()) {
            return IntStamp.all(kind);
        }
        int by = distance(kind, count);
        boolean fits = x.isWithin(kind.min() >> by, kind.max() >> by);
        return IntStamp.of(
                kind,
                fits ? x.low() << by : kind.min(),
                fits ? x.high() << by : kind.max(),
                kind.wrap(x.ones() << by),
                kind.wrap(x.possible() << by));
    }

    public static IntStamp shiftRight(IntStamp x, IntStamp count) {
        if (!count.isConstant()) {
            return IntStamp.range(x.kind(), Math.min(x.low(), 0), Math.max(x.high(), -1));
        }
        int by = distance(x.kind(), count);
        return IntStamp.of(x.kind(), x.low() >> by, x.high() >> by, x.ones() >> by, x.possible() >> by);
    }

    public static IntStamp shiftRightUnsigned(IntStamp x, IntStamp count) {
        Kind kind = x.kind();
        if (x.isNonNegative()) {
            return shiftRight(x, count);
        }
        if (!count.isConstant()) {
            return IntStamp.all(kind);
        }
        int by = distance(kind, count);
        return IntStamp.bits(kind, kind.unsigned(x.ones()) >>> by, kind.unsigned(x.possible()) >>> by);
    }

    private static int distance(Kind kind, IntStamp count) {
        return (int) count.low() & (kind.bits() - 1);
    }

    public static IntStamp min(IntStamp x, IntStamp y) {
        return IntStamp.range(x.kind(), Math.min(x.low(), y.low()), Math.min(x.high(), y.high()));
    }

    public static IntStamp max(IntStamp x, IntStamp y) {
        return IntStamp.range(x.kind(), Math.max(x.low(), y.low()), Math.max(x.high(), y.high()));
    }

    public static IntStamp abs(IntStamp x) {
        return x.low() == x.kind().min()
                ? IntStamp.all(x.kind())
                : IntStamp.range(x.kind(), 0, Math.max(-x.low(), x.high()));
    }

    /** Keeps the low {@code bits} bits and extends their sign to the width of {@code kind}. */
    public static IntStamp signExtend(IntStamp x, int bits, Kind kind) {
        int unused = Long.SIZE - bits;
        long low = Long.MIN_VALUE >> unused;
        boolean fits = x.isWithin(low, ~low);
        return IntStamp.of(
                kind,
                fits ? x.low() : low,
                fits ? x.high() : ~low,
                x.ones() << unused >> unused,
                x.possible() << unused >> unused);
    }

    public static IntStamp zeroExtend(IntStamp x) {
        return x.isNonNegative()
                ? signExtend(x, Integer.SIZE, Kind.LONG)
                : IntStamp.bits(Kind.LONG, Kind.INT.unsigned(x.ones()), Kind.INT.unsigned(x.possible()));
    }
}
