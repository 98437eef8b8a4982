package tern.jvm.programs;

/** Warms {@code outer} up, with {@code inner} inlined, and then calls it once more for the debugger. */
public final class Debuggee {
    static int leaf(int value) {
        return value ^ 0x55;
    }

    static long inner(int seed, String label) {
        int doubled = seed * 2;
        long wide = (long) doubled << 32;
        int fromLeaf = leaf(doubled);
        return wide + fromLeaf + label.length();
    }

    static long outer(int argument) {
        double half = argument / 2.0;
        int next = (int) half + 1;
        return inner(next, "label") + 1;
    }

    static void warmedUp() {}

    public static void main(String[] args) {
        for (int i = 0; i < 30_000; i++) {
            outer(i);
        }
        warmedUp();
        System.out.println(outer(41));
    }
}
