package tern.bench.apps;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/**
 * Runs one application without JMH, for correctness runs and profiling. It prints the throughput about once a second
 * and the digest at the end, and loads as little as it can besides the application.
 */
public final class RunApplication {
    private static final double NANOS_PER_SECOND = 1e9;

    private RunApplication() {}

    /** Takes an application's name, and a number of operations ({@code 200}) or of seconds ({@code 30s}). */
    public static void main(String[] args) throws Exception {
        List<String> names =
                Arrays.stream(Application.values()).map(Application::id).toList();
        if (args.length != 2 || !names.contains(args[0]) || !args[1].matches("[1-9]\\d{0,8}s?")) {
            System.err.println("usage: RunApplication " + String.join("|", names) + " OPERATIONS|SECONDSs");
            System.exit(2);
        }
        Application application = Application.valueOf(args[0].toUpperCase(Locale.ROOT));
        long limit = Long.parseLong(args[1].replace("s", ""));
        if (args[1].endsWith("s")) {
            run(application.start(), Long.MAX_VALUE, limit);
        } else {
            run(application.start(), limit, Long.MAX_VALUE);
        }
    }

    private static void run(Callable<Long> operation, long maxOperations, long maxSeconds) throws Exception {
        long start = System.nanoTime();
        long operations = 0;
        long reportedOperations = 0;
        double reportedSeconds = 0;
        long digest = 0;
        for (boolean done = false; !done; ) {
            digest = operation.call();
            operations++;
            double seconds = (System.nanoTime() - start) / NANOS_PER_SECOND;
            done = operations >= maxOperations || seconds >= maxSeconds;
            if (done || Math.floor(seconds) > reportedSeconds) {
                double rate = (operations - reportedOperations) / (seconds - reportedSeconds);
                System.out.printf(Locale.ROOT, "%6.1f s %10.2f ops/s%n", seconds, rate);
                reportedOperations = operations;
                reportedSeconds = seconds;
            }
        }
        System.out.printf(Locale.ROOT, "operations %d%ndigest %016x%n", operations, digest);
    }
}
