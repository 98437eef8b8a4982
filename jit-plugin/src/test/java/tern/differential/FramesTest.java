package tern.differential;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tern.differential.subjects.Interruptions;
import tern.differential.subjects.Pressure;

/** Compiled frames survive deoptimization, collection and exceptions, with all that they inlined and locked. */
class FramesTest {
    @TestFactory
    Stream<DynamicTest> interrupted() {
        return Differential.tests(Subject.allOf(Interruptions.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> crowded() {
        return Differential.tests(Subject.allOf(Pressure.class), EdgeInputs::of);
    }
}
