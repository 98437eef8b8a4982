package tern.stamp;

/** A stamp that says nothing beyond the kind. */
public enum PlainStamp implements Stamp {
    VOID(Kind.VOID),
    FLOAT(Kind.FLOAT),
    DOUBLE(Kind.DOUBLE);

    private final Kind kind;

    PlainStamp(Kind kind) {
        this.kind = kind;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public Stamp union(Stamp other) {
        return this;
    }

    @Override
    public Stamp intersect(Stamp other) {
        return this;
    }

    @Override
    public boolean sameAs(Stamp other) {
        return this == other;
    }
}
