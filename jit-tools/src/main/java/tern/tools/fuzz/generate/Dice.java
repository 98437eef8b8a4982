package tern.tools.fuzz.generate;

import java.util.List;
import java.util.SplittableRandom;
import tern.tools.fuzz.program.Type;

/** Seeded choices, and numbers that favour the edges of their types. */
public final class Dice {
    private static final double[] REAL_EDGES = {
        0.0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        1.5,
        2,
        2.5,
        0.1,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MAX_VALUE,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Float.MAX_VALUE,
        Float.MIN_VALUE,
        0x1p31,
        -0x1p31,
        0x1p31 - 1,
        0x1p63,
        -0x1p63,
        0x1p24 + 1,
        0x1p52,
        0.49999999999999994
    };
    private static final int[] EDGE_BITS = {7, 8, 15, 16, 31, 31, 31, 32, 63, 63};

    private final SplittableRandom random;

    public Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    public long seed() {
        return random.nextLong();
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** Both ends are included. */
    public int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    @SafeVarargs
    public final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Any value of a type of the operand stack. */
    public Number number(Type type) {
        return switch (type) {
            case LONG -> Long.valueOf(integer(Long.SIZE));
            case FLOAT -> Float.valueOf((float) real());
            case DOUBLE -> Double.valueOf(real());
            default -> Integer.valueOf((int) integer(Integer.SIZE));
        };
    }

    private long integer(int bits) {
        long sign = percent(30) ? -1 : 1;
        return switch (below(10)) {
            case 0, 1, 2 -> between(-2, 4);
            case 3, 4 -> sign * below(70);
            case 5, 6 -> sign * (1L << Math.min(EDGE_BITS[below(EDGE_BITS.length)], bits - 1)) + between(-2, 1);
            case 7 -> sign * (1L << below(bits)) + between(-1, 1);
            case 8 -> random.nextLong() >> below(Long.SIZE);
            default -> random.nextLong();
        };
    }

    private double real() {
        return switch (below(5)) {
            case 0, 1 -> REAL_EDGES[below(REAL_EDGES.length)];
            case 2 -> between(-40, 40) / 4.0;
            case 3 -> (double) integer(Long.SIZE);
            default -> Math.scalb(random.nextDouble(-1, 1), between(-8, 40));
        };
    }
}
