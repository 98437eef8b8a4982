package tern.differential.subjects;

import java.util.function.IntUnaryOperator;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Inlines;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Shapes.Sliver;
import tern.differential.fixtures.Values;

/** Frames that are inlined, locked or optimized away when an event strikes; see {@link #strike}. */
public final class Interruptions {

    private Interruptions() {}

    /** Nothing, a deoptimization, a collection, both, or an exception. */
    private static int strike(int event) {
        if (event == 1 || event == 3) {
            Events.deoptimize();
        }
        if (event == 2 || event == 3) {
            Events.collect();
        }
        return 12 / (4 - event);
    }

    @Inlines
    public static Object[] valuesOfEveryKind(@Range(to = 4) int event, @Values(-77) int x) {
        long wide = x * 0x1_0000_0001L;
        float single = x / 3f;
        double precise = x / 7d;
        Object fresh = new int[] {x};
        return new Object[] {wide + 1, single, middle(wide, precise, fresh, event), precise, fresh, (byte) x};
    }

    private static double middle(long wide, double precise, Object fresh, int event) {
        return precise * 2 + (wide + inner((int[]) fresh, event));
    }

    private static long inner(int[] fresh, int event) {
        return fresh[0]++ * 3L + strike(event) + fresh[0];
    }

    @Inlines
    public static int effectsHappenOnce(@Range(to = 4) int event) {
        Fields o = Events.opaque(new Fields());
        o.i++;
        int result = strike(event);
        o.i++;
        return o.i * 100 + result;
    }

    @Inlines
    public static boolean[] insideLocks(@Range(to = 4) int event, Fields outer) {
        Fields second = new Fields();
        boolean inside;
        synchronized (outer) {
            inside = lockAgain(second, outer, event) && Thread.holdsLock(outer);
        }
        return new boolean[] {inside, Thread.holdsLock(second), Thread.holdsLock(Interruptions.class)};
    }

    private static synchronized boolean lockAgain(Fields a, Fields b, int event) {
        synchronized (a) {
            synchronized (b) {
                b.i += strike(event);
                return Thread.holdsLock(a) && Thread.holdsLock(Interruptions.class);
            }
        }
    }

    @Inlines
    public static boolean caughtOutsideLocks(@Range(to = 4) int event) {
        Fields lock = Events.opaque(new Fields());
        try {
            return lockAgain(lock, lock, event);
        } catch (ArithmeticException e) {
            Events.collect();
            return Thread.holdsLock(lock) || Thread.holdsLock(Interruptions.class);
        }
    }

    @Inlines
    public static int insideAnInflatedLock(@Range(to = 4) int event) throws InterruptedException {
        Fields lock = new Fields();
        Events.contend(lock);
        synchronized (lock) {
            Events.inflate(lock);
            return lockAgain(lock, lock, event) ? lock.i : -1;
        }
    }

    private static final class Cell {
        int number;
        long wide;
        double real;
        Object link;

        Cell(int number) {
            this.number = number;
        }

        synchronized int add(int event) {
            number += strike(event);
            return number;
        }
    }

    @Inlines
    public static int lockOnALocalObject(@Range(to = 4) int event) {
        Cell cell = new Cell(5);
        synchronized (cell) {
            return cell.add(event) + cell.add(0);
        }
    }

    @Inlines
    public static Object localObjectsInACycle(@Range(to = 4) int event, Fields outside) {
        Cell a = new Cell(1);
        Cell b = new Cell(2);
        long[] longs = {event, -1};
        byte[] bytes = {1, (byte) -event, 3};
        Object[] all = {a, b, outside};
        a.link = b;
        b.link = a;
        a.wide = Long.MIN_VALUE + event;
        b.real = -0.5;
        b.number = strike(event);
        return a.wide
                + longs[1]
                + bytes[1]
                + ((Cell) a.link).number
                + b.real
                + (b.link == all[0] ? 1 : 0)
                + ((Fields) all[2]).i;
    }

    @Inlines
    public static Object insideAConstructor(@Range(to = 4) int event) {
        return new Sliver(new Cell(strike(event)).number + strike(0));
    }

    public static int insideAHandler(@Range(to = 4) int event, int[] a) {
        try {
            return a[7];
        } catch (RuntimeException e) {
            return strike(event) + e.getMessage().length();
        }
    }

    @Inlines
    public static int insideALambda(@Range(to = 4) int event) {
        int[] captured = {4};
        IntUnaryOperator f = x -> captured[0]++ + strike(x);
        return f.applyAsInt(event) * 10 + captured[0];
    }

    @Inlines
    public static long insideALoop(@Range(to = 4) int event, @Values({0, 17, 36}) int when) {
        long[] a = new long[37];
        long sum = 0;
        for (int i = 0; i < a.length; i++) {
            a[i] = sum;
            sum += a[i / 2] + strike(i == when ? event : 0);
        }
        return sum;
    }

    /** The callee invalidates this frame, and then throws into it. */
    public static int deoptimizedWithAPendingException(@Range(to = 4) int event) {
        Fields lock = new Fields();
        synchronized (lock) {
            try {
                return strikeThenThrow(event);
            } catch (IllegalStateException e) {
                return Thread.holdsLock(lock) ? lock.i : -1;
            }
        }
    }

    @Inlines
    public static int strikeThenThrow(@Range(to = 4) int event) {
        throw new IllegalStateException("after " + strike(event));
    }

    public static double deoptimizedWithAResult(@Range(to = 4) int event) {
        return resultAfterStrike(event) * 3;
    }

    @Inlines
    public static double resultAfterStrike(@Range(to = 4) int event) {
        return strike(event) / 7d;
    }

    /** Stores young objects into an old one while collections run, so that a missing barrier loses them. */
    public static long oldToYoung() {
        Cell[] table = Events.opaque(new Cell[Events.isArmed() ? 4096 : 4]);
        Events.collect();
        long sum = 0;
        for (int i = 0; i < table.length * 100; i++) {
            int slot = i * 31 % table.length;
            Cell old = table[slot];
            if (old == null) {
                table[slot] = new Cell(i);
            } else {
                sum += old.link instanceof int[] young ? young[0] : old.number;
                int[] young = new int[40];
                young[0] = i;
                old.link = young;
            }
        }
        return sum;
    }
}
