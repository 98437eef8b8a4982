package tern.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.meta.ProfilingInfo;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tern.differential.fixtures.Events;
import tern.differential.fixtures.Fields;
import tern.differential.subjects.LongLoops;

/**
 * The interpreter hands a running loop over to Tern's code, at each loop header in turn. The profile proves it: only
 * the interpreter counts, so a call that moved into Tern's code counts less than the same call of the reference.
 */
class OsrTest {
    private static final int WARM_UP_TRIPS = 5;
    private static final int TRIPS = 30_000;
    private static final int COMPILATIONS = 3;

    @TestFactory
    Stream<DynamicTest> agreesWithTheInterpreter() {
        return Subject.allOf(LongLoops.class)
                .flatMap(subject -> loopHeaders(subject).stream()
                        .flatMap(bci -> subject.test("osr at " + bci, () -> check(subject, bci))));
    }

    private static void check(Subject subject, int bci) throws ReflectiveOperationException {
        Copy reference = Copy.reference(subject);
        Copy copy = Copy.compilable(subject);
        for (Copy each : new Copy[] {reference, copy}) {
            each.startProfiling();
            for (int calls = 0; calls < 1000; calls++) {
                each.call(input(WARM_UP_TRIPS));
            }
        }
        // The first code knows only short runs. Later code has seen the paths that long runs take.
        for (int compilation = 1; compilation <= COMPILATIONS; compilation++) {
            Events.arm(() -> {});
            long interpreted = -executions(reference);
            Observation expected = reference.call(input(TRIPS));
            interpreted += executions(reference);

            InstalledCode code = Tern.install(copy.resolved(), bci).code();
            Events.arm(code::invalidate);
            long before = executions(copy);
            copy.call(input(TRIPS)).assertSameAs(expected, input(TRIPS), "in compilation " + compilation);
            if (compilation == COMPILATIONS) {
                assertThat(executions(copy) - before)
                        .as("branches and calls that the interpreter ran")
                        .isLessThan(interpreted - TRIPS / 4);
            }
            code.invalidate();
        }
    }

    private static Input input(int trips) {
        return () -> new Object[] {trips, Fields.chain(2)};
    }

    private static long executions(Copy copy) {
        ProfilingInfo profile = copy.resolved().getProfilingInfo();
        return IntStream.range(0, profile.getCodeSize())
                .mapToLong(bci -> Math.max(0, profile.getExecutionCount(bci)))
                .sum();
    }

    private static Set<Integer> loopHeaders(Subject subject) {
        CodeAttribute code = (CodeAttribute) subject.code();
        Set<Integer> headers = new TreeSet<>();
        int bci = 0;
        for (CodeElement element : code) {
            if (element instanceof BranchInstruction branch && code.labelToBci(branch.target()) <= bci) {
                headers.add(code.labelToBci(branch.target()));
            }
            bci += element instanceof Instruction instruction ? instruction.sizeInBytes() : 0;
        }
        assertThat(headers).as("loops of %s", subject.methodName()).isNotEmpty();
        return headers;
    }
}
