package tern.bench;

import java.util.Arrays;

/** An order-sensitive 64-bit summary of a result, cheap enough to compute inside a timed operation. */
public final class Digest {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long value = 1;

    public Digest add(long number) {
        value = Long.rotateLeft((value ^ number) * GOLDEN_RATIO, 29) + 1;
        return this;
    }

    public Digest add(String text) {
        return add(text.length()).add(text.hashCode());
    }

    public Digest add(byte[] bytes) {
        return add(bytes.length).add(Arrays.hashCode(bytes));
    }

    public long value() {
        return value;
    }
}
