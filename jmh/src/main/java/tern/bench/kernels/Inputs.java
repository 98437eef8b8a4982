package tern.bench.kernels;

import java.util.Arrays;
import java.util.Random;

/** Seeded inputs, the same in every JVM. */
final class Inputs {
    private Inputs() {}

    static int[] ints(long seed, int length, int from, int to) {
        return new Random(seed).ints(length, from, to).toArray();
    }

    static int[] sorted(int[] values) {
        return Arrays.stream(values).sorted().toArray();
    }

    static int[][] rows(int count, int length) {
        int[][] rows = new int[count][];
        Arrays.setAll(rows, row -> ints(row, length, -1000, 1000));
        return rows;
    }

    static byte[] bytes(long seed, int length) {
        byte[] values = new byte[length];
        new Random(seed).nextBytes(values);
        return values;
    }

    /** Bytes drawn evenly from {@code alphabet}; repeat a character to make it more frequent. */
    static byte[] text(long seed, int length, String alphabet) {
        Random random = new Random(seed);
        byte[] values = new byte[length];
        for (int i = 0; i < length; i++) {
            values[i] = (byte) alphabet.charAt(random.nextInt(alphabet.length()));
        }
        return values;
    }

    static byte[] prose(int length) {
        return text(12, length, "etaoinshrdluETAOIN0123    \n");
    }

    static float[] floats(long seed, int length) {
        Random random = new Random(seed);
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = random.nextFloat() * 2 - 1;
        }
        return values;
    }

    static boolean[] flags(long seed, int length, double shareTrue) {
        Random random = new Random(seed);
        boolean[] values = new boolean[length];
        for (int i = 0; i < length; i++) {
            values[i] = random.nextDouble() < shareTrue;
        }
        return values;
    }
}
