package tern.plugin;

import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Outcome;

/** Counts what became of each request. It is thread-safe, and holds names only, so that classes can be unloaded. */
public final class Statistics {
    private final boolean keepsNames;
    private final Set<String> methods = new TreeSet<>();
    private final Map<String, Integer> bailoutReasons = new TreeMap<>();
    private long compiled;
    private long osr;
    private long bailouts;
    private long errors;
    private long retries;
    private long postponed;
    private long bytecodes;
    private long inlinedBytecodes;
    private long codeBytes;
    private long nanos;

    /** Names take memory for as long as the JVM runs, so they are kept only on request. */
    Statistics(boolean keepsNames) {
        this.keepsNames = keepsNames;
    }

    /** A method's name as patterns, statistics and messages write it: {@code pkg.Class::name}. */
    public static String nameOf(ResolvedJavaMethod method) {
        return method.getDeclaringClass().toJavaName() + "::" + method.getName();
    }

    static int inlinedBytecodes(ResolvedJavaMethod root, Outcome.Compiled result) {
        return Math.max(0, result.bytecodes() - root.getCodeSize());
    }

    public synchronized void countCompiled(ResolvedJavaMethod root, boolean isOsr, Outcome.Compiled result) {
        compiled++;
        osr += isOsr ? 1 : 0;
        bytecodes += result.bytecodes();
        inlinedBytecodes += inlinedBytecodes(root, result);
        codeBytes += result.codeSize();
        if (keepsNames && result.code() != null) {
            methods.add(nameOf(root));
        }
    }

    public synchronized void countBailout(String reason) {
        bailouts++;
        if (keepsNames) {
            bailoutReasons.put(reason, bailoutReasons.getOrDefault(reason, 0) + 1);
        }
    }

    /** Counts an internal error, and returns how many there have been. */
    public synchronized long countError() {
        return ++errors;
    }

    synchronized void addTime(long elapsedNanos) {
        nanos += elapsedNanos;
    }

    synchronized void countRetry() {
        retries++;
    }

    synchronized void countPostponed() {
        postponed++;
    }

    synchronized String toJson() {
        StringJoiner reasons = nested('{', '}');
        for (Map.Entry<String, Integer> reason : bailoutReasons.entrySet()) {
            reasons.add(quote(reason.getKey()) + ": " + reason.getValue());
        }
        StringJoiner names = nested('[', ']');
        for (String method : methods) {
            names.add(quote(method));
        }
        return new StringJoiner(",\n  ", "{\n  ", "\n}\n")
                .add("\"compiled\": " + compiled)
                .add("\"osr\": " + osr)
                .add("\"bailouts\": " + bailouts)
                .add("\"errors\": " + errors)
                .add("\"retries\": " + retries)
                .add("\"postponed\": " + postponed)
                .add("\"bytecodes\": " + bytecodes)
                .add("\"inlinedBytecodes\": " + inlinedBytecodes)
                .add("\"codeBytes\": " + codeBytes)
                .add("\"compileMillis\": " + nanos / 1_000_000)
                .add("\"bailoutReasons\": " + reasons)
                .add("\"methods\": " + names)
                .toString();
    }

    private static StringJoiner nested(char open, char close) {
        return new StringJoiner(",\n    ", open + "\n    ", "\n  " + close).setEmptyValue("" + open + close);
    }

    /** The JVM allows nearly any character in a name, even half a surrogate pair, so all but ASCII is escaped. */
    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                json.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
