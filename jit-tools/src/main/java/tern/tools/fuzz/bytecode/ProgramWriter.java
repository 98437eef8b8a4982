package tern.tools.fuzz.bytecode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Routine;
import tern.tools.fuzz.program.Type;

/** The class files of a program. They are of a version that the VM verifies without stack map frames. */
public final class ProgramWriter implements Opcodes {
    private static final String OBJECT = "java/lang/Object";
    private static final String WORLD = "tern/tools/fuzz/world/";
    private static final String MAKE = "(I)Ljava/lang/Object;";

    private final Program program;
    private final boolean burnsFuel;
    private final Map<String, byte[]> classFiles = new HashMap<>();
    private List<BackEdge> mainLoops = List.of();

    public ProgramWriter(Program program, boolean burnsFuel) {
        this.program = program;
        this.burnsFuel = burnsFuel;
        finish(Program.MAIN_CLASS, start(Program.MAIN_CLASS, OBJECT));
        Program.CLASSES.forEach(this::cellClass);
        entryClass();
    }

    /** By internal name. */
    public Map<String, byte[]> classFiles() {
        return classFiles;
    }

    public List<BackEdge> mainLoops() {
        return mainLoops;
    }

    private static ClassWriter start(String name, String parent, String... interfaces) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_5, ACC_PUBLIC | ACC_SUPER, name, null, parent, interfaces);
        writer.visitSource("Fuzzed", null);
        return writer;
    }

    private void finish(String name, ClassWriter writer) {
        for (Routine routine : program.routines()) {
            if (routine.owner().equals(name)) {
                int access = ACC_PUBLIC
                        | (routine.isStatic() ? ACC_STATIC : 0)
                        | (routine.isSynchronized() ? ACC_SYNCHRONIZED : 0);
                MethodVisitor code = writer.visitMethod(access, routine.name(), routine.descriptor(), null, null);
                List<BackEdge> loops = new RoutineWriter(code, burnsFuel).write(routine);
                if (routine == program.main()) {
                    mainLoops = loops;
                }
            }
        }
        classFiles.put(name, writer.toByteArray());
    }

    private void cellClass(Program.CellClass cell) {
        ClassWriter writer = cell.isWeighted()
                ? start(cell.name(), cell.parent(), WORLD + "Weighted")
                : start(cell.name(), cell.parent());
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", "(I)V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitVarInsn(ILOAD, 1);
        code.visitMethodInsn(INVOKESPECIAL, cell.parent(), "<init>", "(I)V", false);
        end(code, RETURN);
        finish(cell.name(), writer);
    }

    private void entryClass() {
        ClassWriter writer = start(Program.ENTRY_CLASS, OBJECT, WORLD + "Entry");
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        end(code, RETURN);

        code = writer.visitMethod(ACC_PUBLIC, "create", "(I)L" + WORLD + "Cell;", null, null);
        code.visitVarInsn(ILOAD, 1);
        code.visitMethodInsn(INVOKESTATIC, Program.ENTRY_CLASS, "make", MAKE, false);
        code.visitTypeInsn(CHECKCAST, WORLD + "Cell");
        end(code, ARETURN);

        factory(writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "make", MAKE, null, null));
        enter(writer.visitMethod(ACC_PUBLIC, "enter", "([Ljava/lang/Object;)Ljava/lang/Object;", null, null));
        finish(Program.ENTRY_CLASS, writer);
    }

    /** It returns {@code Object}, so that the verifier loads none of the classes. */
    private static void factory(MethodVisitor code) {
        Label[] kinds =
                Stream.generate(Label::new).limit(Program.CLASSES.size()).toArray(Label[]::new);
        code.visitVarInsn(ILOAD, 0);
        code.visitTableSwitchInsn(0, kinds.length - 1, kinds[0], kinds);
        for (int kind = 0; kind < kinds.length; kind++) {
            String name = Program.CLASSES.get(kind).name();
            code.visitLabel(kinds[kind]);
            code.visitTypeInsn(NEW, name);
            code.visitInsn(DUP);
            code.visitVarInsn(ILOAD, 0);
            code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "(I)V", false);
            code.visitInsn(ARETURN);
        }
        code.visitMaxs(0, 0);
    }

    private void enter(MethodVisitor code) {
        Routine main = program.main();
        for (int index = 0; index < main.parameters().size(); index++) {
            Type type = main.parameters().get(index).type();
            code.visitVarInsn(ALOAD, 1);
            code.visitIntInsn(BIPUSH, index);
            code.visitInsn(AALOAD);
            if (type.isReference()) {
                code.visitTypeInsn(CHECKCAST, type.asm().getInternalName());
            } else {
                Boxes.unbox(code, type);
            }
        }
        code.visitMethodInsn(INVOKESTATIC, main.owner(), main.name(), main.descriptor(), false);
        if (!main.result().isReference()) {
            Boxes.box(code, main.result().onStack());
        }
        end(code, ARETURN);
    }

    private static void end(MethodVisitor code, int opcode) {
        code.visitInsn(opcode);
        code.visitMaxs(0, 0);
    }
}
