package tern.lir;

import java.util.Arrays;

/** A growable list of {@code int}s. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int removeLast() {
        return items[--size];
    }

    /** The first index of {@code item}, or -1. */
    public int indexOf(int item) {
        for (int i = 0; i < size; i++) {
            if (items[i] == item) {
                return i;
            }
        }
        return -1;
    }

    /** Removes an item that is present, and puts the last one in its place. */
    public void swapRemove(int item) {
        swapRemoveAt(indexOf(item));
    }

    public void swapRemoveAt(int index) {
        items[index] = items[--size];
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
