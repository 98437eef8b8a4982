package tern.jvm.programs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** One method for each kind of access whose order a weakly ordered CPU must be told to keep. */
public final class Orderings {
    private static final VarHandle COUNT;

    static {
        try {
            COUNT = MethodHandles.lookup().findVarHandle(Orderings.class, "count", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    private volatile int flag;
    private volatile double level;
    private int count;
    private Object shared = "";

    private record Frozen(int value) {}

    static final class Plain {
        int value;
    }

    int testVolatileLoad() {
        return flag;
    }

    void testVolatileStore(int value) {
        flag = value;
    }

    double testVolatileDouble(double value) {
        double old = level;
        level = value;
        return old;
    }

    int testAcquire() {
        return (int) COUNT.getAcquire(this);
    }

    void testRelease(int value) {
        COUNT.setRelease(this, value);
    }

    int testPlain(int value) {
        int old = count;
        count = value;
        return old;
    }

    void testFences() {
        VarHandle.acquireFence();
        VarHandle.releaseFence();
        VarHandle.storeStoreFence();
        VarHandle.fullFence();
    }

    boolean testCompareAndSet(int expected) {
        return COUNT.compareAndSet(this, expected, expected + 1);
    }

    int testGetAndAdd() {
        return (int) COUNT.getAndAdd(this, 3);
    }

    int testGetAndSet(int value) {
        return (int) COUNT.getAndSet(this, value);
    }

    Object testFinalField(int value) {
        return new Frozen(value);
    }

    Plain testPublication() {
        return new Plain();
    }

    synchronized void testLock(int value) {
        count = value;
    }

    void testReferenceStore(Object value) {
        shared = value;
    }

    public static void main(String[] args) {
        Orderings it = new Orderings();
        long sum = 0;
        for (int i = 0; i < 3000; i++) {
            it.testVolatileStore(i);
            it.testLock(i);
            it.testFences();
            it.testReferenceStore(it.testFinalField(i));
            sum += it.testVolatileLoad() + (long) it.testVolatileDouble(i) + it.testPublication().value;
            sum += it.testCompareAndSet(i & ~1) ? 1 : 0;
            sum += it.testGetAndAdd() + it.testGetAndSet(i) + it.testPlain(-i) + it.testAcquire();
            it.testRelease(((Frozen) it.shared).value());
        }
        System.out.println(sum);
    }
}
