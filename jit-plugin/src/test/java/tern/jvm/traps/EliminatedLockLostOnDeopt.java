package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;
import static tern.jvm.traps.Trap.noteThrown;

/**
 * Objects and locks the compiler removed must come back with their fields, identity and nesting when a cold path runs.
 */
@SuppressWarnings("StaticGuardedByInstance") // One thread runs it; the locks are there to be optimized away.
public final class EliminatedLockLostOnDeopt {
    static final class Cell {
        int count;
        long wide;
        Cell link;

        synchronized int bump(int amount, int divisor) {
            count += amount;
            return count / divisor;
        }
    }

    static Cell escaped;

    static long testNestedLocks(int x, int cold) {
        Cell outer = new Cell();
        Cell inner = new Cell();
        outer.link = inner;
        inner.link = outer;
        long held = 0;
        synchronized (outer) {
            outer.count = x;
            synchronized (inner) {
                inner.wide = (long) x << 33;
                synchronized (outer) {
                    if (cold == 1) {
                        escaped = inner;
                        held += (Thread.holdsLock(outer) ? 1 : 0) + (Thread.holdsLock(inner) ? 2 : 0);
                    }
                    outer.count++;
                }
                if (cold == 2) {
                    inner.notifyAll();
                    outer.notifyAll();
                    held += 4;
                }
            }
            if (cold == 3) {
                held += (Thread.holdsLock(inner) ? 8 : 0) + (Thread.holdsLock(outer) ? 16 : 0);
            }
            if (cold == 4) {
                escaped = outer;
            }
            outer.wide = held;
        }
        return outer.wide + inner.wide + inner.link.count;
    }

    static int testThrowInsideInlinedLock(int x, int divisor) {
        Cell cell = new Cell();
        try {
            return cell.bump(x, 1) + cell.bump(3, divisor) + cell.bump(5, 1);
        } catch (ArithmeticException e) {
            noteThrown();
            return Thread.holdsLock(cell) ? -1 : cell.count;
        }
    }

    static int testMergedAllocation(int x, int cold) {
        Cell left = new Cell();
        Cell right = new Cell();
        Cell chosen = (x & 1) == 0 ? left : right;
        synchronized (chosen) {
            chosen.count = x;
            if (cold == 5) {
                left.count += Thread.holdsLock(left) ? 100 : 200;
                escaped = chosen;
            }
            chosen.count += 2;
        }
        return left.count * 31 + right.count;
    }

    static void warm() {
        for (int n = 0; n < 150000; n++) {
            note(testNestedLocks(n, 0));
            note(testThrowInsideInlinedLock(n, 1 + (n & 3)));
            note(testMergedAllocation(next(), 0));
        }
    }

    static void edges(int round) {
        for (int n = 0; n < 8; n++) {
            escaped = null;
            note(testNestedLocks(next(), 1 + round % 4));
            note(testThrowInsideInlinedLock(next(), n & 1));
            if (escaped != null) {
                note(escaped.count + escaped.wide + escaped.link.count);
                note((escaped.link.link == escaped ? 1 : 0) + (Thread.holdsLock(escaped) ? 2 : 0));
            }
            note(testMergedAllocation(n + round, 5));
            note(escaped.count + (Thread.holdsLock(escaped) ? 1000 : 0));
        }
    }

    public static void main(String[] args) {
        Trap.run(20019232L, EliminatedLockLostOnDeopt::warm, EliminatedLockLostOnDeopt::edges);
    }
}
