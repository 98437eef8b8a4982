package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;

import java.util.Arrays;

/** A vectorized loop must give the one-element-at-a-time result when its arrays are the same array at any distance. */
public final class OverlappingArraysVectorized {
    static void testShiftedCopy(int[] to, int toStart, int[] from, int fromStart, int count) {
        for (int i = 0; i < count; i++) {
            to[toStart + i] = from[fromStart + i] * 3 + 1;
        }
    }

    static void testConditionalBackwardCopy(byte[] to, int toStart, byte[] from, int fromStart, int count) {
        for (int i = count - 1; i >= 0; i--) {
            byte value = from[fromStart + i];
            if (value > 0) {
                to[toStart + i] = (byte) (value + 37);
            }
        }
    }

    static void testTwoStreamsFeedEachOther(int[] a, int[] b, int[] c) {
        for (int i = 5; i < a.length - 3; i++) {
            a[i] = b[i - 5] ^ c[i];
            b[i + 3] = a[i] + c[i - 2];
        }
    }

    static void testInvariantIsOverwritten(int[] out, int[] scale, int at) {
        for (int i = 0; i < out.length; i++) {
            out[i] += scale[at];
        }
    }

    static int[] ints() {
        int[] values = new int[200];
        for (int i = 0; i < values.length; i++) {
            values[i] = next();
        }
        return values;
    }

    static byte[] bytes() {
        byte[] values = new byte[400];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) next();
        }
        return values;
    }

    static void warm() {
        int[] a = ints(), b = ints(), c = ints();
        byte[] p = bytes(), q = bytes();
        for (int n = 0; n < 4000; n++) {
            testShiftedCopy(a, n & 7, b, n & 3, 150);
            testConditionalBackwardCopy(p, n & 7, q, n & 3, 260);
            testTwoStreamsFeedEachOther(a, b, c);
            testInvariantIsOverwritten(a, c, n & 63);
        }
        note(Arrays.hashCode(a) + 31L * Arrays.hashCode(b) + 961L * Arrays.hashCode(p));
    }

    static void edges(int round) {
        for (int n = 0; n < 133; n++) {
            int distance = (n + 63 + 2 * round) % 133 - 66;
            int[] a = ints(), b = ints();
            testShiftedCopy(a, 66 + distance, a, 66, 68 - n % 3);
            note(Arrays.hashCode(a));
            byte[] p = bytes();
            testConditionalBackwardCopy(p, 66 + distance, p, 66, 268 - n % 5);
            note(Arrays.hashCode(p));
            int shape = (n + round) % 4;
            testTwoStreamsFeedEachOther(a, shape < 2 ? a : b, shape % 2 == 0 ? a : b);
            note(Arrays.hashCode(a));
            note(Arrays.hashCode(b));
            testInvariantIsOverwritten(b, b, 66 + distance);
            note(Arrays.hashCode(b));
        }
    }

    public static void main(String[] args) {
        Trap.run(22489960L, OverlappingArraysVectorized::warm, OverlappingArraysVectorized::edges);
    }
}
