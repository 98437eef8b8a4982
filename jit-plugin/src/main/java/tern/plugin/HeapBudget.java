package tern.plugin;

/**
 * Lets a compilation start only if the application's heap has room for it. Catching an {@link OutOfMemoryError} would
 * be too late: under {@code -XX:+ExitOnOutOfMemoryError} it ends the JVM, and an application thread may get it instead.
 */
final class HeapBudget {
    /** Covers the callees that are inlined, whose size is not known beforehand. */
    private static final long BASE_BYTES = 8L << 20;

    private static final long BYTES_PER_BYTECODE = 1L << 10;

    /** What the compilations under way may still take. */
    private long reserved;

    /** Sets room aside for compiling a method of the given size, if there is enough. */
    synchronized boolean tryReserve(int codeSize) {
        Runtime heap = Runtime.getRuntime();
        // Garbage counts as used, which errs on the safe side until the next collection.
        long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
        if (free - reserved < estimate(codeSize)) {
            return false;
        }
        reserved += estimate(codeSize);
        return true;
    }

    synchronized void release(int codeSize) {
        reserved -= estimate(codeSize);
    }

    private static long estimate(int codeSize) {
        return BASE_BYTES + BYTES_PER_BYTECODE * codeSize;
    }
}
