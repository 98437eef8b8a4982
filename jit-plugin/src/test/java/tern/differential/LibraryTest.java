package tern.differential;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tern.differential.subjects.Handles;
import tern.differential.subjects.Numbers;
import tern.differential.subjects.ObjectIntrinsics;
import tern.differential.subjects.RawMemory;
import tern.differential.subjects.TextAndArrays;

/** Intrinsics and handles do what the library's own code does in the interpreter. */
class LibraryTest {
    @TestFactory
    Stream<DynamicTest> numbers() {
        return Differential.tests(Subject.allOf(Numbers.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> objects() {
        return Differential.tests(Subject.allOf(ObjectIntrinsics.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> textAndArrays() {
        return Differential.tests(Subject.allOf(TextAndArrays.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> methodHandles() {
        return Differential.tests(Subject.allOf(Handles.class), EdgeInputs::of);
    }

    @TestFactory
    Stream<DynamicTest> rawMemory() {
        return Differential.tests(Subject.allOf(RawMemory.class), EdgeInputs::of);
    }
}
