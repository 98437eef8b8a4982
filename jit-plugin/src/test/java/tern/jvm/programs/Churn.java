package tern.jvm.programs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.PhantomReference;
import java.lang.ref.WeakReference;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Moves references around in every way that needs a barrier, while the collector runs. Each object's only reference keeps
 * changing place, and a table of numbers says where each belongs, so a missing barrier loses or duplicates an object.
 */
public final class Churn {
    private static final int SIZE = 1 << 14;
    private static final int WARM_UP = 30_000;
    private static final VarHandle ITEM = itemHandle();

    private static class Item {
        final int id;
        final int[] payload;

        Item(int id) {
            this.id = id;
            payload = new int[1 + (id & 31)];
            payload[payload.length - 1] = ~id;
        }
    }

    private static final class OddItem extends Item {
        OddItem(int id) {
            super(id);
        }
    }

    private static final class Box {
        Item item;
        WeakReference<Item> weak;
        PhantomReference<Item> phantom;
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final Box[] boxes = new Box[SIZE];
    private final int[] boxed = new int[SIZE];
    private Item[] row = new Item[SIZE];
    private final int[] inRow = new int[SIZE];
    private final AtomicReferenceArray<Item> cells = new AtomicReferenceArray<>(SIZE);
    private final int[] inCells = new int[SIZE];
    private final Thread[] owner = {Thread.currentThread()};
    private int serial;

    private Churn() {
        for (int i = 0; i < SIZE; i++) {
            boxes[i] = new Box();
            boxes[i].item = create(boxed, i);
            row[i] = create(inRow, i);
            cells.set(i, create(inCells, i));
        }
    }

    private static VarHandle itemHandle() {
        try {
            return MethodHandles.lookup().findVarHandle(Box.class, "item", Item.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError(what);
        }
    }

    private static Item check(Item item, int id) {
        require(item.id == id && item.payload[id & 31] == ~id, "an object is lost");
        return item;
    }

    private static void swap(int[] these, int i, int[] those, int j) {
        int id = these[i];
        these[i] = those[j];
        those[j] = id;
    }

    private Item create(int[] ids, int i) {
        ids[i] = ++serial;
        return (serial & 1) == 0 ? new Item(serial) : new OddItem(serial);
    }

    private void testStores(int i, int j) {
        Item item = check(boxes[i].item, boxed[i]);
        boxes[i].item = check(row[j], inRow[j]);
        row[j] = (i & 7) == 0 ? null : item;
        swap(boxed, i, inRow, j);
        if (row[j] == null) {
            row[j] = create(inRow, j);
        }
    }

    /** The expected value comes from another cell, so nothing has updated the one that the atomic works on. */
    private void testAtomics(int i, int j, Item[] copies) {
        Item item = check(cells.getAndSet(i, row[j]), inCells[i]);
        row[j] = item;
        swap(inCells, i, inRow, j);
        copies[i] = cells.getPlain(i);
        Item expected = copies[j];
        if (expected != null) {
            Item fresh = create(inCells, j);
            require(!cells.compareAndSet(j, fresh, null), "a comparison succeeds for another object");
            require(
                    (i & 1) == 0
                            ? cells.compareAndSet(j, expected, fresh)
                            : cells.compareAndExchange(j, expected, fresh) == expected,
                    "a comparison fails for the same object");
            copies[j] = fresh;
        }
        if ((i & 15) == 0) {
            Box box = new Box();
            require(ITEM.compareAndSet(box, (Item) null, boxes[j].item), "a new object's field is not null");
            boxes[j] = box;
        }
    }

    /** Leaves an object weakly reachable, and later takes it back if it is still there. */
    private void testReferents(int i) {
        Box box = boxes[i];
        if (box.weak == null) {
            box.weak = new WeakReference<>(box.item);
            box.phantom = new PhantomReference<>(box.item, null);
            if ((i & 1) == 0) {
                box.item = create(boxed, i);
            }
            return;
        }
        Item referent = box.weak.get();
        require(box.weak.refersTo(referent), "a weak reference disagrees with itself");
        if (referent != null) {
            require(box.phantom.refersTo(referent) && !box.phantom.refersTo(null), "a live referent is cleared");
            box.item = check(referent, referent.id);
            boxed[i] = referent.id;
        }
        box.weak = null;
    }

    private void testCopies(int i, int j) {
        int length = Math.min(i & 15, SIZE - Math.max(i, j));
        Object[] saved = new Object[length];
        System.arraycopy(row, i, saved, 0, length);
        System.arraycopy(row, i, row, j, length);
        System.arraycopy(saved.clone(), 0, row, j, length);
        System.arraycopy(inRow, i, inRow, j, length);
        if ((j & 1023) == 0) {
            row = row.clone();
        }
    }

    private void testHandles(int i, Class<?>[] classes) {
        require(row[i].getClass() == classes[inRow[i] & 1], "a class has two mirrors");
        require(Thread.currentThread() == owner[0], "the thread has two objects");
    }

    private void testLocks(int i) {
        Item item = row[i];
        int hash = System.identityHashCode(item);
        try {
            synchronized (item) {
                boxes[i].item = create(boxed, i);
                require(Thread.holdsLock(row[i]) && row[i].hashCode() == hash, "a header is lost");
                if ((i & 255) == 0) {
                    throw new IllegalArgumentException();
                }
            }
        } catch (IllegalArgumentException _) {
            check(item, inRow[i]);
        }
    }

    private static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    private void run(int steps, Item[] copies) {
        Class<?>[] classes = {Item.class, OddItem.class};
        for (int step = 0; step < steps; step++) {
            testStores(random.nextInt(SIZE), random.nextInt(SIZE));
            testAtomics(random.nextInt(SIZE), random.nextInt(SIZE), copies);
            testReferents(random.nextInt(SIZE));
            testCopies(random.nextInt(SIZE), random.nextInt(SIZE));
            testHandles(random.nextInt(SIZE), classes);
            testLocks(random.nextInt(SIZE));
        }
    }

    /** Warms up, and then runs until the VM has counted as many more collections as the argument says. */
    public static void main(String[] args) {
        Churn churn = new Churn();
        Item[] copies = new Item[SIZE];
        churn.run(4 * WARM_UP, copies);
        long goal = collections() + Integer.parseInt(args[0]);
        while (collections() < goal) {
            churn.run(WARM_UP, copies);
        }
        System.out.println("intact");
    }
}
