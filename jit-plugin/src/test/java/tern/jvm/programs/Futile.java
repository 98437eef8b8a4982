package tern.jvm.programs;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Work whose result nobody sees: loops that only count, and exceptions that their handlers drop. */
public final class Futile {
    private static final int CALLS = 20_000;
    private static final int[] STARTS = {0, -7, Integer.MAX_VALUE - 300, Integer.MIN_VALUE + 300};

    static long countUp(int from, int to) {
        long wide = 5;
        int wraps = Integer.MAX_VALUE;
        int i = from;
        for (; i < to; i += 3) {
            wide -= 1000;
            wraps += 77_777;
        }
        return wide * 31 + wraps + i;
    }

    static int countDown(int from, int to) {
        int steps = 0;
        int i = from;
        do {
            for (int j = 0; j <= 9; j++) {
                steps++;
            }
            i -= 7;
        } while (i >= to);
        return steps ^ i;
    }

    static int dropped(int[] a, Object text, int i) {
        int step = 1;
        try {
            step += a[i];
            step += 100 / i;
            return step + ((String) text).length();
        } catch (ArithmeticException _) {
            return -step;
        } catch (RuntimeException _) {
            return step << 8;
        }
    }

    static int read(int[] a, int i) {
        try {
            return a[i];
        } catch (ArithmeticException _) {
            return 0;
        } catch (IndexOutOfBoundsException e) {
            return e.getMessage().hashCode();
        }
    }

    private static long drop(int[] a) {
        long sum = 0;
        for (int i = 0; i < CALLS; i++) {
            sum = sum * 31 + dropped(i % 7 == 0 ? null : a, i % 3 == 0 ? a : "text", i % 5);
        }
        return sum;
    }

    public static long run() {
        int[] a = {3, 4, 5};
        long sum = 0;
        for (int i = 0; i < CALLS; i++) {
            int from = STARTS[i % STARTS.length];
            int to = from + i % 41 - 20;
            sum = sum * 31 + countUp(from, to) + countDown(from, to) + read(a, i % 5);
        }
        return sum + drop(a);
    }

    public static void main(String[] args) {
        for (int round = 0; round < 5; round++) {
            System.out.println(run());
        }
        long sum = 0;
        for (int i = 0; i < CALLS; i++) {
            // Hours of counting.
            sum += countUp(0, 1_500_000_000);
        }
        System.out.println(sum / CALLS);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        drop(new int[3]);
        System.out.println((threads.getCurrentThreadAllocatedBytes() - before) / CALLS + " bytes a call");
    }
}
