package tern.differential;

import static org.objectweb.asm.Opcodes.*;
import static tern.differential.Generator.emit;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Subjects in valid bytecode that javac writes seldom or never. */
final class RareBytecodes {
    private static final int GOTO_W = 200;
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String FIELDS = "tern/differential/fixtures/Fields";

    private final Generator out = new Generator("Rare", V25);

    private RareBytecodes() {}

    static Stream<Subject> subjects() {
        RareBytecodes rare = new RareBytecodes();
        rare.stackShuffles();
        rare.locals();
        rare.smallConstants();
        rare.jumps();
        rare.irreducibleLoop();
        rare.overlappingLocks();
        rare.poolConstants();
        List.of("Z", "B", "C", "S").forEach(rare::narrowing);
        return Subject.allOf(rare.out.toBytes());
    }

    /** Every form of every shuffle, as the operand types before and after it. */
    private void stackShuffles() {
        shuffle("nop", NOP, "I", "I");
        shuffle("swap", SWAP, "IF", "FI");
        shuffle("pop", POP, "II", "I");
        shuffle("pop2", POP2, "III", "I");
        shuffle("pop2", POP2, "IJ", "I");
        shuffle("dup", DUP, "I", "II");
        shuffle("dup_x1", DUP_X1, "FI", "IFI");
        shuffle("dup_x2", DUP_X2, "III", "IIII");
        shuffle("dup_x2", DUP_X2, "JI", "IJI");
        shuffle("dup2", DUP2, "II", "IIII");
        shuffle("dup2", DUP2, "D", "DD");
        shuffle("dup2_x1", DUP2_X1, "III", "IIIII");
        shuffle("dup2_x1", DUP2_X1, "IJ", "JIJ");
        shuffle("dup2_x2", DUP2_X2, "IIII", "IIIIII");
        shuffle("dup2_x2", DUP2_X2, "IIJ", "JIIJ");
        shuffle("dup2_x2", DUP2_X2, "DII", "IIDII");
        shuffle("dup2_x2", DUP2_X2, "DJ", "JDJ");
    }

    private void shuffle(String name, int opcode, String before, String after) {
        String gather = "gather" + name + before;
        out.helper(gather, "(" + after + ")Ljava/lang/String;", code -> {
            loadAll(code, after);
            Handle concat = new Handle(
                    H_INVOKESTATIC,
                    "java/lang/invoke/StringConcatFactory",
                    "makeConcatWithConstants",
                    "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
                            + "Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
                    false);
            code.visitInvokeDynamicInsn(
                    "concat", "(" + after + ")Ljava/lang/String;", concat, "\1 ".repeat(after.length()));
            code.visitInsn(ARETURN);
        });
        out.subject(name + "_" + before, "(" + before + ")Ljava/lang/String;", code -> {
            loadAll(code, before);
            code.visitInsn(opcode);
            code.visitMethodInsn(INVOKESTATIC, out.name, gather, "(" + after + ")Ljava/lang/String;", false);
            code.visitInsn(ARETURN);
        });
    }

    private static void loadAll(MethodVisitor code, String descriptors) {
        int slot = 0;
        for (Type type : Type.getArgumentTypes("(" + descriptors + ")V")) {
            code.visitVarInsn(type.getOpcode(ILOAD), slot);
            slot += type.getSize();
        }
    }

    /** Passes a value through the short, plain and wide forms of loads and stores, and through overlapping slots. */
    private void locals() {
        for (String descriptor : List.of("I", "J", "F", "D", OBJECT)) {
            Type type = Type.getType(descriptor);
            out.subject("locals" + descriptor.charAt(0), "(" + type + ")" + type, code -> {
                code.visitVarInsn(type.getOpcode(ILOAD), 0);
                for (int slot : new int[] {1, 2, 3, 4, 300, 255, 0}) {
                    code.visitVarInsn(type.getOpcode(ISTORE), slot);
                    if (descriptor.equals("I")) {
                        code.visitIincInsn(slot, slot == 4 ? Short.MIN_VALUE : -slot - 1);
                    }
                    code.visitVarInsn(type.getOpcode(ILOAD), slot);
                }
                code.visitInsn(type.getOpcode(IRETURN));
            });
        }
    }

    private void smallConstants() {
        out.subject("smallConstants", "(D)D", code -> {
            code.visitVarInsn(DLOAD, 0);
            for (int opcode = ICONST_M1; opcode <= DCONST_1; opcode++) {
                int widening = opcode <= ICONST_5 ? I2D : opcode <= LCONST_1 ? L2D : opcode <= FCONST_2 ? F2D : NOP;
                emit(code, DUP2, DADD, opcode, widening, DADD);
            }
            code.visitInsn(DRETURN);
        });
    }

    private void jumps() {
        // A loop with an operand that stays on the stack, closed by a wide jump.
        out.subject("goto_w", "(B)I", code -> {
            Label head = new Label();
            Label exit = new Label();
            code.visitInsn(ICONST_1);
            code.visitLabel(head);
            code.visitVarInsn(ILOAD, 0);
            code.visitJumpInsn(IFLE, exit);
            emit(code, ICONST_3, IMUL);
            code.visitIincInsn(0, -1);
            code.visitJumpInsn(GOTO_W, head);
            code.visitLabel(exit);
            code.visitInsn(IRETURN);
        });
        // The handler is also reached by falling into it, and covers itself.
        out.subject("handlerInNormalFlow", "(I)" + OBJECT, code -> {
            Label start = new Label();
            Label handler = new Label();
            Label end = new Label();
            code.visitTryCatchBlock(start, end, handler, "java/lang/ArithmeticException");
            code.visitLabel(start);
            code.visitInsn(ICONST_1);
            code.visitVarInsn(ILOAD, 0);
            emit(code, IDIV, POP, ACONST_NULL);
            code.visitLabel(handler);
            code.visitInsn(NOP);
            code.visitLabel(end);
            code.visitInsn(ARETURN);
        });
    }

    /** Two blocks that jump to each other, and either can be entered first. */
    private void irreducibleLoop() {
        out.subject("irreducible", "(BZI)I", code -> {
            List<Label> blocks = List.of(new Label(), new Label());
            Label exit = new Label();
            code.visitVarInsn(ILOAD, 1);
            code.visitJumpInsn(IFEQ, blocks.getLast());
            for (int i = 0; i < blocks.size(); i++) {
                code.visitLabel(blocks.get(i));
                code.visitVarInsn(ILOAD, 2);
                code.visitVarInsn(ILOAD, 0);
                emit(code, i == 0 ? IXOR : IADD, ICONST_5, IMUL);
                code.visitVarInsn(ISTORE, 2);
                code.visitIincInsn(0, -1);
                code.visitVarInsn(ILOAD, 0);
                code.visitJumpInsn(IFLE, exit);
                code.visitJumpInsn(GOTO, blocks.get(1 - i));
            }
            code.visitLabel(exit);
            code.visitVarInsn(ILOAD, 2);
            code.visitInsn(IRETURN);
        });
    }

    /** As many exits as entries, but the first lock is released first. */
    private void overlappingLocks() {
        out.subject("overlappingLocks", "(L" + FIELDS + ";L" + FIELDS + ";)V", code -> {
            for (int opcode : new int[] {MONITORENTER, MONITOREXIT}) {
                for (int slot = 0; slot < 2; slot++) {
                    code.visitVarInsn(ALOAD, slot);
                    code.visitInsn(opcode);
                }
            }
            code.visitInsn(RETURN);
        });
    }

    private void poolConstants() {
        for (int i = 0; i < 256; i++) {
            out.writer.newConst(i); // From here on, constants need ldc_w.
        }
        Handle reverse = new Handle(H_INVOKESTATIC, "java/lang/Long", "reverse", "(J)J", false);
        Handle parse = new Handle(H_INVOKESTATIC, "java/lang/Integer", "parseInt", "(Ljava/lang/String;)I", false);
        Handle valueOf = new Handle(H_INVOKESTATIC, "java/lang/String", "valueOf", "(I)Ljava/lang/String;", false);
        constant("dynamicInt", "I", computed("I", parse, "-42"));
        constant("dynamicLong", "J", computed("J", reverse, 3L));
        constant("dynamicString", OBJECT, computed("Ljava/lang/String;", valueOf, computed("I", parse, "7")));
        constant("dynamicNull", OBJECT, new ConstantDynamic("none", OBJECT, bootstrap("nullConstant", "")));
        out.subject("dynamicFailure", "()I", code -> {
            Label start = new Label();
            Label handler = new Label();
            code.visitTryCatchBlock(start, handler, handler, "java/lang/BootstrapMethodError");
            code.visitLabel(start);
            code.visitLdcInsn(computed("I", parse, "no number"));
            code.visitInsn(IRETURN);
            code.visitLabel(handler);
            emit(code, ICONST_M1, IRETURN);
        });
        out.subject("methodType", "()I", code -> {
            code.visitLdcInsn(Type.getMethodType("(IJ)V"));
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/invoke/MethodType", "parameterCount", "()I", false);
            code.visitInsn(IRETURN);
        });
        out.subject("methodHandle", "(J)J", code -> {
            code.visitLdcInsn(reverse);
            code.visitVarInsn(LLOAD, 0);
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invokeExact", "(J)J", false);
            code.visitInsn(LRETURN);
        });
    }

    private void constant(String name, String descriptor, Object value) {
        out.subject(name, "()" + descriptor, code -> {
            code.visitLdcInsn(value);
            code.visitInsn(Type.getType(descriptor).getOpcode(IRETURN));
        });
    }

    private static ConstantDynamic computed(String descriptor, Handle function, Object argument) {
        Handle invoke = bootstrap("invoke", "Ljava/lang/invoke/MethodHandle;[" + OBJECT);
        return new ConstantDynamic("value", descriptor, invoke, function, argument);
    }

    private static Handle bootstrap(String name, String parameters) {
        String common = "Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;";
        String descriptor = "(" + common + parameters + ")" + OBJECT;
        return new Handle(H_INVOKESTATIC, "java/lang/invoke/ConstantBootstraps", name, descriptor, false);
    }

    /** The JVM itself narrows an int that is returned or stored as a smaller type. Each subject reads it back. */
    private void narrowing(String type) {
        String field = type.toLowerCase(Locale.ROOT);
        out.writer.visitField(ACC_STATIC, field, type, null, null);
        out.helper("narrow" + type, "(I)" + type, code -> {
            code.visitVarInsn(ILOAD, 0);
            code.visitInsn(IRETURN);
        });
        out.subject("return" + type, "(I)" + type, code -> {
            code.visitVarInsn(ILOAD, 0);
            code.visitInsn(IRETURN);
        });
        for (String callee : List.of("narrow", "return")) {
            out.subject("call_" + callee + type, "(I)I", code -> {
                code.visitVarInsn(ILOAD, 0);
                code.visitMethodInsn(INVOKESTATIC, out.name, callee + type, "(I)" + type, false);
                code.visitInsn(IRETURN);
            });
        }
        out.subject("putstatic" + type, "(I)I", code -> {
            code.visitVarInsn(ILOAD, 0);
            code.visitFieldInsn(PUTSTATIC, out.name, field, type);
            code.visitFieldInsn(GETSTATIC, out.name, field, type);
            code.visitInsn(IRETURN);
        });
        out.subject("putfield" + type, "(L" + FIELDS + ";I)I", code -> {
            loadAll(code, OBJECT);
            code.visitInsn(DUP);
            code.visitVarInsn(ILOAD, 1);
            code.visitFieldInsn(PUTFIELD, FIELDS, field, type);
            code.visitFieldInsn(GETFIELD, FIELDS, field, type);
            code.visitInsn(IRETURN);
        });
        out.subject("arrayStore" + type, "([" + type + "I)I", code -> {
            loadAll(code, OBJECT);
            emit(code, ICONST_1, DUP2);
            code.visitVarInsn(ILOAD, 1);
            emit(code, Type.getType(type).getOpcode(IASTORE), Type.getType(type).getOpcode(IALOAD), IRETURN);
        });
    }
}
