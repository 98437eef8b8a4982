package tern.jvm.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;

/** Virtual threads leave their carriers under compiled frames that hold values, references and a monitor. */
public final class Parking {
    @SuppressWarnings("ThreadPriorityCheck") // Yielding is one of the ways to leave a carrier.
    static void pause(int step) {
        switch (step % 64) {
            case 0 -> LockSupport.parkNanos(1000);
            case 16, 32, 48 -> Thread.yield();
            default -> {}
        }
    }

    static long step(Object shared, int step, int depth) {
        Thread self = Thread.currentThread();
        int[] fresh = new int[64];
        fresh[depth] = step;
        double scaled = step * 1.5;
        long below;
        if (depth > 0) {
            below = step(shared, step, depth - 1);
        } else {
            synchronized (step % 3 == 0 ? shared : fresh) {
                pause(step);
                below = Thread.holdsLock(fresh) ? 1 : 2;
            }
        }
        return below * 31 + fresh[depth] + (long) scaled + (Thread.currentThread() == self ? 0 : 1_000_000);
    }

    public static long checksum() throws InterruptedException, ExecutionException {
        Object shared = new Object();
        List<Callable<Long>> tasks = new ArrayList<>();
        for (int task = 0; task < 40; task++) {
            tasks.add(() -> {
                long sum = 0;
                for (int step = 0; step < 2000; step++) {
                    sum = sum * 7 + step(shared, step, 3);
                }
                return sum;
            });
        }
        long total = 0;
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Long> result : threads.invokeAll(tasks)) {
                total += result.get();
            }
        }
        return total;
    }

    public static void main(String[] args) throws InterruptedException, ExecutionException {
        System.out.println(checksum());
    }
}
