package tern.tools.fuzz;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.plugin.Session;
import tern.tools.fuzz.generate.Dice;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.world.World;

/**
 * Tests one program, of which one copy stays in the interpreter and the other is compiled. That one is warmed up on
 * calm inputs and then meets ever wilder ones, and is compiled anew when its speculations have failed.
 */
final class Trial {
    private static final int WARM_UP_INPUTS = 4;
    /** Enough for the compiler to trust a branch that was never taken. */
    private static final int WARM_UP_RUNS = 32;

    private static final int ROUNDS = 4;
    private static final int RUNS_PER_ROUND = 7;
    private static final int[] WILDNESS = {0, 8, 25, 60};
    private static final int TOP_TIER = 4;
    private static final int GARBAGE_BYTES = 100_000;

    private final Dice dice;
    private final Tally tally;
    private final LoadedProgram reference;
    private final LoadedProgram subject;
    private final int usualLength;
    private final int usualClasses;
    private final boolean collects;
    private final List<InstalledCode> helpers = new ArrayList<>();
    private @Nullable InstalledCode code;
    private int entryBci = Request.METHOD_ENTRY;
    private int compilations;

    Trial(Program program, long seed, Tally tally) throws ReflectiveOperationException {
        this.dice = new Dice(~seed);
        this.tally = tally;
        usualLength = dice.between(16, dice.oneOf(20, 40, 90));
        usualClasses = dice.between(1, Program.EARLY_CLASSES.size());
        collects = dice.percent(30);
        reference = new LoadedProgram(program, true);
        subject = new LoadedProgram(program, false);
    }

    void run() throws Failure {
        warmUp();
        for (int round = 0; round < ROUNDS; round++) {
            Dice choices = new Dice(dice.seed());
            for (int run = 0; run < RUNS_PER_ROUND; run++) {
                if (run == 0 || (round > 0 && run == RUNS_PER_ROUND / 2 && compilations < ROUNDS)) {
                    compileIfInvalid(choices);
                }
                compare(input(WILDNESS[round], round > 0 || run > 2));
            }
        }
        invalidate();
        tally.programs++;
    }

    private void warmUp() {
        int wildness = dice.oneOf(0, 0, 0, 10, 50);
        List<Input> inputs = new ArrayList<>();
        for (int count = 0; count < WARM_UP_INPUTS; count++) {
            Input input = input(wildness, false);
            reference.rehearse(input);
            if (!World.isOutOfFuel()) {
                inputs.add(input);
            }
        }
        int runs = dice.percent(75) ? WARM_UP_RUNS : WARM_UP_INPUTS;
        for (int run = 0; run < runs && !inputs.isEmpty(); run++) {
            subject.rehearse(inputs.get(run % inputs.size()));
        }
        chooseEntry();
        if (dice.percent(10)) {
            subject.resetProfiles();
        }
    }

    private void chooseEntry() {
        // The same draws whatever the program, so that shrinking it leaves the inputs alone.
        boolean replacesLoop = dice.percent(25);
        int loop = dice.below(Integer.MAX_VALUE);
        List<Integer> loops = subject.turnedLoops();
        entryBci = replacesLoop && !loops.isEmpty() ? loops.get(loop % loops.size()) : Request.METHOD_ENTRY;
    }

    private Input input(int wildness, boolean anyLength) {
        int length = usualLength;
        if (anyLength && dice.percent(60)) {
            length = dice.percent(2) ? dice.between(1000, 9000) : dice.below(dice.oneOf(18, 70, 140, 300));
        }
        return new Input(dice.seed(), length, usualClasses, wildness);
    }

    private void compileIfInvalid(Dice choices) throws Failure {
        if (isInstalled()) {
            return;
        }
        for (HotSpotResolvedJavaMethod method : subject.methods()) {
            if (choices.percent(method.isStatic() ? 25 : 4)
                    && !method.equals(subject.main())
                    && !method.hasCompiledCode()) {
                helpers.add(compile(method, Request.METHOD_ENTRY));
            }
        }
        code = compile(subject.main(), entryBci);
        compilations++;
        if (!isInstalled()) {
            throw new Failure("Tern compiled the main routine, but the VM does not hold the code");
        }
    }

    private InstalledCode compile(HotSpotResolvedJavaMethod method, int bci) throws Failure {
        tally.compilations++;
        Request request = new Request(method, bci, 0, method.allocateCompileId(bci), Request.Mode.INSTALL);
        String what = method.getName() + (request.isOsr() ? " from bci " + bci : "");
        return switch (Session.current().compile(request)) {
            case Outcome.Compiled compiled -> requireNonNull(compiled.code());
            case Outcome.Declined declined -> throw new Failure("Tern declined " + what + ": " + declined.reason());
            case Outcome.Failed failed -> {
                StringWriter trace = new StringWriter();
                failed.cause().printStackTrace(new PrintWriter(trace));
                throw new Failure("internal error in phase " + failed.phase() + " of " + what + ": " + trace);
            }
        };
    }

    private void compare(Input input) throws Failure {
        int pauses = dice.below(dice.oneOf(1, 3, 20));
        int disturbance = dice.below(12);
        boolean osr = entryBci != Request.METHOD_ENTRY;
        long expectedJumps = osr ? -reference.interpretedJumps() : 0;
        Snapshot expected = reference.run(input);
        if (World.isOutOfFuel()) {
            return;
        }
        boolean wasValid = isInstalled();
        long before = osr ? subject.interpretedJumps() : subject.interpretedEntries();
        Snapshot found = subject.run(input, pauses, () -> disturb(disturbance));
        String difference = found.differenceFrom(expected);
        if (difference != null) {
            throw new Failure("on " + input + " after " + compilations + " compilations"
                    + (osr ? " from bci " + entryBci : "") + ", " + difference);
        }
        tally.runs++;
        if (wasValid) {
            // A run may end before its loop is handed over, or deoptimize back to the very start of the routine.
            boolean ranCompiled = osr
                    ? subject.interpretedJumps() - before < expectedJumps + reference.interpretedJumps()
                    : subject.interpretedEntries() == before;
            tally.compiledRuns += ranCompiled ? 1 : 0;
            tally.replacedLoops += ranCompiled && osr ? 1 : 0;
            tally.deoptimizations += isInstalled() ? 0 : 1;
        }
    }

    /** The {@link InstalledCode} of a method's own code is not told when that is invalidated, so this asks the VM. */
    private boolean isInstalled() {
        return subject.main().hasCodeAtLevel(entryBci, TOP_TIER);
    }

    private void disturb(int kind) {
        if (kind == 0) {
            invalidate();
        } else if (kind < 4 && collects) {
            collectYoungGeneration();
        }
    }

    private void invalidate() {
        requireNonNull(code).invalidate();
        helpers.forEach(InstalledCode::invalidate);
        helpers.clear();
    }

    /** Unlike a full collection, this is quick and relies on the barriers. */
    private void collectYoungGeneration() {
        tally.collections++;
        WeakReference<Object> witness = new WeakReference<>(new Object());
        for (long left = Worker.YOUNG_BYTES; left > 0 && !witness.refersTo(null); left -= GARBAGE_BYTES) {
            Garbage.last = new byte[GARBAGE_BYTES];
        }
    }

    /** Keeps the JVM's own compilers from removing an allocation. */
    private static final class Garbage {
        @SuppressWarnings("UnusedVariable")
        static byte @Nullable [] last;
    }
}
