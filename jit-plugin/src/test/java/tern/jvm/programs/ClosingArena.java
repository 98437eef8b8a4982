package tern.jvm.programs;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.ToLongFunction;

/**
 * Closes a shared arena while another thread loops over its memory. The segment is so large that closing unmaps it, so a
 * loop that goes on with a hoisted liveness check crashes.
 */
public final class ClosingArena {
    private static final int BYTES = 1 << 26;
    private static final int ROUNDS = 5;

    @SuppressWarnings("UnusedVariable") // It makes the allocations escape.
    private static Object sink;

    static long sum(MemorySegment segment) {
        long sum = 0;
        for (int i = 0, size = (int) segment.byteSize() / Character.BYTES; i < size; i++) {
            sum += segment.getAtIndex(ValueLayout.JAVA_CHAR, i);
        }
        return sum;
    }

    /** Spends most of its time in the VM, so that the closing thread finds it there and not at the loop's poll. */
    static long sumAndAllocate(MemorySegment segment) {
        long sum = 0;
        for (int i = 0, size = (int) segment.byteSize() / Character.BYTES; i < size; i++) {
            sink = new byte[size >> 5];
            sum += segment.getAtIndex(ValueLayout.JAVA_CHAR, i);
        }
        return sum;
    }

    private static void warmUp(ToLongFunction<MemorySegment> loop) {
        try (Arena arena = Arena.ofShared()) {
            MemorySegment small = arena.allocate(64);
            for (int i = 0; i < 20_000; i++) {
                sink = loop.applyAsLong(small);
            }
        }
    }

    private static boolean isStopped(ToLongFunction<MemorySegment> loop) throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        FutureTask<Boolean> reader;
        try (Arena arena = Arena.ofShared()) {
            MemorySegment segment = arena.allocate(BYTES);
            reader = new FutureTask<>(() -> {
                started.countDown();
                try {
                    while (loop.applyAsLong(segment) == 0) {
                        Thread.onSpinWait();
                    }
                    return false;
                } catch (IllegalStateException _) {
                    return true;
                }
            });
            new Thread(reader).start();
            started.await();
            Thread.sleep(5);
        }
        return reader.get();
    }

    public static void main(String[] args) throws Exception {
        ToLongFunction<MemorySegment> loop = args[0].equals("sum") ? ClosingArena::sum : ClosingArena::sumAndAllocate;
        int stopped = 0;
        for (int round = 0; round < ROUNDS; round++) {
            warmUp(loop);
            stopped += isStopped(loop) ? 1 : 0;
        }
        System.out.println("stopped " + stopped + " of " + ROUNDS);
    }
}
