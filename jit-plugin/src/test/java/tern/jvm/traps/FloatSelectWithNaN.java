package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;

import java.util.Arrays;

/** A floating-point branch turned into a select must pick the same arm for NaN, signed zeros and equal operands. */
public final class FloatSelectWithNaN {
    static final float[] ODD = {
        Float.NaN,
        0.0f,
        -0.0f,
        1.0f,
        -1.0f,
        Float.MIN_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.MAX_VALUE
    };

    static int testEveryCondition(double a, double b) {
        int bits = a < b ? 1 : 0;
        bits |= a <= b ? 2 : 0;
        bits |= a > b ? 4 : 0;
        bits |= a >= b ? 8 : 0;
        bits |= a == b ? 16 : 0;
        bits |= a != b ? 32 : 0;
        bits |= !(a < b) ? 64 : 0;
        bits |= !(a >= b) ? 128 : 0;
        return bits;
    }

    static void testLooksLikeMinMaxAbs(float[] a, float[] b, float[] low, float[] high, float[] size) {
        for (int i = 0; i < a.length; i++) {
            float x = a[i];
            float y = b[i];
            low[i] = x < y ? x : y;
            high[i] = !(x <= y) ? x : y;
            size[i] = x < 0 ? -x : x;
        }
    }

    static void testNeighboursCompareDifferently(float[] a, float[] b, float[] out) {
        for (int i = 0; i + 1 < a.length; i += 2) {
            out[i] = a[i] > b[i] ? 3f : 5f;
            out[i + 1] = a[i + 1] >= b[i + 1] ? 3f : 5f;
        }
    }

    static double testRoundingPickedByOtherValue(double value, double sign) {
        return sign < 0 ? Math.ceil(value) : Math.floor(value);
    }

    static void warm() {
        float[] a = new float[96], b = new float[96], p = new float[96], q = new float[96], r = new float[96];
        for (int i = 0; i < a.length; i++) {
            a[i] = next() / 1024f;
            b[i] = next() / 1024f;
        }
        for (int n = 0; n < 30000; n++) {
            note(testEveryCondition(next() & 3, next() & 3));
            double v = next() / 77.0;
            note(Double.doubleToLongBits(testRoundingPickedByOtherValue(v, v)));
        }
        for (int n = 0; n < 6000; n++) {
            testLooksLikeMinMaxAbs(a, b, p, q, r);
            testNeighboursCompareDifferently(a, b, p);
        }
        note(Arrays.hashCode(p) + 31L * Arrays.hashCode(q) + 961L * Arrays.hashCode(r));
    }

    static void edges(int round) {
        int count = ODD.length * ODD.length * 3;
        float[] a = new float[count],
                b = new float[count],
                p = new float[count],
                q = new float[count],
                r = new float[count];
        for (int i = 0; i < count; i++) {
            a[i] = ODD[(i + round) % ODD.length];
            b[i] = ODD[i / ODD.length % ODD.length];
            note(testEveryCondition(a[i], b[i]));
            note(Double.doubleToLongBits(testRoundingPickedByOtherValue(a[i] * 2.5, b[i])));
        }
        testLooksLikeMinMaxAbs(a, b, p, q, r);
        note(Arrays.hashCode(p));
        note(Arrays.hashCode(q));
        note(Arrays.hashCode(r));
        testNeighboursCompareDifferently(a, b, p);
        note(Arrays.hashCode(p));
    }

    public static void main(String[] args) {
        Trap.run(14056225L, FloatSelectWithNaN::warm, FloatSelectWithNaN::edges);
    }
}
