package tern.jvm.traps;

import java.util.function.IntConsumer;

/**
 * The frame of a program that catches a classic miscompilation. Each round warms the {@code test} methods up on benign
 * input, then feeds their compiled code edge cases, and prints a checksum of all results.
 */
final class Trap {
    private static final int ROUNDS = 6;

    private static long sum;
    private static int thrown;
    private static long seed;

    private Trap() {}

    static void run(long firstSeed, Runnable warm, IntConsumer edges) {
        seed = firstSeed;
        for (int round = 0; round < ROUNDS; round++) {
            sum = 0;
            thrown = 0;
            warm.run();
            long benign = sum;
            sum = 0;
            edges.accept(round);
            System.out.println("round " + round + " benign " + Long.toHexString(benign) + " edge "
                    + Long.toHexString(sum) + (thrown == 0 ? "" : " thrown " + thrown));
        }
    }

    static void note(long value) {
        sum = Long.rotateLeft(sum ^ value, 23) * 0x9E3779B97F4A7C15L + 1;
    }

    static void noteThrown() {
        thrown++;
    }

    static int next() {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return (int) (seed >>> 32);
    }
}
