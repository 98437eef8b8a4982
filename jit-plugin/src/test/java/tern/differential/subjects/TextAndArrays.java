package tern.differential.subjects;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** The intrinsics of String and Arrays, and System.arraycopy. */
public final class TextAndArrays {

    private TextAndArrays() {}

    public static Object[] compares(String a, String b) {
        return new Object[] {
            a.equals(b),
            a.compareTo(b),
            a.indexOf(b),
            a.lastIndexOf(b),
            a.startsWith(b),
            a.equalsIgnoreCase(b),
            a.concat(b)
        };
    }

    public static Object[] converts(String s) {
        return new Object[] {
            s.length(),
            s.toCharArray(),
            new String(s.toCharArray()).hashCode(),
            s.toUpperCase(Locale.ROOT),
            s.getBytes(StandardCharsets.ISO_8859_1),
            s.getBytes(StandardCharsets.US_ASCII),
            new String(s.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8)
        };
    }

    public static char charAt(String s, int index) {
        return s.charAt(index);
    }

    public static int indexOfChar(
            String s, @Values({'o', 't', 'á', '惰', 0, -1, 0x1f426}) int c, @Values({0, 13, 70, -1, 200}) int from) {
        return s.indexOf(c, from);
    }

    public static String builds(String s, char c, int n) {
        return new StringBuilder().append(n).append(s).append(c).reverse().substring(1);
    }

    public static Object[] byteArrays(byte[] a, byte[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static Object[] charArrays(char[] a, char[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static Object[] shortArrays(short[] a, short[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static Object[] intArrays(int[] a, int[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static Object[] longArrays(long[] a, long[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static Object[] floatArrays(float[] a, float[] b) {
        return new Object[] {
            Arrays.equals(a, b),
            Arrays.hashCode(a),
            Arrays.compare(a, b),
            a == null || b == null ? 0 : Arrays.mismatch(a, b)
        };
    }

    public static void fills(
            byte[] bytes,
            int[] ints,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int from,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int to) {
        Arrays.fill(bytes, from, to, (byte) -2);
        Arrays.fill(ints, from, to, 9);
    }

    public static Object[] copyOf(int[] ints, Object[] objects, @Values({3, 0, 40, -1}) int length) {
        return new Object[] {
            Arrays.copyOf(ints, length), Arrays.copyOf(objects, length), Arrays.copyOfRange(objects, 1, length)
        };
    }

    public static Object[] copyAsStrings(Object[] objects) {
        return Arrays.copyOf(objects, 4, String[].class);
    }

    public static void sorts(int[] ints, double[] doubles) {
        Arrays.sort(ints);
        Arrays.sort(doubles);
    }

    public static long checksum(byte[] bytes, int extra) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        crc.update(extra);
        return crc.getValue();
    }

    public static void copyBytes(
            byte[] from,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int start,
            byte[] to,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int at,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int count) {
        System.arraycopy(from, start, to, at, count);
    }

    public static void copyChars(
            char[] from,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int start,
            char[] to,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int at,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int count) {
        System.arraycopy(from, start, to, at, count);
    }

    public static void copyInts(
            int[] from,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int start,
            int[] to,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int at,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int count) {
        System.arraycopy(from, start, to, at, count);
    }

    public static void copyLongs(
            long[] from,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int start,
            long[] to,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int at,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int count) {
        System.arraycopy(from, start, to, at, count);
    }

    public static void copyObjects(
            Object[] from,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int start,
            Object[] to,
            @Values({0, 1, 3, 30, -1, Integer.MAX_VALUE}) int at,
            @Values({2, 0, 1, 5, 7, 33, -1, Integer.MAX_VALUE}) int count) {
        System.arraycopy(from, start, to, at, count);
    }

    public static void copyAnything(Object from, Object to) {
        System.arraycopy(from, 0, to, 1, 2);
    }

    public static void copyWithStoreCheck(Object[] from, Object[] to) {
        System.arraycopy(from, 0, to, 0, 3);
    }

    public static int copyWithin(
            @Range(to = 9) int from, @Range(to = 9) int to, @Values({1, 4, 17, 28}) int count, int[] a) {
        int before = a[to];
        System.arraycopy(a, from, a, to, count);
        return a[to] - before;
    }

    public static Object copyIntoNew(short[] from, @Range(to = 6) int count) {
        short[] to = new short[8];
        System.arraycopy(from, 0, to, 1, count);
        return to;
    }
}
