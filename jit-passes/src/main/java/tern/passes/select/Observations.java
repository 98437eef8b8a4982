package tern.passes.select;

import java.util.LinkedHashMap;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.meta.ResolvedJavaMethod;

/**
 * The tallies that observing code fills, kept from one compilation of a method to the next. They are keyed by names, so
 * that they keep no class alive, and the oldest go first.
 */
final class Observations {
    private static final int CAPACITY = 256;

    private final LinkedHashMap<String, int[]> tallies = new LinkedHashMap<>();

    /** The tally of one branch in one root method; all zeros if it is new. */
    synchronized int[] tally(ResolvedJavaMethod root, BytecodePosition branch, int size) {
        String key = nameOf(root) + " " + nameOf(branch.getMethod()) + "@" + branch.getBCI();
        int[] tally = tallies.get(key);
        if (tally == null) {
            if (tallies.size() == CAPACITY) {
                tallies.pollFirstEntry();
            }
            tally = new int[size];
            tallies.put(key, tally);
        }
        return tally;
    }

    private static String nameOf(ResolvedJavaMethod method) {
        return method.getDeclaringClass().getName()
                + method.getName()
                + method.getSignature().toMethodDescriptor();
    }
}
