package tern.differential.subjects;

import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** Monitors in every state: thin, recursive, hashed, inflated, contended and waited on. */
public final class Locks {

    public static int block(Fields lock, int divisor) {
        synchronized (lock) {
            lock.z = Thread.holdsLock(lock);
            return lock.i / divisor;
        }
    }

    public static boolean anyObject(Object lock) {
        synchronized (lock) {
            return Thread.holdsLock(lock);
        }
    }

    public static synchronized int staticMethod(int divisor) {
        return Thread.holdsLock(Locks.class) ? 10 / divisor : -1;
    }

    public synchronized int instanceMethod(int divisor) {
        return Thread.holdsLock(this) ? 10 / divisor : -1;
    }

    public static boolean releasesAfterException(int divisor) {
        try {
            staticMethod(divisor);
        } catch (ArithmeticException e) {
            return Thread.holdsLock(Locks.class);
        }
        return Thread.holdsLock(Locks.class);
    }

    public static boolean interleaved(Fields a, Fields b) {
        synchronized (a) {
            synchronized (b) {
                synchronized (a) {
                    a.i++;
                }
                b.i++;
            }
            return Thread.holdsLock(a);
        }
    }

    /** Goes deeper than the thread's stack of thin locks. */
    public static int recursive(Fields lock, @Range(to = 12) int depth, boolean same) {
        synchronized (lock) {
            return depth == 0 ? lock.i : 1 + recursive(same ? lock : new Fields(), depth - 1, same);
        }
    }

    public static boolean hashed(Fields lock, boolean before) {
        int first = before ? Events.identityHash(lock) : 0;
        int inside;
        synchronized (lock) {
            inside = lock.hashCode();
        }
        return inside == lock.hashCode() && (!before || first == inside);
    }

    public static int inflatedBefore(Fields lock, @Range(to = 1) int divisor) throws InterruptedException {
        Events.inflate(lock);
        synchronized (lock) {
            synchronized (lock) {
                lock.i++;
            }
            return lock.i / divisor;
        }
    }

    public static boolean inflatedWhileHeld(Fields lock) throws InterruptedException {
        synchronized (lock) {
            synchronized (lock) {
                Events.inflate(lock);
            }
            return Thread.holdsLock(lock);
        }
    }

    public static int contended(@Range(to = 1) int divisor) throws InterruptedException {
        Fields lock = new Fields();
        Events.contend(lock);
        synchronized (lock) {
            return ++lock.i / divisor;
        }
    }

    public static void notifies(Fields lock, boolean owned) {
        if (owned) {
            synchronized (lock) {
                lock.notify();
                lock.notifyAll();
            }
        } else {
            lock.notifyAll();
        }
    }

    public static int waitsForAnotherThread() throws InterruptedException {
        Fields box = new Fields();
        box.z = Events.isArmed();
        Runnable answer = () -> {
            synchronized (box) {
                box.i = 42;
                box.z = false;
                box.notifyAll();
            }
        };
        synchronized (box) {
            if (box.z) {
                Thread.ofPlatform().start(answer);
            }
            while (box.z) {
                box.wait();
            }
            return box.i;
        }
    }

    /** Both threads run the compiled loop, and neither may lose an update or a wake-up. */
    public static int excludes(Fields shared, @Values(2) int threads) throws InterruptedException {
        int trips = Events.isArmed() || threads == 1 ? 100_000 : 10;
        Thread other = null;
        if (threads > 1 && shared != null && Events.isArmed()) {
            other = Thread.ofPlatform().start(() -> excludeQuietly(shared));
        }
        for (int i = 0; i < trips; i++) {
            synchronized (shared) {
                shared.i++;
            }
        }
        if (other != null) {
            other.join();
        }
        return shared.i;
    }

    private static void excludeQuietly(Fields shared) {
        try {
            excludes(shared, 1);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
