package tern.jvm.programs;

/** Enters compiled code in the middle of a constructor, whose parameters follow a receiver like any other method's. */
public final class Constructed {
    private long total;

    private Constructed(long step, String text, int[] numbers) {
        for (int i = 0; i < 200_000; i++) {
            total += step + text.length() + numbers[i & 1];
        }
    }

    public static void main(String[] args) {
        System.out.println(new Constructed(1, "ab", new int[] {3, 5}).total);
    }
}
