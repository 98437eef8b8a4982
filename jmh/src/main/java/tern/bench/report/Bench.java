package tern.bench.report;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command behind {@code bin/bench}. */
@Command(name = "bin/bench", sortOptions = false, description = "Races JIT compilers, and prints speed-ups over C2.")
public final class Bench implements Callable<Integer> {
    /** Seconds of warm-up and of measuring in one fork. */
    private record Preset(double warmup, double measure) {}

    private static final Preset KERNEL = new Preset(6, 2);
    private static final Preset QUICK_KERNEL = new Preset(2, 0.5);
    private static final Preset APPLICATION = new Preset(40, 10);
    private static final Preset QUICK_APPLICATION = new Preset(12, 3);

    @Parameters(paramLabel = "WHAT", description = "kernels, apps, or a regex over names and groups (default: all)")
    private List<String> selectors = new ArrayList<>();

    @Option(
            names = {"-c", "--compilers"},
            split = ",",
            paramLabel = "NAME",
            description = "some of tern, c2, graal, c1 (default: tern,c2,graal)")
    private List<Jit> compilers = new ArrayList<>(List.of(Jit.TERN, Jit.C2, Jit.GRAAL));

    @Option(
            names = {"-w", "--warmup"},
            paramLabel = "SECONDS",
            description = "warm-up of each fork (default: kernels 6, apps 40)")
    private @Nullable Double warmup;

    @Option(
            names = {"-m", "--measure"},
            paramLabel = "SECONDS",
            description = "measuring time of each fork (default: kernels 2, apps 10)")
    private @Nullable Double measure;

    @Option(
            names = {"-r", "--rounds"},
            paramLabel = "N",
            description = "forks for each benchmark and compiler (default: 2)")
    private @Nullable Integer rounds;

    @Option(names = "--quick", description = "one round; kernels 2 s + 0.5 s, apps 12 s + 3 s")
    private boolean quick;

    @Option(names = "--size", paramLabel = "N", description = "elements in a kernel's input (default: 131072)")
    private int size = 1 << 17;

    @Option(names = "-J", paramLabel = "OPTION", description = "a JVM option for every fork, as in -J-XX:UseAVX=2")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "print this help")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, _, _) -> {
                    System.err.println("bench: " + failure);
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        int roundCount = Objects.requireNonNullElse(rounds, quick ? 1 : 2);
        if (roundCount < 1 || size < 1 || (warmup != null && warmup < 0) || (measure != null && measure <= 0)) {
            throw usageError("times, rounds and the size must be positive");
        }
        List<Entry> entries = selectedEntries();
        List<Jit> jits = compilers.stream().distinct().toList();
        Path checkout = Path.of(System.getProperty("checkout", ".")).toAbsolutePath();
        Path folder = Files.createDirectories(checkout.resolve("jmh/target/forks"));
        Map<Jit, List<String>> flags = new EnumMap<>(Jit.class);
        for (Jit jit : jits) {
            flags.put(jit, new ArrayList<>(jit.flags(checkout)));
        }
        flags.values().forEach(options -> options.addAll(jvmOptions));

        // The compilers take turns, in an order that rotates, so that a drift of the machine hits them all alike.
        Results results = new Results(entries, jits);
        List<Jit> order = new ArrayList<>(jits);
        for (int round = 1; round <= roundCount; round++) {
            for (Entry entry : entries) {
                for (Jit jit : order) {
                    run(new Fork(entry, jit, round, folder), Objects.requireNonNull(flags.get(jit)), results);
                }
            }
            Collections.rotate(order, 1);
        }
        System.out.println(results.table());
        return results.hasFailures() ? 1 : 0;
    }

    private void run(Fork fork, List<String> flags, Results results) {
        Entry entry = fork.entry();
        Preset preset = presetFor(entry);
        System.err.printf(
                "round %d  %-18s %-6s", fork.round(), entry.name(), fork.jit().id());
        try {
            List<Double> times = fork.run(
                    flags,
                    size,
                    Objects.requireNonNullElse(warmup, preset.warmup()),
                    Objects.requireNonNullElse(measure, preset.measure()));
            results.add(entry, fork.jit(), times);
            System.err.printf(
                    Locale.ROOT,
                    "%12.2f us  (%.2f to %.2f)%n",
                    Quantiles.median().compute(times),
                    Collections.min(times),
                    Collections.max(times));
        } catch (IOException | RunnerException failure) {
            results.fail(entry, fork.jit());
            System.err.println(" failed: " + failure.getMessage() + "; see " + fork.log());
        }
    }

    private Preset presetFor(Entry entry) {
        if (entry.isApplication()) {
            return quick ? QUICK_APPLICATION : APPLICATION;
        }
        return quick ? QUICK_KERNEL : KERNEL;
    }

    private List<Entry> selectedEntries() {
        List<Entry> all = Entry.all();
        for (String selector : selectors) {
            try {
                if (all.stream().noneMatch(entry -> entry.isSelectedBy(selector))) {
                    List<String> names = all.stream().map(Entry::name).toList();
                    throw usageError("no benchmark matches " + selector + "; there are " + String.join(", ", names));
                }
            } catch (PatternSyntaxException e) {
                throw usageError(selector + " is not a regular expression: " + e.getDescription());
            }
        }
        return all.stream()
                .filter(entry -> selectors.isEmpty() || selectors.stream().anyMatch(entry::isSelectedBy))
                .toList();
    }

    private static ParameterException usageError(String message) {
        return new ParameterException(new CommandLine(new Bench()), message);
    }
}
