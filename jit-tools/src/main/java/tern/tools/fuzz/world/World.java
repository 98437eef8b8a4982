package tern.tools.fuzz.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The static state of the running program, and its calls back into the fuzzer. One program runs at a time. */
@SuppressWarnings("MutablePublicArray")
public final class World {
    /** Constants to the compiler. They soon grow old, so that a store into the shelf needs its barrier. */
    public static final int[] TABLE = new int[24];

    public static final @Nullable Object[] SHELF = new Object[12];

    /** A hash of all the values that the program has shown. */
    public static long trace;

    public static int counter;
    public static short small;
    public static double real;
    public static volatile int flag;
    public static @Nullable Object escaped;

    private static final int KEPT_EXCEPTIONS = 12;
    private static final List<Throwable> caught = new ArrayList<>();

    private static int fuel;
    private static int callsUntilDisturbance;
    private static @Nullable Runnable disturbance;

    private World() {}

    public static void reset(int newFuel) {
        Arrays.setAll(TABLE, index -> index * index - 40);
        Arrays.fill(SHELF, null);
        trace = 0;
        counter = 3;
        small = -2;
        real = 0.5;
        flag = 1;
        escaped = null;
        caught.clear();
        fuel = newFuel;
        disturbance = null;
    }

    /** Only the interpreter's copy of a program burns fuel, so that the compiled copy keeps its loops bare. */
    public static void burn() {
        if (--fuel < 0) {
            throw new IllegalStateException("out of fuel");
        }
    }

    public static boolean isOutOfFuel() {
        return fuel < 0;
    }

    public static void caught(Throwable exception) {
        trace = trace * 31 + 1;
        if (caught.size() < KEPT_EXCEPTIONS) {
            caught.add(exception);
        }
    }

    public static List<Throwable> caughtExceptions() {
        return caught;
    }

    /** Has an action run under the program's frames, once it has called {@link #pause} so many times. */
    public static void disturb(int calls, Runnable action) {
        callsUntilDisturbance = calls;
        disturbance = action;
    }

    /** A call that is never inlined, and that the program cannot tell from an empty one. */
    public static void pause() {
        if (disturbance != null && callsUntilDisturbance-- == 0) {
            disturbance.run();
        }
    }

    /** Turns a held lock into a full monitor, by a wait that ends at once. */
    @SuppressWarnings("WaitNotInLoop")
    public static void inflate(Object lock) {
        if (Thread.holdsLock(lock)) {
            Thread.currentThread().interrupt();
            try {
                lock.wait();
            } catch (InterruptedException expected) {
                counter++;
            }
        }
    }
}
