package tern.jvm.programs;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Takes each way into and out of a frame: stack arguments, tables, stubs that throw, and locks that park. */
public final class Frames {
    private static final Object LOCK = new Object();
    private static int count;

    static int choose(int key) {
        return switch (key) {
            case -3 -> 1;
            case -2 -> 7;
            case -1, 3 -> 9;
            case 0 -> 11;
            case 1 -> 4;
            case 2 -> 5;
            case 100, 101, 102 -> 6;
            case Integer.MIN_VALUE -> 8;
            case Integer.MAX_VALUE -> 77;
            default -> -1;
        };
    }

    static double many(
            int a,
            long b,
            float c,
            double d,
            String e,
            int f,
            int g,
            int h,
            int index,
            int[] cells,
            double i,
            float j,
            double k,
            double l,
            double m,
            double n,
            float o,
            double p,
            byte q) {
        return c + d + a + b + e.length() + f + g + h + cells[index] + i + j + k + l + m + n + o + p + q;
    }

    static void fail(int depth) {
        if (depth > 0) {
            fail(depth - 1);
        }
        System.gc();
        throw new IllegalStateException("deep");
    }

    /** The builder is in rbp or in the frame while the collector moves it and the exception passes. */
    static int survive(String text) {
        StringBuilder builder = new StringBuilder(text);
        try {
            fail(5);
            return -1;
        } catch (IllegalStateException e) {
            return builder.append(e.getMessage()).length();
        }
    }

    static int allocate(int length) {
        try {
            return new int[2][length].length + new int[length].length;
        } catch (NegativeArraySizeException e) {
            return e.getMessage().length();
        }
    }

    /** Leaves dirty memory behind for later arrays. */
    static long fresh(int length) {
        byte[] bytes = new byte[length];
        long sum = 0;
        for (int i = 0; i < length; i++) {
            sum += bytes[i];
            bytes[i] = -1;
        }
        return sum + bytes.length;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding with the lock held makes the others park on it.
    static void contend() {
        synchronized (LOCK) {
            if (++count % 256 == 0) {
                Thread.yield();
            }
        }
    }

    public static long checksum() {
        long sum = (long) choose(Integer.MIN_VALUE) + choose(Integer.MAX_VALUE);
        for (int i = 0; i < 100_000; i++) {
            sum = sum * 31 + choose(i % 120 - 10) + allocate(i % 50 - 2) + fresh(i % 1500);
            sum += (long) many(i, 2, 3, 4, "e", 5, 6, 7, i & 1, new int[] {8, 9}, 1, 2, 3, 4, 5, 6, 7, 8, (byte) -i);
        }
        for (int i = 0; i < 3; i++) {
            sum += survive("abc");
        }
        count = 0;
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int thread = 0; thread < 200; thread++) {
                threads.execute(Frames::contendOften);
            }
        }
        return sum + count;
    }

    private static void contendOften() {
        for (int i = 0; i < 3000; i++) {
            contend();
        }
    }

    public static void main(String[] args) {
        System.out.println(checksum());
    }
}
