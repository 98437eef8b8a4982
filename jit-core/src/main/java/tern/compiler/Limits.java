package tern.compiler;

/** The sizes past which Tern leaves a method to C1. They lie well above what real code brings. */
public final class Limits {
    /** Of the root method and all that is inlined. */
    public static final int BYTECODES = 250_000;

    /** Every node that a compilation creates, whether or not it lasts. */
    public static final int NODES = 400_000;

    /** Edges, slots of frames and members of live sets: all that grows with the product of locals and code. */
    public static final int ENTRIES = 8_000_000;

    /** Leaves room for constants and stubs within HotSpot's own limit, {@code JVMCINMethodSizeLimit}. */
    public static final int CODE_BYTES = 600_000;

    /** Reference maps name slots in 16 bits, shared with the registers and the incoming arguments. */
    public static final int FRAME_BYTES = 56 * 1024;

    /** Elapsed time, so it allows for a machine that is heavily loaded. */
    public static final int SECONDS = 30;

    /** A method that has lost its code this often makes no more guesses of the kinds that have failed in it. */
    public static final int RECOMPILATIONS = 32;

    private Limits() {}
}
