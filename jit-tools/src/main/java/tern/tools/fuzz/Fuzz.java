package tern.tools.fuzz;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import tern.options.Log;
import tern.tools.fuzz.program.Listing;

/** {@code bin/fuzz}: shares a run among the configurations, and shrinks and reports the first failure. */
public final class Fuzz {
    private static final int EXIT_FAILURE = 1;
    private static final int EXIT_BAD_INPUT = 2;
    /** Fixed, so that the programs which a configuration gets do not depend on the speed of the ones before. */
    private static final long SEEDS_PER_CONFIGURATION = 10_000_000;

    private static final Duration DEFAULT_TIME = Duration.ofMinutes(10);
    private static final Duration NO_TIME_LIMIT = Duration.ofDays(365);

    private final List<Configuration> configurations = new ArrayList<>();
    private Case next = new Case(ThreadLocalRandom.current().nextLong(1_000_000_000_000L), List.of());
    private long programs = Long.MAX_VALUE;
    private Duration time = NO_TIME_LIMIT;
    private Duration shrinkTime = Duration.ofMinutes(2);
    private boolean replays;

    private Fuzz(String[] args) {
        for (int index = 0; index < args.length; index += 2) {
            if (index + 1 == args.length) {
                throw new IllegalArgumentException(args[index] + " needs a value; see --help");
            }
            try {
                option(args[index], args[index + 1]);
            } catch (NumberFormatException | IndexOutOfBoundsException e) {
                throw new IllegalArgumentException("bad value '" + args[index + 1] + "' for " + args[index], e);
            }
        }
        if (configurations.isEmpty()) {
            configurations.addAll(Configuration.ALL);
        }
        if (programs == Long.MAX_VALUE && time.equals(NO_TIME_LIMIT)) {
            time = DEFAULT_TIME;
        }
    }

    private void option(String name, String value) {
        switch (name) {
            case "--seed" -> next = new Case(Long.parseLong(value), List.of());
            case "--programs" -> programs = Integer.parseUnsignedInt(value);
            case "--seconds" -> time = Duration.ofSeconds(Integer.parseUnsignedInt(value));
            case "--shrink-seconds" -> shrinkTime = Duration.ofSeconds(Integer.parseUnsignedInt(value));
            case "--config" -> configurations.add(Configuration.named(value));
            case "--replay" -> {
                next = Case.parse(value);
                replays = true;
                System.out.println(Listing.of(next.program()));
            }
            default -> throw new IllegalArgumentException("unknown option " + name + "; see --help");
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Fuzz fuzz;
        try {
            fuzz = new Fuzz(args);
        } catch (IllegalArgumentException e) {
            Log.message("fuzz: " + e.getMessage());
            System.exit(EXIT_BAD_INPUT);
            return;
        }
        System.exit(fuzz.run() ? 0 : EXIT_FAILURE);
    }

    private boolean run() throws IOException, InterruptedException {
        long share = replays ? 1 : Math.ceilDiv(programs, configurations.size());
        long milliseconds = time.toMillis() / configurations.size();
        for (Configuration configuration : configurations) {
            System.out.print(configuration.name() + ", from seed " + next.seed() + ": ");
            WorkerRun run = new WorkerRun(configuration, "run", next, share, milliseconds);
            if (!run.succeeded()) {
                report(configuration, run);
                return false;
            }
            System.out.print(run.output());
            if (!replays) {
                next = new Case(next.seed() + SEEDS_PER_CONFIGURATION, List.of());
            }
        }
        return true;
    }

    private void report(Configuration configuration, WorkerRun failed) throws IOException, InterruptedException {
        Case failing = failed.culprit();
        System.out.println("FAILED at seed " + failing.seed() + "\n" + failed.output());
        if (!replays) {
            if (replay(configuration, failing).succeeded()) {
                System.out.println("It passes in a fresh JVM, so it depends on timing or on the programs before it.");
            } else if (shrinkTime.isPositive()) {
                failing = shrink(configuration, failing);
                System.out.println(
                        "Shrunk to:\n" + replay(configuration, failing).output());
            }
            System.out.println(Listing.of(failing.program()));
        }
        System.out.println("To repeat it: bin/fuzz --config " + configuration.name() + " --replay " + failing);
    }

    private static WorkerRun replay(Configuration configuration, Case failing)
            throws IOException, InterruptedException {
        return new WorkerRun(configuration, "run", failing, 1, 0);
    }

    /** A reduction that crashes its worker is kept like any other that fails, and a new worker goes on from there. */
    private Case shrink(Configuration configuration, Case failing) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(shrinkTime);
        Case smallest = failing;
        WorkerRun run;
        do {
            long left = Duration.between(Instant.now(), deadline).toMillis();
            run = new WorkerRun(configuration, "shrink", smallest, left);
            smallest = run.culprit();
        } while (!run.succeeded() && Instant.now().isBefore(deadline));
        return smallest;
    }
}
