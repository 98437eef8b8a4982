package tern.tools;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.options.Log;
import tern.plugin.ErrorReport;
import tern.plugin.Statistics;

/** Gathers the results of {@link CompileAll} from its threads, and sums them up. */
final class Report {
    private static final int EXAMPLES = 3;

    private final String target;
    private final Statistics statistics;
    private final long start = System.nanoTime();
    private final Map<String, String> unlinkable = new TreeMap<>();
    private final Map<String, Integer> unresolved = new TreeMap<>();
    private final Map<String, List<String>> bailouts = new TreeMap<>();
    private final Map<String, List<String>> errors = new TreeMap<>();
    private int linked;
    private int compiled;

    Report(String target, Statistics statistics) {
        this.target = target;
        this.statistics = statistics;
    }

    synchronized void addLinked() {
        linked++;
    }

    synchronized void addUnlinkable(String className, Throwable cause) {
        unlinkable.put(className, firstLine(cause.toString()));
    }

    synchronized void addUnresolved(String reason) {
        unresolved.merge(firstLine(reason), 1, Integer::sum);
    }

    synchronized void add(ResolvedJavaMethod method, Outcome outcome) {
        switch (outcome) {
            case Outcome.Compiled result -> {
                compiled++;
                statistics.countCompiled(method, false, result);
            }
            case Outcome.Declined declined -> {
                statistics.countBailout(declined.reason());
                group(bailouts, declined.reason(), method);
            }
            case Outcome.Failed failed -> {
                statistics.countError();
                ErrorReport error = new ErrorReport(method, Request.METHOD_ENTRY, failed);
                String kind = failed.phase() + ": " + failed.cause().getClass().getName() + " at " + error.place();
                // One fault tends to strike many methods, and one stack trace is enough to find it.
                if (group(errors, kind, method) == 1) {
                    Log.message(error.summary());
                    Log.print(error.stackTrace());
                }
            }
        }
    }

    synchronized boolean hasErrors() {
        return !errors.isEmpty();
    }

    synchronized boolean linkedNothing() {
        return linked == 0;
    }

    /** The details, and last the line with the totals. */
    synchronized String text() {
        StringBuilder text = new StringBuilder();
        section(
                text,
                "Classes that cannot be linked (give their dependencies with -cp)",
                unlinkable.entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue())
                        .toList());
        section(
                text,
                "References that stay unresolved, and are compiled as deoptimizations",
                unresolved.entrySet().stream()
                        .map(entry -> "%5d  %s".formatted(entry.getValue(), entry.getKey()))
                        .toList());
        section(text, "Bailouts", largestFirst(bailouts));
        section(text, "Internal errors", largestFirst(errors));
        int methods = compiled + total(bailouts) + total(errors);
        text.append("%s: compiled %d of %d methods (%s%%) in %d classes, %d bailouts, %d internal errors, %d s%n"
                .formatted(
                        target,
                        compiled,
                        methods,
                        percentage(compiled, methods),
                        linked,
                        total(bailouts),
                        total(errors),
                        Math.round((System.nanoTime() - start) / 1e9)));
        return text.toString();
    }

    /** Files the method under {@code key}, and returns how many that group holds. */
    private static int group(Map<String, List<String>> groups, String key, ResolvedJavaMethod method) {
        List<String> methods = groups.computeIfAbsent(key, _ -> new ArrayList<>());
        methods.add(Statistics.nameOf(method));
        return methods.size();
    }

    private static int total(Map<String, List<String>> groups) {
        return groups.values().stream().mapToInt(List::size).sum();
    }

    private static List<String> largestFirst(Map<String, List<String>> groups) {
        return groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .map(group -> "%5d  %s, as in %s"
                        .formatted(group.getValue().size(), group.getKey(), examples(group.getValue())))
                .toList();
    }

    private static String examples(List<String> methods) {
        return String.join(
                ", ", methods.stream().distinct().sorted().limit(EXAMPLES).toList());
    }

    private static void section(StringBuilder text, String title, List<String> lines) {
        if (!lines.isEmpty()) {
            text.append(title).append(":\n");
            lines.forEach(line -> text.append("  ").append(line).append('\n'));
        }
    }

    /** Rounds down, so that 100% means all. */
    private static BigDecimal percentage(int part, int whole) {
        return BigDecimal.valueOf(100L * part).divide(BigDecimal.valueOf(Math.max(1, whole)), 2, RoundingMode.DOWN);
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("");
    }
}
