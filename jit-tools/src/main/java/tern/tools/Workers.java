package tern.tools;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import tern.options.Log;

/** Spreads work over all processors, and shows its progress on standard error. */
final class Workers {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);

    private Workers() {}

    /** Applies {@code action} to every item. Progress reads as in "linked 10 of 20 classes". */
    static <T> void forEach(List<T> items, String verb, String noun, Consumer<T> action) throws InterruptedException {
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            List<Future<?>> tasks = new ArrayList<>();
            for (T item : items) {
                tasks.add(pool.submit(() -> action.accept(item)));
            }
            long shown = System.nanoTime();
            int done = 0;
            for (Future<?> task : tasks) {
                task.get();
                if (++done == tasks.size() || System.nanoTime() - shown >= PROGRESS_INTERVAL.toNanos()) {
                    Log.message(verb + " " + done + " of " + tasks.size() + " " + noun);
                    shown = System.nanoTime();
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("a worker failed", e.getCause());
        }
    }
}
