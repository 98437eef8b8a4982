package tern.differential.subjects;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.ReentrantLock;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** Unsafe, as buffers, segments and atomics use it, mixed with plain accesses to the same memory. */
@SuppressWarnings("UnnecessaryAsync") // One thread is enough to run the atomic instructions.
public final class RawMemory {

    private static final ByteBuffer DIRECT = ByteBuffer.allocateDirect(32);
    private static final AtomicIntegerFieldUpdater<Fields> UPDATER =
            AtomicIntegerFieldUpdater.newUpdater(Fields.class, "volatileInt");

    private RawMemory() {}

    public static Object[] heapBuffer(byte[] bytes, @Values({0, 1, 29, 30, -1}) int at, long value, boolean little) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        byte before = bytes[at];
        buffer.putLong(at, value);
        bytes[at + 1]++;
        return readAll(buffer, at, before + bytes[at]);
    }

    public static Object[] directBuffer(@Values({0, 3, 24, 25, -1}) int at, long value) {
        DIRECT.putLong(at, value).putShort(at + 2, (short) 0x8001).put(at + 7, (byte) value);
        return readAll(DIRECT, at, 0);
    }

    /** One call site sees memory on and off the heap. */
    public static Object[] eitherBuffer(boolean direct, double value) {
        ByteBuffer buffer = direct ? DIRECT : ByteBuffer.allocate(16);
        return readAll(buffer.putDouble(1, value).putFloat(2, (float) value), 1, 0);
    }

    private static Object[] readAll(ByteBuffer buffer, int at, int extra) {
        return new Object[] {
            buffer.get(at),
            buffer.getChar(at),
            buffer.getShort(at + 1),
            buffer.getInt(at + 3),
            buffer.getLong(at),
            buffer.getFloat(at),
            buffer.getDouble(at),
            extra
        };
    }

    public static byte[] bulk(byte[] bytes, @Values({5, 0, 32, 33}) int count) {
        DIRECT.put(0, bytes, 0, count);
        byte[] back = new byte[count];
        DIRECT.get(0, back);
        return back;
    }

    public static long heapSegment(int[] ints, @Values({0, 2, 12, 13, -1}) int offset, long value) {
        int before = ints[1];
        MemorySegment.ofArray(ints).set(ValueLayout.JAVA_LONG_UNALIGNED, offset, value);
        return (long) ints[1] - before;
    }

    public static long nativeSegment(long value, @Range(to = 4) int index, boolean useAfterClose) {
        MemorySegment segment;
        long result;
        try (Arena arena = Arena.ofConfined()) {
            segment = arena.allocate(32, 8).fill((byte) 1);
            segment.setAtIndex(ValueLayout.JAVA_LONG, index, value);
            result = segment.get(ValueLayout.JAVA_INT, 4);
        }
        return useAfterClose ? segment.get(ValueLayout.JAVA_BYTE, 0) : result;
    }

    public static Object[] atomicNumbers(int x, long y) {
        AtomicInteger i = new AtomicInteger(x);
        AtomicLong j = new AtomicLong(y);
        return new Object[] {
            i.incrementAndGet(),
            i.compareAndSet(4, x),
            i.getAndSet(2),
            i.accumulateAndGet(x, Math::max),
            j.getAndAdd(x),
            j.compareAndExchange(6, y),
            j.get()
        };
    }

    public static Object[] atomicReferences(Object a, Object b) {
        AtomicReference<Object> one = new AtomicReference<>(a);
        AtomicReferenceArray<Object> many = new AtomicReferenceArray<>(2);
        many.lazySet(1, b);
        return new Object[] {
            one.compareAndSet(b, null), one.getAndSet(b), many.compareAndExchange(1, a, "x"), many.get(1)
        };
    }

    public static int fieldUpdater(Fields o, int x) {
        o.volatileInt = x;
        VarHandle.fullFence();
        UPDATER.addAndGet(o, 5);
        VarHandle.acquireFence();
        VarHandle.releaseFence();
        VarHandle.storeStoreFence();
        return o.volatileInt;
    }

    public static int concurrentCollections(@Range(to = 20) int n) {
        Map<Integer, Integer> map = new ConcurrentHashMap<>(2);
        ReentrantLock lock = new ReentrantLock();
        for (int i = 0; i < n; i++) {
            lock.lock();
            try {
                map.merge(i * 7 % 13, i, Integer::sum);
            } finally {
                lock.unlock();
            }
        }
        return map.hashCode();
    }
}
