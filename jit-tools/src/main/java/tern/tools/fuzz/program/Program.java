package tern.tools.fuzz.program;

import java.util.ArrayList;
import java.util.List;

/** The routines of a program, the main one first. All programs have the same classes. */
public record Program(List<Routine> routines) {
    public static final String MAIN_CLASS = "fuzzed/Main";
    /** The fuzzer's way in, which also has the factory {@code static Object make(int kind)}. */
    public static final String ENTRY_CLASS = "fuzzed/Door";

    /** No routine names the last class, so it is loaded late and breaks what was assumed of the hierarchy. */
    public static final List<CellClass> CLASSES = List.of(
            new CellClass("fuzzed/A", "tern/tools/fuzz/world/Cell", false),
            new CellClass("fuzzed/B", "fuzzed/A", true),
            new CellClass("fuzzed/C", "fuzzed/B", true),
            new CellClass("fuzzed/Late", "fuzzed/A", true));

    public static final List<CellClass> EARLY_CLASSES = CLASSES.subList(0, CLASSES.size() - 1);

    /** A class of the hierarchy, and whether it implements the interface. */
    public record CellClass(String name, String parent, boolean isWeighted) {}

    public Routine main() {
        return routines.getFirst();
    }

    public Program withBody(int routine, Tree body) {
        List<Routine> changed = new ArrayList<>(routines);
        changed.set(routine, routines.get(routine).withBody(body));
        return new Program(changed);
    }

    public int size() {
        return routines.stream().mapToInt(routine -> routine.body().size()).sum();
    }
}
