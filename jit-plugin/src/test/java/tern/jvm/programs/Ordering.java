package tern.jvm.programs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.FutureTask;
import java.util.function.IntSupplier;

/** Races two threads, and counts the outcomes that the memory model forbids. */
public final class Ordering {
    private static final int CELLS = 1 << 12;
    private static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(int[].class);

    private static final class Cell {
        volatile int x;
        volatile int y;
        volatile boolean ready;
        int data;
        int seenX;
        int seenY;
    }

    private Cell[] cells;
    private final int[] flags = new int[2];
    private final int[] shared = new int[CELLS];
    private final int[] ownership = new int[CELLS];
    private int counter;

    // Each thread writes one field and reads the other. At least one must see a write.

    int testWriteXReadY() {
        for (Cell cell : cells) {
            cell.x = 1;
            cell.seenY = cell.y;
        }
        return 0;
    }

    int testWriteYReadX() {
        for (Cell cell : cells) {
            cell.y = 1;
            cell.seenX = cell.x;
        }
        return 0;
    }

    // The read of the data after the flag must not reuse the one before it.

    int testPublish() {
        for (Cell cell : cells) {
            cell.data = 1;
            cell.ready = true;
        }
        return 0;
    }

    int testConsume() {
        int stale = 0;
        for (Cell cell : cells) {
            int early = cell.data;
            stale += cell.ready ? 1 - cell.data : early >> 1;
        }
        return stale;
    }

    /** A wait whose read is hoisted never ends. */
    int testTakeTurns(int self) {
        for (int turn = 1; turn <= 2; turn++) {
            ELEMENT.setRelease(flags, self, (int) ELEMENT.getOpaque(flags, self) + 1);
            int own = flags[self];
            while ((self == 0 ? (int) ELEMENT.getOpaque(flags, 1) : (int) ELEMENT.getAcquire(flags, 0)) < own) {
                // Thread.onSpinWait would hide a hoisted read.
            }
        }
        return 0;
    }

    int testCount() {
        for (int i = 0; i < CELLS; i++) {
            synchronized (this) {
                counter++;
            }
        }
        return 0;
    }

    /** A vector loop must not write back the elements that it skips, for they are the other thread's. */
    int testWriteOwnElements(int parity) {
        int[] values = shared;
        int[] owners = ownership;
        for (int i = 0; i < values.length; i++) {
            if (owners[i] == parity) {
                values[i]++;
            }
        }
        return 0;
    }

    private int runAll(int self) {
        int forbidden = testTakeTurns(self) + (self == 0 ? testWriteXReadY() : testWriteYReadX());
        forbidden += testTakeTurns(self) + (self == 0 ? testPublish() : testConsume());
        for (int i = 0; i < 8; i++) {
            forbidden += testWriteOwnElements(self);
        }
        return forbidden + testCount();
    }

    private static int race(IntSupplier first, IntSupplier second) throws Exception {
        FutureTask<Integer> other = new FutureTask<>(second::getAsInt);
        new Thread(other).start();
        return first.getAsInt() + other.get();
    }

    private int round(int number) throws Exception {
        cells = new Cell[CELLS];
        for (int i = 0; i < CELLS; i++) {
            cells[i] = new Cell();
            ownership[i] = i & 1;
        }
        int forbidden = race(() -> runAll(0), () -> runAll(1)) + (counter == 2 * CELLS * number ? 0 : 1);
        for (int i = 0; i < CELLS; i++) {
            forbidden += (cells[i].seenX + cells[i].seenY == 0 ? 1 : 0) + (shared[i] == 8 * number ? 0 : 1);
        }
        return forbidden;
    }

    public static void main(String[] args) throws Exception {
        Ordering ordering = new Ordering();
        int forbidden = 0;
        for (int round = 1; round <= 60; round++) {
            forbidden += ordering.round(round);
        }
        System.out.println(forbidden + " forbidden");
    }
}
