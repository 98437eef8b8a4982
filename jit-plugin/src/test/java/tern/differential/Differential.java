package tern.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.ProfilingInfo;
import org.junit.jupiter.api.DynamicTest;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Inlines;

/**
 * Runs one subject on many inputs, in the interpreter and in Tern's code, and compares all that the calls did.
 *
 * <p>Every call enters Tern's code: that code is valid and is the method's own, and no other compiler may touch the
 * method. A call that invalidates the code is compared too, but it was finished by the interpreter, so the subject is
 * compiled again and the input repeated until the code survives it.
 */
final class Differential {
    private static final int TOP_TIER = 4;
    private static final int MAX_COMPILATIONS_PER_INPUT = 12;
    private static final int MIN_WARM_UP_CALLS = 1200;
    private static final int MAX_WARM_UP_CALLS = 200_000;

    /** What Tern knows when it first compiles the subject. */
    enum Profile {
        /** Nothing has run, so nothing is resolved either. */
        UNPROFILED,
        /** One input has run many times, and the others violate its profile. */
        MISLED,
        /** All inputs have run, so exceptions and rare paths are compiled. */
        INFORMED
    }

    private final Copy reference;
    private final Copy copy;
    private final HotSpotResolvedJavaMethod method;
    private Outcome.Compiled compiled;
    private int compilations;
    private boolean invalidatedOnPurpose;

    private Differential(Subject subject) throws ReflectiveOperationException {
        reference = Copy.reference(subject);
        copy = Copy.compilable(subject);
        method = copy.resolved();
    }

    /** A test for each subject and profile. */
    static Stream<DynamicTest> tests(Stream<Subject> subjects, Function<Method, List<Input>> inputs) {
        return subjects.flatMap(subject -> Stream.of(Profile.values())
                .flatMap(profile -> subject.test(
                        profile.name().toLowerCase(Locale.ROOT),
                        () -> new Differential(subject).run(profile, inputs))));
    }

    private void run(Profile profile, Function<Method, List<Input>> inputsOf) throws IllegalAccessException {
        List<Input> inputs = inputsOf.apply(copy.method());
        assertThat(inputs).isNotEmpty();
        switch (profile) {
            case UNPROFILED -> {}
            case MISLED -> warmUp(List.of(firstThatReturns(inputs)));
            case INFORMED -> warmUp(inputs);
        }
        Events.arm(() -> {
            invalidatedOnPurpose |= isInstalled();
            compiled.code().invalidate();
        });
        compile();
        if (profile == Profile.INFORMED && copy.method().isAnnotationPresent(Inlines.class)) {
            assertThat(compiled.bytecodes()).as("bytecodes, with inlined ones").isGreaterThan(method.getCodeSize());
        }
        for (Input input : inputs) {
            check(input);
        }
    }

    private Input firstThatReturns(List<Input> inputs) throws IllegalAccessException {
        for (Input input : inputs) {
            copy.call(input); // The copies stay in step, since a class fails to initialize only once.
            if (!reference.call(input).threw()) {
                return input;
            }
        }
        return inputs.getFirst();
    }

    private void warmUp(List<Input> inputs) throws IllegalAccessException {
        for (Input input : inputs) {
            reference.call(input);
            copy.call(input);
        }
        copy.startProfiling();
        for (int calls = 0; calls < MIN_WARM_UP_CALLS || needsMoreCalls(); calls += inputs.size()) {
            assertThat(calls).as("calls without a mature profile").isLessThan(MAX_WARM_UP_CALLS);
            for (Input input : inputs) {
                copy.call(input);
            }
        }
    }

    /** A method without branches or calls has no profile that could mature. */
    private boolean needsMoreCalls() {
        ProfilingInfo profile = method.getProfilingInfo();
        return !profile.isMature() && !(profile instanceof DefaultProfilingInfo);
    }

    private void check(Input input) throws IllegalAccessException {
        for (int attempt = 0; attempt < MAX_COMPILATIONS_PER_INPUT; attempt++) {
            Observation expected = reference.call(input);
            if (!isInstalled()) {
                compile();
                assertThat(isInstalled()).as("Tern's code is the method's own").isTrue();
            }
            invalidatedOnPurpose = false;
            Observation actual = copy.call(input);
            boolean survived = isInstalled();
            actual.assertSameAs(expected, input, "in compilation " + compilations + (survived ? "" : " (invalidated)"));
            if (survived || invalidatedOnPurpose) {
                return;
            }
        }
        throw new AssertionError("the code is invalidated again and again by " + Observation.describe(input));
    }

    /** The handle alone does not tell: it still claims to be valid after an explicit invalidation. */
    private boolean isInstalled() {
        return compiled.code().isValid() && method.hasCompiledCodeAtLevel(TOP_TIER);
    }

    private void compile() {
        compiled = Tern.install(method, Request.METHOD_ENTRY);
        compilations++;
    }
}
