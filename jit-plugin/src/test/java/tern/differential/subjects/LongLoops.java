package tern.differential.subjects;

import java.util.Arrays;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Shapes.Circle;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Shapes.Square;

/** Loops to enter by on-stack replacement. Each takes a trip count and an object to change. */
public final class LongLoops {

    private LongLoops() {}

    public static Object[] localsOfEveryKind(int n, Fields o) {
        long wide = o.j;
        float single = o.f;
        double precise = o.d;
        boolean flag = false;
        Object unset = null;
        int[] array = {1, 2};
        for (int i = 0; i < n; i++) {
            wide += i;
            single += 0.25f;
            precise -= single;
            flag = !flag;
            array[i & 1]++;
        }
        return new Object[] {wide, single, precise, flag, unset, array};
    }

    /** The slots of the first block hold stale values of other kinds when the loops are entered. */
    public static long deadLocals(int n, Fields o) {
        long sum = 0;
        {
            Object stale = o.next;
            double alsoStale = o.d;
            sum += stale == null ? 0 : (long) alsoStale;
        }
        for (int i = 0; i < n; i++) {
            sum += i;
        }
        for (long j = n; j > 0; j--) {
            Fields link = o.next;
            sum ^= j + link.i;
        }
        return sum;
    }

    /** The inner trip counts are irregular, or the interpreter might never look for compiled code at their headers. */
    public static long nested(int n, Fields o) {
        long sum = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < Integer.bitCount(i) % 3; j++) {
                for (int k = 0; k < Integer.bitCount(i * 77 + j) % 3; k++) {
                    sum = sum * 3 + i + j + k;
                }
                o.i++;
            }
        }
        return sum;
    }

    public static boolean locksHeld(int n, Fields o) {
        Fields other = o.next;
        synchronized (o) {
            synchronized (other) {
                synchronized (o) {
                    for (int i = 0; i < n; i++) {
                        o.j += i;
                    }
                }
            }
            return Thread.holdsLock(o) && !Thread.holdsLock(other);
        }
    }

    public static synchronized boolean synchronizedMethod(int n, Fields o) {
        for (int i = 0; i < n; i++) {
            o.i ^= i;
        }
        return Thread.holdsLock(LongLoops.class);
    }

    public static int lockBetweenLoops(int n, Fields o) {
        for (int i = 0; i < n; i++) {
            synchronized (i % 2 == 0 ? o : o.next) {
                for (int j = 0; j < i % 5; j++) {
                    o.i += j;
                }
            }
        }
        return o.i;
    }

    /** Entered at the innermost loop, it is the middle one that comes back to its header with another lock. */
    public static int lockAroundTwoLoops(int n, Fields o) {
        for (int i = 0; i < n; i++) {
            synchronized (i % 2 == 0 ? o : o.next) {
                for (int j = 0; j < Integer.bitCount(i) % 3; j++) {
                    for (int k = 0; k < Integer.bitCount(i * 77 + j) % 3; k++) {
                        o.i += k + 1;
                    }
                }
            }
        }
        return o.i;
    }

    public static long inflatedLockHeld(int n, Fields o) throws InterruptedException {
        synchronized (o) {
            if (n > 100) {
                Events.inflate(o);
            }
            for (int i = 0; i < n; i++) {
                o.j += i;
            }
        }
        return o.j;
    }

    public static long eventsWithALockHeld(int n, Fields o) {
        long sum = 0;
        synchronized (o) {
            for (int i = 0; i < n; i++) {
                sum += o.next.i + i;
                if (i == 20_000) {
                    Events.collect();
                } else if (i == 25_000) {
                    Events.deoptimize();
                }
            }
        }
        return sum;
    }

    public static int throwsWithALockHeld(int n, Fields o) {
        synchronized (o) {
            for (int i = 0; i < n; i++) {
                o.i += 1_000_000 / (i - 25_000);
            }
        }
        return o.i;
    }

    public static int insideTry(int n, Fields o) {
        int[] a = new int[Math.max(n - 100, 3)];
        int i = 0;
        try {
            for (; i < n; i++) {
                a[i] = i * o.i;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            o.o = e.getMessage();
        }
        return i + a[a.length - 1];
    }

    public static int receiverChanges(int n, Fields o) {
        Shape shape = new Square();
        int sum = o.i;
        for (int i = 0; i < n; i++) {
            sum += shape.area(i);
            if (i == 20_000) {
                shape = new Circle();
            }
        }
        return sum;
    }

    public static long vectorLoop(int n, Fields o) {
        int[] a = new int[n];
        Arrays.setAll(a, i -> i * 0x9e3779b9);
        int limit = o.i;
        long sum = 0;
        for (int i = 0; i < a.length; i++) {
            if (a[i] > limit) {
                sum += a[i];
            }
        }
        return sum;
    }
}
