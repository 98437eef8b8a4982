package tern.amd64;

import java.math.BigInteger;
import java.util.Random;
import tern.nodes.BinaryOp;
import tern.nodes.Relation;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** What the operations mean on the bits of a scalar or lane, and the values on which they tend to go wrong. */
final class Meaning {
    private static final long[] INTEGERS = {
        0,
        1,
        -1,
        1,
        2,
        3,
        5,
        7,
        9,
        17,
        31,
        32,
        63,
        127,
        128,
        -128,
        255,
        256,
        0x7FFF,
        0x8000,
        0xFFFF,
        0x7FFF_FFFF,
        Integer.MIN_VALUE,
        0x8000_0000L,
        0xFFFF_FFFFL,
        1L << 40,
        Long.MAX_VALUE,
        Long.MIN_VALUE
    };
    private static final double[] REALS = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        2.5,
        3.5,
        -300.7,
        0x1p31,
        -0x1p31,
        0x1p31 - 1,
        0x1p63,
        -0x1p63,
        1e30,
        -1e300,
        Double.MIN_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private Meaning() {}

    static long edgeValue(Random random, ScalarType type) {
        if (type.kind().isFloating()) {
            return bits(type, REALS[random.nextInt(REALS.length)]);
        }
        return wrap(type, random.nextInt(5) == 0 ? random.nextLong() : INTEGERS[random.nextInt(INTEGERS.length)]);
    }

    static long wrap(ScalarType type, long value) {
        int spare = Long.SIZE - width(type);
        return value << spare >> spare;
    }

    static int width(ScalarType type) {
        return type.bytes() * Byte.SIZE;
    }

    static long unsigned(ScalarType type, long value) {
        return value & (-1L >>> (Long.SIZE - width(type)));
    }

    static double real(ScalarType type, long bits) {
        return type == ScalarType.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    static long bits(ScalarType type, double real) {
        return type == ScalarType.FLOAT ? Float.floatToIntBits((float) real) : Double.doubleToLongBits(real);
    }

    /** The same value with any NaN as the usual one: Java does not say which NaN an operation gives. */
    static long canonical(ScalarType type, long bits) {
        return type.kind().isFloating() ? bits(type, real(type, bits)) : wrap(type, bits);
    }

    static long binary(BinaryOp op, ScalarType type, long x, long y) {
        if (type.kind().isFloating()) {
            return bits(type, op.fold(real(type, x), real(type, y)));
        }
        int count = (int) y & (width(type) - 1);
        return wrap(
                type,
                switch (op) {
                    case USHR -> unsigned(type, x) >>> count;
                    case ROTATE_RIGHT -> unsigned(type, x) >>> count | x << (-count & (width(type) - 1));
                    default -> op.fold(type.kind(), x, y);
                });
    }

    static long unary(UnaryOp op, ScalarType type, long x) {
        if (type.kind().isFloating()) {
            return bits(type, op.fold(real(type, x)));
        }
        return wrap(
                type,
                switch (op) {
                    case BIT_COUNT -> Long.bitCount(unsigned(type, x));
                    case TRAILING_ZEROS -> Math.min(width(type), Long.numberOfTrailingZeros(x));
                    case REVERSE_BYTES -> Long.reverseBytes(x) >> (Long.SIZE - width(type));
                    default -> op.fold(type.kind(), x);
                });
    }

    static boolean holds(Relation relation, ScalarType type, long x, long y) {
        if (type.kind().isFloating()) {
            double a = real(type, x);
            double b = real(type, y);
            return relation == Relation.EQ ? a == b : relation == Relation.LT ? a < b : a <= b;
        }
        return switch (relation) {
            case EQ -> x == y;
            case LT -> x < y;
            case LE -> x <= y;
            case BELOW -> Long.compareUnsigned(x, y) < 0;
            case ADD_OVERFLOWS -> overflows(type, BigInteger.valueOf(x).add(BigInteger.valueOf(y)));
            case SUB_OVERFLOWS -> overflows(type, BigInteger.valueOf(x).subtract(BigInteger.valueOf(y)));
            case MUL_OVERFLOWS -> overflows(type, BigInteger.valueOf(x).multiply(BigInteger.valueOf(y)));
        };
    }

    private static boolean overflows(ScalarType type, BigInteger exact) {
        return exact.bitLength() >= width(type);
    }

    static long cast(ScalarType from, ScalarType to, long x) {
        if (!from.kind().isFloating()) {
            return to == ScalarType.FLOAT
                    ? Float.floatToIntBits((float) x)
                    : to == ScalarType.DOUBLE ? bits(to, (double) x) : wrap(to, x);
        }
        double real = real(from, x);
        return to.kind().isFloating() ? bits(to, real) : to.kind() == Kind.LONG ? (long) real : wrap(to, (int) real);
    }
}
