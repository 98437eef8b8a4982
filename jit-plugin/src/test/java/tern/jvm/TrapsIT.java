package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tern.jvm.traps.DivisionHoistedAboveZeroCheck;
import tern.jvm.traps.EliminatedLockLostOnDeopt;
import tern.jvm.traps.FloatSelectWithNaN;
import tern.jvm.traps.MaskedStoreTailOverrun;
import tern.jvm.traps.OverlappingArraysVectorized;
import tern.jvm.traps.RangeCheckOffsetOverflow;
import tern.jvm.traps.ShuffleIndexWrap;
import tern.jvm.traps.ThreadedStateMachineStaleValue;

/** Runs the programs that catch classic miscompilations, spread over the VM's modes. */
class TrapsIT {
    static final List<Class<?>> TRAPS = List.of(
            DivisionHoistedAboveZeroCheck.class,
            EliminatedLockLostOnDeopt.class,
            FloatSelectWithNaN.class,
            MaskedStoreTailOverrun.class,
            OverlappingArraysVectorized.class,
            RangeCheckOffsetOverflow.class,
            ShuffleIndexWrap.class,
            ThreadedStateMachineStaleValue.class);

    @TempDir
    Path scratch;

    static Stream<Arguments> traps() {
        return IntStream.range(0, TRAPS.size()).mapToObj(i -> Arguments.of(TRAPS.get(i), i));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("traps")
    void eachTestMethodIsRightOnItsOwn(Class<?> trap, int number) throws Exception {
        String[] tests = testMethods(trap);
        Run run = launch(number)
                .compileCommand("dontinline", trap, "test*")
                .program(trap)
                .run();

        assertThat(tests).isNotEmpty();
        run.printed(expected(trap)).compiled(trap, tests);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("traps")
    void testMethodsAreRightWhereTheyMayBeInlined(Class<?> trap, int number) throws Exception {
        Run run = launch(number + TRAPS.size()).program(trap).run();

        run.printed(expected(trap)).compiled(trap);
        assertThat(run.stats().methods()).anyMatch(method -> method.startsWith(trap.getName() + "::test"));
    }

    private Launch launch(int number) {
        return Launch.strict(scratch, VmMode.number(number).options()).with("--add-modules=jdk.incubator.vector");
    }

    /** Read from the class file, since reflection would need the Vector API in this JVM too. */
    static String[] testMethods(Class<?> trap) throws IOException {
        try (InputStream in = trap.getResourceAsStream(trap.getSimpleName() + ".class")) {
            return ClassFile.of().parse(in.readAllBytes()).methods().stream()
                    .map(method -> method.methodName().stringValue())
                    .filter(name -> name.startsWith("test"))
                    .toArray(String[]::new);
        }
    }

    static String[] expected(Class<?> trap) throws IOException {
        try (InputStream in = trap.getResourceAsStream(trap.getSimpleName() + ".expected")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toArray(String[]::new);
        }
    }
}
