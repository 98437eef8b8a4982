package tern.differential.subjects;

import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** Loads and stores of fields and array elements, with their checks and their aliasing. */
public final class Heap {

    private static byte staticByte;
    private static char staticChar;
    private static long staticLong;
    private static float staticFloat;
    private static volatile double staticDouble;
    private static Object staticObject;

    private Heap() {}

    public static boolean exchangeBoolean(
            boolean[] a,
            @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index,
            boolean value) {
        boolean old = a[index];
        a[index] = value;
        return old;
    }

    public static byte exchangeByte(
            byte[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, byte value) {
        byte old = a[index];
        a[index] = value;
        return old;
    }

    public static char exchangeChar(
            char[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, char value) {
        char old = a[index];
        a[index] = value;
        return old;
    }

    public static short exchangeShort(
            short[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, short value) {
        short old = a[index];
        a[index] = value;
        return old;
    }

    public static int exchangeInt(
            int[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, int value) {
        int old = a[index];
        a[index] = value;
        return old;
    }

    public static long exchangeLong(
            long[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, long value) {
        long old = a[index];
        a[index] = value;
        return old;
    }

    public static float exchangeFloat(
            float[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index, float value) {
        float old = a[index];
        a[index] = value;
        return old;
    }

    public static double exchangeDouble(
            double[] a,
            @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index,
            double value) {
        double old = a[index];
        a[index] = value;
        return old;
    }

    public static Object exchangeObject(
            Object[] a, @Values({1, 0, 4, 5, 36, 37, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) int index) {
        Object old = a[index];
        a[index] = a[0];
        return old;
    }

    public static int offsetIndex(int[] a, int index) {
        return a[index + 1] + a[index - 1] + a[index + Integer.MAX_VALUE + Integer.MAX_VALUE];
    }

    public static long narrowedIndex(long[] a, long index) {
        return a[(int) index] + a[(int) (index >>> 32) & 31] + a[(byte) index];
    }

    public static int constantIndexes(byte[] a) {
        a[0] = 1;
        a[4] = 2;
        a[36] = 3;
        return a.length;
    }

    public static int twoDimensions(
            int[][] a, @Range(from = -1, to = 3) int row, @Range(from = -1, to = 3) int column) {
        return a[row][column]++;
    }

    public static int aliasedArrays(int[] a, int[] b, @Range(to = 5) int i, @Range(to = 5) int j) {
        int before = a[i];
        b[j] = before + 1;
        return before * 31 + a[i];
    }

    public static int aliasedFields(Fields a, Fields b, boolean store) {
        a.i = 1;
        if (store) {
            b.i = 2;
        }
        return a.i + a.next.i;
    }

    public static double readFields(Fields o) {
        return (o.z ? 1 : 2) + o.b + o.c + o.s + o.i + o.j + o.f + o.d;
    }

    public static void writeFields(Fields o, long bits) {
        o.z = bits < 0;
        o.b = (byte) bits;
        o.c = (char) bits;
        o.s = (short) bits;
        o.i = (int) bits;
        o.j = bits;
        o.f = (float) bits;
        o.d = (double) bits;
    }

    public static void writeConstants(Fields o) {
        o.z = false;
        o.b = -128;
        o.c = 0x8000;
        o.s = -1;
        o.i = Integer.MIN_VALUE;
        o.j = 0x8000_0000L;
        o.f = -0f;
        o.d = -0d;
        o.o = null;
        o.volatileObject = "constant";
    }

    public static void updateInPlace(Fields o, int x) {
        o.b += (byte) x;
        o.c ^= (char) x;
        o.s--;
        o.i *= x;
        o.j |= x;
        o.d /= x;
    }

    public static Object volatiles(Fields o, long bits) {
        o.volatileByte = (byte) bits;
        o.volatileInt = o.volatileByte;
        o.volatileLong = bits + o.volatileInt;
        o.volatileDouble = (double) o.volatileLong;
        o.volatileObject = o.next;
        return o.volatileObject;
    }

    public static Object[] statics(long bits, Object value) {
        staticByte = (byte) bits;
        staticChar = (char) bits;
        staticLong = bits;
        staticFloat = (float) bits;
        staticDouble = (double) bits;
        staticObject = value;
        Events.opaque(value);
        return new Object[] {staticByte, staticChar, staticLong, staticFloat, staticDouble, staticObject};
    }

    public static int storesBeforeTheException(Fields o, int[] a, int divisor) {
        o.i = 1;
        a[0] = 2;
        o.i = 3;
        o.j = 10 / divisor;
        o.i = 4;
        return o.next.next.i;
    }

    public static Fields reverseList(Fields list) {
        Fields reversed = null;
        while (list != null) {
            Fields rest = list.next;
            list.next = reversed;
            reversed = list;
            list = rest;
        }
        return reversed;
    }
}
