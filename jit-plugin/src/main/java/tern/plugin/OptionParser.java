package tern.plugin;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import tern.options.MethodPattern;
import tern.options.Options;
import tern.options.SelectPolicy;
import tern.passes.Pipeline;

/** Turns the {@code tern.*} system properties into {@link Options}, or says what is wrong with one. */
final class OptionParser {
    private static final String PREFIX = "tern.";
    private static final List<String> NAMES = List.of(
            "tern.stats", "tern.strict", "tern.disable", "tern.dump", "tern.remarks", "tern.stress", "tern.select");

    private final String name;
    private final String value;

    private OptionParser(String name, String value) {
        this.name = name;
        this.value = value;
    }

    static Options parse(Map<String, String> properties) throws Refusal {
        Options options = Options.defaults();
        for (Map.Entry<String, String> property : properties.entrySet()) {
            if (property.getKey().regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
                options = new OptionParser(property.getKey(), property.getValue()).applyTo(options);
            }
        }
        return options;
    }

    private Options applyTo(Options options) throws Refusal {
        return switch (name) {
            case "tern.stats" -> options.withStats(outputPath());
            case "tern.strict" ->
                options.withStrict(
                        oneOf(value, "value", List.of("true", "false")).equals("true"));
            case "tern.disable" -> options.withDisabled(phases());
            case "tern.dump" -> options.withDump(pattern());
            case "tern.remarks" -> options.withRemarks(pattern());
            case "tern.stress" ->
                options.withStressDeopt(oneOf(value, "mode", List.of("deopt")).equals("deopt"));
            case "tern.select" ->
                options.withSelect(SelectPolicy.valueOf(oneOf(value, "form", List.of("auto", "branch", "select"))
                        .toUpperCase(Locale.ROOT)));
            default -> throw new Refusal("unknown property " + name + suggestion(name, NAMES));
        };
    }

    private Set<String> phases() throws Refusal {
        Set<String> known = new TreeSet<>(Pipeline.standard().optionalIds());
        Set<String> phases = new HashSet<>();
        for (StringTokenizer ids = new StringTokenizer(value, ", \t"); ids.hasMoreTokens(); ) {
            phases.add(oneOf(ids.nextToken(), "phase", known));
        }
        return phases;
    }

    private String oneOf(String word, String role, Collection<String> valid) throws Refusal {
        String folded = word.strip().toLowerCase(Locale.ROOT);
        if (valid.contains(folded)) {
            return folded;
        }
        if (folded.isEmpty()) {
            throw badValue("the " + role + " is missing (valid: " + String.join(", ", valid) + ")");
        }
        throw badValue("unknown " + role + " '" + word.strip() + "'" + suggestion(meaningOf(folded), valid));
    }

    /** Spelling alone would answer "off" with "true", the nearer word but the opposite of what was meant. */
    private static String meaningOf(String word) {
        return switch (word) {
            case "1", "on", "y", "yes" -> "true";
            case "0", "off", "n", "no" -> "false";
            default -> word;
        };
    }

    private MethodPattern pattern() throws Refusal {
        try {
            return MethodPattern.parse(value);
        } catch (IllegalArgumentException e) {
            throw badValue(e.getMessage() + "; a pattern is pkg.Class::method, with * at either end of a part");
        }
    }

    private Path outputPath() throws Refusal {
        String path = value.strip();
        if (path.isEmpty()) {
            throw badValue("the file name is missing");
        }
        if (path.contains("%p")) {
            path = path.replace("%p", Long.toString(ProcessHandle.current().pid()));
        }
        try {
            return Path.of(path).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw badValue("not a file name: " + e.getReason());
        }
    }

    private Refusal badValue(String problem) {
        return new Refusal("-D" + name + "=" + value + ": " + problem);
    }

    private static String suggestion(String word, Collection<String> valid) {
        return "; did you mean " + Spelling.nearest(word, valid) + "? (valid: " + String.join(", ", valid) + ")";
    }
}
