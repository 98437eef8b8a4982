package tern.differential;

import static org.objectweb.asm.Opcodes.*;
import static tern.differential.Generator.emit;

import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import tern.differential.fixtures.VarHandles;

/** Every access mode that a field or an array element supports, for every type. */
class VarHandlesTest {
    private static final String OBJECT = "java/lang/Object";

    @TestFactory
    Stream<DynamicTest> agreeWithTheInterpreter() {
        Stream<Subject> subjects = Stream.of(VarHandles.class.getFields()).flatMap(field -> {
            try {
                return subject(field.getName(), (VarHandle) field.get(null));
            } catch (IllegalAccessException e) {
                throw new LinkageError(field.toString(), e);
            }
        });
        return Differential.tests(subjects, method -> EdgeInputs.of(method, 60));
    }

    /** The subject takes a holder and two values, runs all modes in turn, and returns what each of them gave. */
    private static Stream<Subject> subject(String name, VarHandle handle) {
        List<AccessMode> modes = Stream.of(AccessMode.values())
                .filter(handle::isAccessModeSupported)
                .toList();
        Type value = Type.getType(handle.varType());
        Generator out = new Generator("VarHandles", V25);
        Type holder = Type.getType(handle.coordinateTypes().getFirst());
        out.subject(name, "(" + holder + value + value + ")[L" + OBJECT + ";", code -> {
            code.visitLdcInsn(modes.size());
            code.visitTypeInsn(ANEWARRAY, OBJECT);
            for (AccessMode mode : modes) {
                code.visitInsn(DUP);
                code.visitLdcInsn(modes.indexOf(mode));
                if (mode.methodName().startsWith("weak")) {
                    retryWeak(code, name, handle, mode);
                } else {
                    access(code, name, handle, mode, mode.ordinal() % 2);
                    box(code, handle.accessModeType(mode).returnType());
                }
                code.visitInsn(AASTORE);
            }
            code.visitInsn(ARETURN);
        });
        return Subject.allOf(out.toBytes());
    }

    /** A weak exchange may fail for no reason, so this sets the expected value, and repeats until it succeeds. */
    private static void retryWeak(MethodVisitor code, String name, VarHandle handle, AccessMode mode) {
        Label retry = new Label();
        access(code, name, handle, AccessMode.SET, 0);
        code.visitLabel(retry);
        access(code, name, handle, mode, 0);
        code.visitJumpInsn(IFEQ, retry);
        access(code, name, handle, AccessMode.GET, 0);
        box(code, handle.varType());
    }

    private static void access(MethodVisitor code, String name, VarHandle handle, AccessMode mode, int firstValue) {
        MethodType type = handle.accessModeType(mode);
        Type value = Type.getType(handle.varType());
        code.visitFieldInsn(GETSTATIC, Type.getInternalName(VarHandles.class), name, "Ljava/lang/invoke/VarHandle;");
        code.visitVarInsn(ALOAD, 0);
        int coordinates = handle.coordinateTypes().size();
        if (coordinates > 1) {
            code.visitInsn(ICONST_3);
        }
        for (int i = 0; i < type.parameterCount() - coordinates; i++) {
            code.visitVarInsn(value.getOpcode(ILOAD), 1 + (firstValue + i) % 2 * value.getSize());
        }
        code.visitMethodInsn(
                INVOKEVIRTUAL, "java/lang/invoke/VarHandle", mode.methodName(), type.toMethodDescriptorString(), false);
    }

    private static void box(MethodVisitor code, Class<?> type) {
        if (type == void.class) {
            emit(code, ACONST_NULL);
        } else if (type.isPrimitive()) {
            Type box = Type.getType(MethodType.methodType(type).wrap().returnType());
            String descriptor = Type.getMethodDescriptor(box, Type.getType(type));
            code.visitMethodInsn(INVOKESTATIC, box.getInternalName(), "valueOf", descriptor, false);
        }
    }
}
