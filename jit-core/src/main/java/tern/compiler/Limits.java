package tern.compiler;

/** The sizes past which Tern leaves a method to C1. They lie well above what real code brings. */
public final class Limits {
    public static final int NODES = 400_000;

    private Limits() {}
}
