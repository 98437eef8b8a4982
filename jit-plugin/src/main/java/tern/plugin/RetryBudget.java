package tern.plugin;

/**
 * Bounds how often one method is put off, since HotSpot would ask again without end. The tally is a fixed table indexed
 * by the method's hash code: it allocates nothing while the heap is short, and keeps no class alive. Methods that share
 * a slot merely give up sooner.
 */
final class RetryBudget {
    static final int RETRIES = 16;
    static final int POSTPONEMENTS = 1024;

    private static final int SLOT_BITS = 12;

    private final int[] spent = new int[1 << SLOT_BITS];

    /** Whether the method may be compiled again after a compilation whose result was already out of date. */
    boolean allowsRetry(Object method) {
        return spend(method, POSTPONEMENTS / RETRIES);
    }

    /** Whether the method may wait once more for room on the heap, which wastes far less than a retry. */
    boolean allowsPostponement(Object method) {
        return spend(method, 1);
    }

    synchronized void forget(Object method) {
        spent[slotOf(method)] = 0;
    }

    private synchronized boolean spend(Object method, int cost) {
        int slot = slotOf(method);
        boolean affordable = spent[slot] + cost <= POSTPONEMENTS;
        spent[slot] = affordable ? spent[slot] + cost : 0;
        return affordable;
    }

    /** A method's hash code is its aligned address, so the multiplication spreads it over the table. */
    private static int slotOf(Object method) {
        return (method.hashCode() * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
    }
}
