package tern.tools.fuzz;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tern.tools.fuzz.generate.Generator;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Reductions;

/**
 * The JVM that runs programs. It announces each case before it starts on it, so that its parent knows what to blame if
 * it crashes or hangs.
 */
public final class Worker {
    static final String STARTING = "@starting ";
    static final String STILL_FAILS = "@fails ";
    static final long YOUNG_BYTES = 16 << 20;

    /** The fuzzer decides when generated methods are compiled, and the JVM's own compilers get only the fuzzer. */
    static final List<String> JVM_OPTIONS = List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            // A configuration may name a level of another instruction set.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-Dtern.strict=true",
            "-Xmx512m",
            "-Xmn" + YOUNG_BYTES,
            "-XX:-OmitStackTraceInFastThrow",
            // Library code that the reference calls may run on C2, whose form of this native method leaves no frame.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:DisableIntrinsic=_newArray",
            "-XX:-CreateCoredumpOnCrash",
            // The interpreter blames the wrong bytecode for an exception in a pair that it has fused.
            "-XX:-RewriteFrequentPairs",
            "-XX:ProfileMaturityPercentage=0",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=CompileThresholdScaling,fuzzed.*::*,256.0",
            // The scaling also applies to this: the interpreter looks for a compiled loop every 256 backward jumps.
            "-XX:Tier0BackedgeNotifyFreqLog=0",
            "-XX:CompileCommand=inline,fuzzed.*::" + Generator.INLINED + "*",
            "-XX:CompileCommand=dontinline,fuzzed.*::" + Generator.NOT_INLINED + "*",
            "-XX:CompileCommand=inline,tern.tools.fuzz.world.Library::*",
            "-XX:CompileCommand=dontinline,fuzzed.*::enter",
            "-XX:CompileCommand=dontinline,tern.tools.fuzz.world.World::pause",
            "-XX:CompileCommand=dontinline,tern.tools.fuzz.world.World::caught",
            "-XX:CompileCommand=dontinline,tern.tools.fuzz.world.World::inflate");

    /** However slow the machine, a run tests something. */
    private static final int MIN_PROGRAMS = 10;

    private final Tally tally = new Tally();

    private Worker() {}

    /** {@code run CASE PROGRAMS MILLISECONDS} or {@code shrink CASE MILLISECONDS}. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Case first = Case.parse(args[1]);
        Instant deadline = Instant.now().plus(Duration.ofMillis(Long.parseLong(args[args.length - 1])));
        if (args[0].equals("shrink")) {
            new Worker().shrink(first, deadline);
        } else {
            System.exit(new Worker().run(first, Long.parseLong(args[2]), deadline) ? 0 : 1);
        }
    }

    private boolean run(Case first, long programs, Instant deadline) throws ReflectiveOperationException {
        Case next = first;
        try {
            do {
                test(next, next.program());
                next = new Case(next.seed() + 1, List.of());
            } while (tally.programs < programs
                    && (tally.programs < MIN_PROGRAMS || Instant.now().isBefore(deadline)));
        } catch (Failure failure) {
            System.out.println(failure.getMessage());
            return false;
        }
        System.out.println(tally);
        boolean ranCompiled = tally.programs < Tally.TELLING_PROGRAMS || 3 * tally.compiledRuns > tally.runs;
        if (!ranCompiled) {
            System.out.println("too few runs were in Tern's code");
        }
        return ranCompiled;
    }

    /** Keeps each reduction that still fails, and goes round until a whole turn has brought none. */
    private void shrink(Case failing, Instant deadline) throws ReflectiveOperationException {
        Case smallest = failing;
        Reductions reductions = new Reductions(failing.program());
        int next = failing.reductions().isEmpty() ? 0 : failing.reductions().getLast();
        for (int misses = 0; misses < reductions.count() && Instant.now().isBefore(deadline); ) {
            next %= reductions.count();
            Program candidate = reductions.get(next);
            try {
                test(smallest.reduced(next), candidate);
                next++;
                misses++;
            } catch (Failure failure) {
                smallest = smallest.reduced(next);
                reductions = new Reductions(candidate);
                misses = 0;
                System.out.println(STILL_FAILS + smallest);
            }
        }
    }

    private void test(Case name, Program program) throws Failure, ReflectiveOperationException {
        System.out.println(STARTING + name);
        new Trial(program, name.seed(), tally).run();
    }
}
