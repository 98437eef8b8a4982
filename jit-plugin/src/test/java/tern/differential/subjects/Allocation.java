package tern.differential.subjects;

import java.util.Arrays;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Values;

/** New objects and arrays: their zeroes, their limits, and those that never escape. */
public final class Allocation {

    private Allocation() {}

    public static boolean[] newBooleans(
            @Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new boolean[length];
    }

    public static byte[] newBytes(@Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new byte[length];
    }

    public static char[] newChars(@Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new char[length];
    }

    public static short[] newShorts(
            @Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new short[length];
    }

    public static int[] newInts(@Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new int[length];
    }

    public static long[] newLongs(@Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new long[length];
    }

    public static float[] newFloats(
            @Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new float[length];
    }

    public static double[] newDoubles(
            @Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new double[length];
    }

    public static Shape[] newShapes(
            @Values({3, 0, 1, 2, 7, 8, 9, 31, 64, 65, 1000, -1, Integer.MIN_VALUE}) int length) {
        return new Shape[length];
    }

    public static Object[] constantLengths() {
        return new Object[] {
            new byte[0],
            new byte[1],
            new byte[13],
            new char[3],
            new int[5],
            new long[9],
            new Object[33],
            new double[300]
        };
    }

    public static Object twoDimensions(@Values({2, 0, 1, -1}) int a, @Values({2, 0, 1, -1}) int b) {
        return new long[a][b];
    }

    public static Object threeDimensions(
            @Values({2, 0, 1, -1}) int a, @Values({2, 0, 1, -1}) int b, @Values({2, 0, 1, -1}) int c) {
        return new Object[] {new String[a][b][c], new byte[b][c][], new int[c][]};
    }

    public static int tooLong(@Values({1, Integer.MAX_VALUE}) int length) {
        return Events.opaque(new long[Events.isArmed() ? length : 1]).length;
    }

    /** The size in bytes wraps around in 32 bits, and is more than any heap holds. */
    public static int tooLarge(@Values({1, 1 << 29}) int length) {
        long heap = Runtime.getRuntime().maxMemory();
        return Events.opaque(new long[Events.isArmed() && heap < 1L << 32 ? length : 1]).length;
    }

    public static int unusedButNegative(@Values({1, 0, -1}) int length) {
        int[] unused = new int[length];
        return unused.length;
    }

    public static long larger(@Values({10, 5_000, 300_000}) int length) {
        long[] a = Events.opaque(new long[Events.isArmed() ? length : 10]);
        long bits = 0;
        for (int i = 0; i < a.length; i++) {
            bits |= a[i];
            a[i] = -1;
        }
        return bits;
    }

    /** Dirties all that it allocates, so that a missing zero shows once the heap is reused. */
    public static long zeroedAfterReuse() {
        long bits = 0;
        for (int i = Events.isArmed() ? 400_000 : 20; i > 0; i--) {
            byte[] a = Events.opaque(new byte[1 + i % 150]);
            Blank blank = Events.opaque(new Blank());
            bits |= a[0] | a[a.length - 1] | blank.wide | blank.narrow | (blank.link == null ? 0 : 1);
            Arrays.fill(a, (byte) -1);
            blank.wide = -1;
            blank.narrow = -1;
            blank.link = a;
        }
        return bits;
    }

    private static final class Blank {
        byte narrow;
        long wide;
        Object link;
    }

    public static Object partlyInitialized(int x) {
        Blank blank = new Blank();
        blank.wide = x;
        int[] a = new int[6];
        a[1] = x;
        a[4] = 100 / x;
        blank.link = a;
        return blank;
    }

    public static Object escapesSometimes(int x, Fields sink) {
        Blank blank = new Blank();
        blank.wide = x;
        if (x < 0) {
            sink.o = blank;
        }
        blank.narrow++;
        return x == 1 ? blank : blank.wide;
    }

    public static long mergesTwoObjects(int x, @Range(to = 3) int trips) {
        Blank a = new Blank();
        Blank b = x > 0 ? a : new Blank();
        for (int i = 0; i < trips; i++) {
            b.wide += x;
            Blank next = new Blank();
            next.wide = a.wide + 1;
            a = next;
        }
        return a.wide * 3 + b.wide + (a == b ? 1 : 0);
    }

    @SuppressWarnings("BoxedPrimitiveEquality") // The cache of small boxes is the subject.
    public static boolean[] boxes(int x) {
        Integer a = x;
        Integer b = x;
        Long c = (long) x;
        Long d = (long) x;
        return new boolean[] {a == b, c == d, a.equals(b)};
    }
}
