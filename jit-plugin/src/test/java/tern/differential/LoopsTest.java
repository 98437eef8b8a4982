package tern.differential;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tern.differential.subjects.CountedLoops;
import tern.differential.subjects.IntegerLoops;
import tern.differential.subjects.MixedLoops;
import tern.differential.subjects.RearrangingLoops;

/** Counted, unrolled and vectorized loops keep every trip, store and exception of the plain loop. */
class LoopsTest {
    @TestFactory
    Stream<DynamicTest> counted() {
        return Differential.tests(Subject.allOf(CountedLoops.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> integerLanes() {
        return Differential.tests(Subject.allOf(IntegerLoops.class), LoopInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> mixedLanes() {
        return Differential.tests(Subject.allOf(MixedLoops.class), LoopInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> rearrangedLanes() {
        return Differential.tests(Subject.allOf(RearrangingLoops.class), LoopInputs::of);
    }
}
