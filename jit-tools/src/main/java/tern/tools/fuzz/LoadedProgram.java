package tern.tools.fuzz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.runtime.JVMCI;
import org.jspecify.annotations.Nullable;
import tern.tools.fuzz.bytecode.BackEdge;
import tern.tools.fuzz.bytecode.ProgramWriter;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.world.Entry;
import tern.tools.fuzz.world.World;

/** One copy of a program, in a class loader of its own. The interpreter profiles it from the first call on. */
final class LoadedProgram {
    private final Program program;
    private final List<BackEdge> loops;
    private final Entry entry;
    private final Class<?> cellClass;
    private final List<HotSpotResolvedJavaMethod> methods = new ArrayList<>();
    private final HotSpotResolvedJavaMethod main;

    LoadedProgram(Program program, boolean burnsFuel) throws ReflectiveOperationException {
        this.program = program;
        ProgramWriter writer = new ProgramWriter(program, burnsFuel);
        loops = writer.mainLoops();
        Loader loader = new Loader(writer.classFiles());
        addMethods(loader.initialize(Program.MAIN_CLASS));
        for (Program.CellClass cell : Program.EARLY_CLASSES) {
            addMethods(loader.initialize(cell.name()));
        }
        main = methods.stream()
                .filter(method -> method.getName().equals(program.main().name()))
                .findFirst()
                .orElseThrow();
        cellClass = loader.initialize(Program.CLASSES.getFirst().name());
        entry = (Entry) loader.initialize(Program.ENTRY_CLASS).getConstructor().newInstance();
        resetProfiles();
    }

    private void addMethods(Class<?> holder) {
        MetaAccessProvider metaAccess = JVMCI.getRuntime().getHostJVMCIBackend().getMetaAccess();
        ResolvedJavaType type = metaAccess.lookupJavaType(holder);
        for (ResolvedJavaMethod method : type.getDeclaredMethods()) {
            methods.add((HotSpotResolvedJavaMethod) method);
        }
        // The VM orders methods by the addresses of their names.
        methods.sort(Comparator.comparing(method -> method.getDeclaringClass().getName() + method.getName()));
    }

    HotSpotResolvedJavaMethod main() {
        return main;
    }

    List<HotSpotResolvedJavaMethod> methods() {
        return methods;
    }

    /** The heads of the main routine's loops that have turned, where the VM might ask for on-stack replacement. */
    List<Integer> turnedLoops() {
        ProfilingInfo profile = profile();
        return loops.stream()
                .filter(edge -> profile.getBranchTakenProbability(edge.bci()) > 0)
                .map(BackEdge::targetBci)
                .toList();
    }

    void resetProfiles() {
        methods.forEach(ResolvedJavaMethod::reprofile);
    }

    /** How often the interpreter has entered the main routine, which begins with a counted jump. */
    int interpretedEntries() {
        return profile().getExecutionCount(0);
    }

    /** How many jumps of the main routine the interpreter has run. */
    long interpretedJumps() {
        ProfilingInfo profile = profile();
        long jumps = 0;
        for (int bci = 0; bci < main.getCodeSize(); bci++) {
            jumps += profile.getBranchTakenProbability(bci) < 0 ? 0 : profile.getExecutionCount(bci);
        }
        return jumps;
    }

    private ProfilingInfo profile() {
        ProfilingInfo profile = main.getProfilingInfo();
        profile.setMature();
        return profile;
    }

    /** @param disturbance runs under the program's frames, if the program pauses often enough */
    Snapshot run(Input input, int pauses, Runnable disturbance) {
        @Nullable Object[] arguments = prepare(input);
        World.disturb(pauses, disturbance);
        try {
            return new Snapshot(entry.enter(arguments), null, arguments);
        } catch (RuntimeException | Error thrown) {
            return new Snapshot(null, thrown, arguments);
        }
    }

    Snapshot run(Input input) {
        return run(input, 0, () -> {});
    }

    /** Runs only for the profile's sake, and returns whether the program ended without an exception. */
    boolean rehearse(Input input) {
        @Nullable Object[] arguments = prepare(input);
        try {
            entry.enter(arguments);
            return true;
        } catch (RuntimeException | Error thrown) {
            return false;
        }
    }

    private @Nullable Object[] prepare(Input input) {
        World.reset(input.fuel());
        return input.arguments(program.main().parameters(), entry, cellClass);
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classFiles;

        Loader(Map<String, byte[]> classFiles) {
            super(Loader.class.getClassLoader());
            this.classFiles = classFiles;
        }

        Class<?> initialize(String internalName) throws ClassNotFoundException {
            return Class.forName(internalName.replace('/', '.'), true, this);
        }

        /** Looks at the program first, since a miss in the parent costs an exception. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classFiles.get(name.replace('.', '/'));
            return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
