package tern.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.*;
import static tern.differential.Generator.emit;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import tern.compiler.Outcome;
import tern.compiler.Request;

/** Subroutines and unbalanced monitors are declined for good, and are no internal error. */
class DeclinedTest {
    private static final int JSR_W = 201;
    private static final String TWO_OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;)V";

    @TestFactory
    Stream<DynamicTest> areDeclined() {
        return subjects()
                .flatMap(subject -> subject.test("declined", () -> {
                    Outcome outcome = Tern.compile(Copy.compilable(subject).resolved(), Request.METHOD_ENTRY);
                    assertThat(outcome).isInstanceOfSatisfying(Outcome.Declined.class, declined -> {
                        assertThat(declined.retry()).isFalse();
                        assertThat(declined.reason()).containsPattern("jsr|subroutine|monitor|lock");
                    });
                }));
    }

    static Stream<Subject> subjects() {
        Generator out = new Generator("Declined", V1_5);
        out.subject("jsr", "()V", code -> subroutine(code, JSR, 0));
        out.subject("jsr_w", "()V", code -> subroutine(code, JSR_W, 300));
        out.subject("enterOnly", TWO_OBJECTS, code -> {
            monitor(code, MONITORENTER, 0);
            emit(code, RETURN);
        });
        out.subject("exitOnly", TWO_OBJECTS, code -> {
            monitor(code, MONITOREXIT, 0);
            emit(code, RETURN);
        });
        out.subject("enterOnOnePath", TWO_OBJECTS, code -> {
            Label merge = new Label();
            code.visitVarInsn(ALOAD, 1);
            code.visitJumpInsn(IFNULL, merge);
            monitor(code, MONITORENTER, 0);
            code.visitLabel(merge);
            monitor(code, MONITOREXIT, 0);
            emit(code, RETURN);
        });
        return Subject.allOf(out.toBytes());
    }

    private static void subroutine(MethodVisitor code, int jump, int slot) {
        Label body = new Label();
        code.visitJumpInsn(jump, body);
        emit(code, RETURN);
        code.visitLabel(body);
        code.visitVarInsn(ASTORE, slot);
        code.visitVarInsn(RET, slot);
    }

    private static void monitor(MethodVisitor code, int opcode, int slot) {
        code.visitVarInsn(ALOAD, slot);
        emit(code, opcode);
    }
}
