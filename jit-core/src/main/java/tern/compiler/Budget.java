package tern.compiler;

import tern.graph.Meter;

/** Holds one compilation to the {@link Limits}, and claims heap ahead of its growth. */
public final class Budget implements Meter {
    // What a compilation holds at its peak, in the back end, without compressed references.
    private static final long BYTES_PER_NODE = 700;
    private static final long BYTES_PER_ENTRY = 40;

    /** Keeps the cost of reading the clock and the heap out of sight. */
    private static final int STEPS_PER_CHECK = 8192;

    private static final long CLAIM_AHEAD_BYTES = 512 << 10;

    private final Room room;
    private final long deadline;
    private int bytecodes;
    private int nodes;
    private long entries;
    private long claimed;
    private int steps;

    public Budget(Room room) {
        this(room, System.nanoTime() + Limits.SECONDS * 1_000_000_000L);
    }

    Budget(Room room, long deadline) {
        this.room = room;
        this.deadline = deadline;
    }

    int bytecodes() {
        return bytecodes;
    }

    void spendBytecodes(int count) {
        bytecodes += count;
        check(bytecodes, Limits.BYTECODES, "bytes of bytecode");
    }

    @Override
    public void spend(int newNodes, long newEntries) {
        nodes += newNodes;
        entries += newEntries;
        if (++steps == STEPS_PER_CHECK || peakBytes() > claimed) {
            check();
        }
    }

    /** Claims anew even without growth, since the application may have filled the heap meanwhile. */
    void check() {
        steps = 0;
        check(nodes, Limits.NODES, "nodes");
        check(entries, Limits.ENTRIES, "entries in frames and live sets");
        if (System.nanoTime() - deadline > 0) {
            throw new Bailout("compiling takes more than " + Limits.SECONDS + " seconds");
        }
        claimed = peakBytes() + CLAIM_AHEAD_BYTES;
        if (!room.claim(claimed)) {
            throw new Bailout("the compilation outgrows the free heap", true);
        }
    }

    /** Ends the compilation if an amount is past its limit. */
    public static void check(long amount, int limit, String unit) {
        if (amount > limit) {
            throw new Bailout("the method takes more than " + limit + " " + unit);
        }
    }

    private long peakBytes() {
        return nodes * BYTES_PER_NODE + entries * BYTES_PER_ENTRY;
    }
}
