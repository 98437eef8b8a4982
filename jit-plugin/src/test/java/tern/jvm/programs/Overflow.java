package tern.jvm.programs;

/** Overflows the stack in compiled frames that hold a lock, on a platform thread and on a virtual one. */
public final class Overflow {
    private static final Object lock = new Object();
    private static int open;

    static int descend(int levels) {
        if (levels == 0) {
            return 0;
        }
        synchronized (lock) {
            open++;
            try {
                return descend(levels - 1) + 1;
            } finally {
                open--;
            }
        }
    }

    private static void overflow() {
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 1000; i++) {
                descend(20);
            }
            try {
                System.out.println("returned " + descend(Integer.MAX_VALUE));
            } catch (StackOverflowError _) {
                System.out.println("open " + open + ", locked " + Thread.holdsLock(lock));
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        overflow();
        Thread.startVirtualThread(Overflow::overflow).join();
    }
}
