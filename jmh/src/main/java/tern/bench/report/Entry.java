package tern.bench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One benchmark, a row of the report. */
record Entry(String qualifiedName, String group, String name) {
    private static final String APPS = "apps";

    /** Every benchmark, by group, with the applications last. */
    static List<Entry> all() {
        var silence = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        return BenchmarkList.defaultList().getAll(silence, List.of()).stream()
                .map(benchmark -> of(benchmark.getUsername()))
                .sorted(Comparator.comparing(Entry::isApplication).thenComparing(Entry::qualifiedName))
                .toList();
    }

    static Entry of(String qualifiedName) {
        List<String> parts = List.of(qualifiedName.split("\\.", -1));
        String holder = parts.get(parts.size() - 2).replace("Benchmark", "").toLowerCase(Locale.ROOT);
        return new Entry(qualifiedName, parts.contains(APPS) ? APPS : holder, parts.getLast());
    }

    boolean isApplication() {
        return group.equals(APPS);
    }

    /** A selector is {@code kernels}, or a regular expression that matches a whole name or group. */
    boolean isSelectedBy(String selector) {
        return selector.equals("kernels") ? !isApplication() : name.matches(selector) || group.matches(selector);
    }

    /** Whether {@code method}, as Tern's statistics name it, is the kernel itself and not the method that times it. */
    boolean isKernel(String method) {
        return method.matches("tern\\.bench\\.kernels\\.\\w+Kernels(\\$\\w+)?::" + name);
    }
}
