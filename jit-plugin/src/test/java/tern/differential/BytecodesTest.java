package tern.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tern.differential.subjects.Allocation;
import tern.differential.subjects.Calls;
import tern.differential.subjects.ControlFlow;
import tern.differential.subjects.Heap;
import tern.differential.subjects.Linking;
import tern.differential.subjects.Locks;
import tern.differential.subjects.TypeChecks;

/** Every bytecode does in Tern's code what it does in the interpreter. */
class BytecodesTest {
    private static final Set<Opcode> SUBROUTINES = EnumSet.of(Opcode.JSR, Opcode.JSR_W, Opcode.RET, Opcode.RET_W);

    @TestFactory
    Stream<DynamicTest> agreeWithTheInterpreter() {
        return Differential.tests(subjects(), EdgeInputs::of);
    }

    @Test
    void theSubjectsHoldEveryOpcode() {
        assertThat(opcodesOf(subjects())).containsAll(EnumSet.complementOf(EnumSet.copyOf(SUBROUTINES)));
        assertThat(opcodesOf(DeclinedTest.subjects())).containsAll(SUBROUTINES);
    }

    private static Stream<Subject> subjects() {
        Stream<Subject> written = Subject.allOf(
                Heap.class,
                ControlFlow.class,
                Calls.class,
                TypeChecks.class,
                Allocation.class,
                Linking.class,
                Locks.class);
        return Stream.of(Operators.subjects(), RareBytecodes.subjects(), written)
                .flatMap(subjects -> subjects);
    }

    private static Set<Opcode> opcodesOf(Stream<Subject> subjects) {
        Set<Opcode> opcodes = EnumSet.noneOf(Opcode.class);
        subjects.flatMap(subject -> subject.code().elementStream())
                .filter(Instruction.class::isInstance)
                .forEach(instruction -> opcodes.add(((Instruction) instruction).opcode()));
        return opcodes;
    }
}
