package tern.plugin;

import tern.compiler.Room;

/**
 * Lets a compilation start and grow only while the application's heap has room for it. Catching an
 * {@link OutOfMemoryError} would be too late: under {@code -XX:+ExitOnOutOfMemoryError} it ends the JVM, and an
 * application thread may get it instead.
 */
final class HeapBudget {
    /** No collector fills its heap to the last byte: regions, survivor spaces and allocation buffers leave gaps. */
    private static final long MARGIN_BYTES = 5L << 20;

    private static final int MARGIN_SHARE = 64;

    /** Covers the compiler's start-up, and a method of ordinary size. */
    private static final long FIRST_CLAIM_BYTES = 2L << 20;

    /** The claims of the compilations under way. */
    private long claimed;

    private synchronized boolean resize(long from, long to) {
        Runtime heap = Runtime.getRuntime();
        long margin = MARGIN_BYTES + heap.maxMemory() / MARGIN_SHARE;
        // Garbage counts as used, and so does what the claimants hold already. Both err on the safe side.
        long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
        boolean fits = to == 0 || claimed - from + to <= free - margin;
        if (fits) {
            claimed += to - from;
        }
        return fits;
    }

    /** One compilation's share, which closing gives back. */
    final class Share implements Room, AutoCloseable {
        private long bytes;
        private boolean refused;

        /** Whether there is room to start. */
        boolean open() {
            return claim(FIRST_CLAIM_BYTES);
        }

        @Override
        public boolean claim(long total) {
            refused = !resize(bytes, total);
            if (!refused) {
                bytes = total;
            }
            return !refused;
        }

        boolean wasRefused() {
            return refused;
        }

        @Override
        public void close() {
            claim(0);
        }
    }
}
