package tern.bench.report;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Collects the measurements, and lays them out as a table of times and speed-ups over C2. */
final class Results {
    private record Cell(Entry entry, Jit jit) {}

    private final List<Entry> entries;
    private final List<Jit> jits;
    private final ListMultimap<Cell, Double> times = ArrayListMultimap.create();
    private final Set<Cell> failed = new HashSet<>();

    Results(List<Entry> entries, List<Jit> jits) {
        this.entries = entries;
        this.jits = jits;
    }

    void add(Entry entry, Jit jit, List<Double> microseconds) {
        times.putAll(new Cell(entry, jit), microseconds);
    }

    void fail(Entry entry, Jit jit) {
        failed.add(new Cell(entry, jit));
    }

    boolean hasFailures() {
        return !failed.isEmpty();
    }

    String table() {
        List<String> lines = new ArrayList<>();
        lines.add(row("us per operation", Jit::id, jit -> jit.id() + " vs c2"));
        for (String group : entries.stream().map(Entry::group).distinct().toList()) {
            List<Entry> members =
                    entries.stream().filter(e -> e.group().equals(group)).toList();
            lines.add("\n" + group);
            for (Entry entry : members) {
                lines.add(row("  " + entry.name(), jit -> cell("%.2f", time(entry, jit)), meanOf(List.of(entry))));
            }
            addMean(lines, "  geometric mean", members);
        }
        List<Entry> kernels = entries.stream().filter(e -> !e.isApplication()).toList();
        if (kernels.stream().map(Entry::group).distinct().count() > 1) {
            lines.add("");
            addMean(lines, "all kernels", kernels);
        }
        return String.join("\n", lines);
    }

    private void addMean(List<String> lines, String title, List<Entry> members) {
        if (members.size() > 1 && !challengers().isEmpty()) {
            lines.add(row(title, _ -> "", meanOf(members)));
        }
    }

    private List<Jit> challengers() {
        return jits.stream()
                .filter(jit -> jit != Jit.C2 && jits.contains(Jit.C2))
                .toList();
    }

    private String row(String title, Function<Jit, String> time, Function<Jit, String> ratio) {
        StringBuilder row = new StringBuilder(String.format("%-22s", title));
        jits.forEach(jit -> row.append(String.format("%13s", time.apply(jit))));
        challengers().forEach(jit -> row.append(String.format("%13s", ratio.apply(jit))));
        return row.toString();
    }

    /** The geometric mean of the speed-ups. A failure spoils the mean, rather than dropping out of it. */
    private Function<Jit, String> meanOf(List<Entry> members) {
        return jit -> {
            double sumOfLogs = members.stream()
                    .mapToDouble(entry -> Math.log(time(entry, Jit.C2) / time(entry, jit)))
                    .sum();
            return cell("%.2fx", Math.exp(sumOfLogs / members.size()));
        };
    }

    /** The median over all iterations of all rounds, or NaN if any round failed. */
    private double time(Entry entry, Jit jit) {
        Cell cell = new Cell(entry, jit);
        return failed.contains(cell) ? Double.NaN : Quantiles.median().compute(times.get(cell));
    }

    private static String cell(String format, double value) {
        return Double.isNaN(value) ? "failed" : String.format(Locale.ROOT, format, value);
    }
}
