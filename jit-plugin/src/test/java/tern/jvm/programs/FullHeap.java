package tern.jvm.programs;

import java.util.ArrayList;
import java.util.List;

/** Runs hot code while nearly all of the heap is in use, and again once it is free. */
public final class FullHeap {
    private static final long LEFT_FREE = 5 << 20;
    private static final List<byte[]> ballast = new ArrayList<>();

    public static void main(String[] args) {
        Runtime heap = Runtime.getRuntime();
        for (int pass = 0; pass < 2; pass++) {
            System.gc();
            while (heap.maxMemory() - heap.totalMemory() + heap.freeMemory() > LEFT_FREE) {
                ballast.add(new byte[16 << 10]);
            }
        }
        System.out.println(Hot.run());
        ballast.clear();
        System.gc();
        System.out.println(Hot.run());
    }
}
