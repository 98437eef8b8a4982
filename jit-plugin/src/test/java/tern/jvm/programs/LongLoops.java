package tern.jvm.programs;

import java.util.concurrent.CountDownLatch;

/**
 * Asks for safepoints while another thread is deep in a loop with no call, and prints the shortest wait in microseconds.
 * Longer ones only show how busy the machine is. The argument names the loop.
 */
public final class LongLoops {
    private static final int SAMPLES = 15;

    @SuppressWarnings("UnusedVariable") // It keeps the loops' results alive.
    private static long sink;

    static long scalar(int count) {
        long hash = 1;
        for (int i = 0; i < count; i++) {
            hash = hash * 31 + (hash >>> 7) + i;
        }
        return hash;
    }

    /** It reads no array, so it can run for two billion iterations on a small heap. */
    static long vector(int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            int mixed = (i * i ^ i >>> 3) * (i | 5) * (i + 7);
            sum += mixed * mixed * (mixed ^ i) ^ mixed >>> 5;
        }
        return sum;
    }

    /** The inner loop is short enough to need no poll of its own. */
    static long nested(int count) {
        long hash = 1;
        for (int i = 0; i < count; i += 1000) {
            for (int j = 0; j < 1000; j++) {
                hash = hash * 31 + (hash >>> 7) + j;
            }
        }
        return hash;
    }

    private static long run(String loop, int count) {
        return switch (loop) {
            case "scalar" -> scalar(count);
            case "vector" -> vector(count);
            default -> nested(count);
        };
    }

    private static long shortestWait(String loop) throws InterruptedException {
        for (int i = 0; i < 5000; i++) {
            sink = run(loop, 2000);
        }
        CountDownLatch started = new CountDownLatch(1);
        Thread.ofPlatform().daemon().start(() -> {
            started.countDown();
            while (true) {
                sink = run(loop, 2_000_000_000);
            }
        });
        started.await();
        long shortest = Long.MAX_VALUE;
        for (int i = 0; i < SAMPLES; i++) {
            Thread.sleep(1);
            long start = System.nanoTime();
            sink = Thread.getAllStackTraces().size();
            shortest = Math.min(shortest, (System.nanoTime() - start) / 1000);
        }
        return shortest;
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(shortestWait(args[0]));
    }
}
