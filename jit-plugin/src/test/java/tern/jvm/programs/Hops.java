package tern.jvm.programs;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;

/** One loop whose branch is taken half the time, on signs that are sorted or random as the argument says. */
public final class Hops {
    private Hops() {}

    static int hop(int[] next, int[] signs) {
        int at = 0;
        for (int sign : signs) {
            int far = next[at];
            at = sign < 0 ? far : (at + 1) & 255;
        }
        return at;
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        int[] next = random.ints(256, 0, 256).toArray();
        int[] signs = random.ints(1 << 14).toArray();
        if (args[0].equals("sorted")) {
            Arrays.sort(signs);
        }
        Set<Integer> results = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            results.add(hop(next, signs));
        }
        System.out.println(results.size());
    }
}
