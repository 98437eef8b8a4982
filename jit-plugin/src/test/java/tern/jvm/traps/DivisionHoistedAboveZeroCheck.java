package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;
import static tern.jvm.traps.Trap.noteThrown;

import java.util.Arrays;

/**
 * A division must trap only where the program executes it, after the stores before it; MIN_VALUE / -1 must not trap.
 */
public final class DivisionHoistedAboveZeroCheck {
    static int progress;

    static int testInvariantUnderGuard(int[] data, int top, int divisor) {
        int total = 0;
        for (int i = 0; i < data.length; i++) {
            if (data[i] > 0) {
                total += top / divisor;
            } else {
                total ^= data[i];
            }
        }
        return total;
    }

    static long testSelectedQuotient(long top, long divisor) {
        return divisor != 0 ? top / divisor + top % divisor : 7;
    }

    static long testDivisorCountsDownToZero(long start, long top) {
        long last = 0;
        for (long d = start & 63; d > 0; d -= 3) {
            last = last * 5 + top % d;
        }
        return last;
    }

    static void testStoreComesFirst(int[] out, int count, int top, int divisor) {
        for (int i = 0; i < count; i++) {
            progress++;
            out[i] = i + 100;
            out[i] += top / divisor;
        }
    }

    static void testMaskedLanesHoldZero(int[] top, int[] divisor, int[] out) {
        for (int i = 0; i < out.length; i++) {
            if (divisor[i] != 0) {
                out[i] = top[i] / divisor[i];
            }
        }
    }

    static void warm() {
        int[] data = new int[64], divisors = new int[64], out = new int[64];
        for (int i = 0; i < data.length; i++) {
            data[i] = next();
            divisors[i] = next() & 3;
        }
        for (int n = 0; n < 12000; n++) {
            note(testInvariantUnderGuard(data, n, 1 + (n & 7)));
            note(testSelectedQuotient(next(), next() & 1));
            note(testDivisorCountsDownToZero(31 + 3 * (n & 7), next()));
            testStoreComesFirst(out, 40, n, 3);
            testMaskedLanesHoldZero(data, divisors, out);
        }
        note(Arrays.hashCode(out));
    }

    static void edges(int round) {
        int[] tops = {Integer.MIN_VALUE, 9, 0, -9, Integer.MAX_VALUE};
        int[] bottoms = {0, -1, 1, Integer.MIN_VALUE};
        for (int n = 0; n < 120; n++) {
            int top = tops[n % 5];
            int divisor = bottoms[(n + round) % 4];
            int[] data = new int[n % 3 == 2 ? 0 : 70];
            if (n % 3 == 1) {
                data[69] = 1;
            }
            try {
                note(testInvariantUnderGuard(data, top, divisor));
            } catch (ArithmeticException e) {
                noteThrown();
                note(n);
            }
            note(testSelectedQuotient((long) top << 32, divisor));
            note(testDivisorCountsDownToZero(n + 30, top));
            int[] out = new int[70], many = new int[70], divisors = new int[70];
            try {
                testStoreComesFirst(out, n % 7 * 10, top, divisor);
            } catch (ArithmeticException e) {
                noteThrown();
            }
            note(progress);
            note(Arrays.hashCode(out));
            for (int i = 0; i < 70; i++) {
                many[i] = tops[(i + n) % 5];
                divisors[i] = bottoms[i % 4];
            }
            testMaskedLanesHoldZero(many, divisors, out);
            note(Arrays.hashCode(out));
        }
    }

    public static void main(String[] args) {
        Trap.run(23313536L, DivisionHoistedAboveZeroCheck::warm, DivisionHoistedAboveZeroCheck::edges);
    }
}
