package tern.tools.fuzz.world;

import org.jspecify.annotations.Nullable;

/** The root of every program's class hierarchy, with a field of each kind. */
public abstract class Cell {
    public final int fixed;
    public boolean z;
    public byte b;
    public char c;
    public short s;
    public int i;
    public int k;
    public long j;
    public float f;
    public double d;
    public volatile int volatileInt;
    public volatile long volatileLong;
    public volatile @Nullable Object volatileAny;
    public @Nullable Object any;
    public @Nullable Cell next;
    public int @Nullable [] ints;

    protected Cell(int fixed) {
        this.fixed = fixed;
    }

    public abstract int apply(int x);
}
