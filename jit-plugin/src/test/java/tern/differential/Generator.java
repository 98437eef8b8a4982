package tern.differential;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes a class of static subjects with ASM. */
final class Generator {
    final String name;
    final ClassWriter writer;

    Generator(String simpleName, int version) {
        name = Subject.PACKAGE.replace('.', '/') + simpleName;
        writer = new ClassWriter(version > Opcodes.V1_5 ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
        writer.visit(version, ACC_PUBLIC, name, null, "java/lang/Object", null);
    }

    void subject(String methodName, String descriptor, Consumer<MethodVisitor> body) {
        method(ACC_PUBLIC | ACC_STATIC, methodName, descriptor, body);
    }

    void helper(String methodName, String descriptor, Consumer<MethodVisitor> body) {
        method(ACC_STATIC, methodName, descriptor, body);
    }

    static void emit(MethodVisitor code, int... opcodes) {
        for (int opcode : opcodes) {
            code.visitInsn(opcode);
        }
    }

    byte[] toBytes() {
        writer.visitEnd();
        return writer.toByteArray();
    }

    private void method(int access, String methodName, String descriptor, Consumer<MethodVisitor> body) {
        MethodVisitor code = writer.visitMethod(access, methodName, descriptor, null, null);
        code.visitCode();
        body.accept(code);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }
}
