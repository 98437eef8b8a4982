package tern.jvm.programs;

/** Makes one method hot enough for the top tier, and prints what it computes. */
public final class Hot {
    static int mix(int hash, int value) {
        for (int shift = 1; shift < 4; shift++) {
            hash = (hash ^ value >>> shift) * 31;
        }
        return hash;
    }

    public static int run() {
        int hash = 0;
        for (int i = 0; i < 30_000; i++) {
            hash = mix(hash, i);
        }
        return hash;
    }

    public static void main(String[] args) {
        System.out.println(run());
    }
}
