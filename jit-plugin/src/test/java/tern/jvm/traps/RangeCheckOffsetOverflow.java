package tern.jvm.traps;

import static tern.jvm.traps.Trap.note;
import static tern.jvm.traps.Trap.noteThrown;

import java.util.Arrays;

/** Removing range checks or counting loop trips must respect 32-bit wrap-around and throw at the exact iteration. */
public final class RangeCheckOffsetOverflow {
    static void testScaledIndex(int[] out, int from, int to, int offset) {
        for (int i = from; i < to; i++) {
            out[4 * i + offset] += i | 1;
        }
    }

    static void testDescendingIndex(int[] out, int from, int to, int offset) {
        for (int i = from; i >= to; i--) {
            out[offset - i] ^= i + 7;
        }
    }

    static long testCounterWraps(int from, int last) {
        long total = 0;
        int trips = 0;
        for (int i = from; i <= last; i += 5) {
            total += i;
            if (++trips == 300) {
                break;
            }
        }
        return total * 1000 + trips;
    }

    static long testLongLimit(int from, long limit) {
        long total = 0;
        int trips = 0;
        for (int i = from; i < limit; i++) {
            total += i;
            if (++trips == 300) {
                break;
            }
        }
        return total * 1000 + trips;
    }

    static int testShortCounter(int[] table, short from, int limit) {
        int total = 0;
        for (short i = from; i < limit; i++) {
            total += table[i];
        }
        return total;
    }

    static final int[] TABLE = new int[33000];

    static void warm() {
        int[] out = new int[256];
        for (int i = 0; i < TABLE.length; i += 3) {
            TABLE[i] = i;
        }
        for (int n = 0; n < 8000; n++) {
            testScaledIndex(out, 0, 60, n & 7);
            testDescendingIndex(out, 60, 0, 100 + (n & 7));
            note(testCounterWraps(n, n + 250));
            note(testLongLimit(n, n + 50L));
            note(testShortCounter(TABLE, (short) n, n + 50));
        }
        note(Arrays.hashCode(out));
    }

    static void edges(int round) {
        int max = Integer.MAX_VALUE, min = Integer.MIN_VALUE;
        int[][] up = {
            {1 << 30, (1 << 30) + 60, 0},
            {0, (1 << 30) + 10, 0},
            {0, 60, max - 8},
            {1 << 29, (1 << 29) + 70, min},
            {max - 40, max, 200},
            {min, min + 64, 3},
            {min, max, 0},
            {max, min, 0},
            {0, 65, 0},
            {-1, 60, 3}
        };
        int[][] down = {
            {min + 40, min, min + 50},
            {max, max - 90, max},
            {max, min, min + 4},
            {0, -300, 0},
            {min, max, 0},
            {min + 300, min, min + 300},
            {10, 0, 9}
        };
        for (int n = 0; n < 70; n++) {
            int[] out = new int[256];
            int[] u = up[(n + round) % up.length];
            int[] d = down[(n + round) % down.length];
            try {
                testScaledIndex(out, u[0], u[1], u[2]);
            } catch (ArrayIndexOutOfBoundsException e) {
                noteThrown();
            }
            note(Arrays.hashCode(out));
            try {
                testDescendingIndex(out, d[0], d[1], d[2]);
            } catch (ArrayIndexOutOfBoundsException e) {
                noteThrown();
            }
            note(Arrays.hashCode(out));
            note(testCounterWraps(max - 200 - n, max - (n + round) % 7));
            note(testLongLimit(max - 100 - n, max + 2L - (n + round) % 5));
            try {
                note(testShortCounter(TABLE, (short) (32700 - n), 32769 - (n + round) % 4));
            } catch (ArrayIndexOutOfBoundsException e) {
                noteThrown();
                note(n);
            }
        }
    }

    public static void main(String[] args) {
        Trap.run(19306522L, RangeCheckOffsetOverflow::warm, RangeCheckOffsetOverflow::edges);
    }
}
