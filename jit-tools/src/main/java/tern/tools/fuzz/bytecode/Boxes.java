package tern.tools.fuzz.bytecode;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Type;

/** Boxing and unboxing, as javac writes them. */
public final class Boxes {
    private Boxes() {}

    public static void box(MethodVisitor code, Type type) {
        String descriptor = "(" + type.descriptor() + ")L" + classOf(type) + ";";
        code.visitMethodInsn(Opcodes.INVOKESTATIC, classOf(type), "valueOf", descriptor, false);
    }

    public static void unbox(MethodVisitor code, Type type) {
        code.visitTypeInsn(Opcodes.CHECKCAST, classOf(type));
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL, classOf(type), type.javaName() + "Value", "()" + type.descriptor(), false);
    }

    public static String classOf(Type type) {
        String name = type.javaName();
        return "java/lang/"
                + switch (type) {
                    case INT -> "Integer";
                    case CHAR -> "Character";
                    default -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
                };
    }
}
