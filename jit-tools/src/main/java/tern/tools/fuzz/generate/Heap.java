package tern.tools.fuzz.generate;

import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.bytecode.Boxes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;

/** Trees for the bytecodes that deal with objects and arrays. */
final class Heap implements Opcodes {
    static final String CELL = "tern/tools/fuzz/world/Cell";
    static final String WEIGHTED = "tern/tools/fuzz/world/Weighted";

    static final Field TRACE = new Field(Calls.WORLD, "trace", Type.LONG, true);
    static final Field ESCAPED = new Field(Calls.WORLD, "escaped", Type.OBJECT, true);
    static final Field NEXT = new Field(CELL, "next", Type.CELL, true);
    static final List<Field> FIELDS = List.of(
            new Field(CELL, "z", Type.BOOLEAN, true),
            new Field(CELL, "b", Type.BYTE, true),
            new Field(CELL, "c", Type.CHAR, true),
            new Field(CELL, "s", Type.SHORT, true),
            new Field(CELL, "i", Type.INT, true),
            new Field(CELL, "k", Type.INT, true),
            new Field(CELL, "fixed", Type.INT, false),
            new Field(CELL, "j", Type.LONG, true),
            new Field(CELL, "f", Type.FLOAT, true),
            new Field(CELL, "d", Type.DOUBLE, true),
            new Field(CELL, "volatileInt", Type.INT, true),
            new Field(CELL, "volatileLong", Type.LONG, true),
            new Field(CELL, "volatileAny", Type.OBJECT, true),
            new Field(CELL, "any", Type.OBJECT, true),
            NEXT,
            new Field(CELL, "ints", Type.INTS, true),
            new Field(Calls.WORLD, "counter", Type.INT, true),
            new Field(Calls.WORLD, "small", Type.SHORT, true),
            new Field(Calls.WORLD, "real", Type.DOUBLE, true),
            new Field(Calls.WORLD, "flag", Type.INT, true),
            new Field(Calls.WORLD, "TABLE", Type.INTS, false),
            new Field(Calls.WORLD, "SHELF", Type.OBJECTS, false),
            ESCAPED);

    /** A field of a cell, whose accesses take the cell as their first operand, or a static one. */
    record Field(String owner, String name, Type type, boolean isWritable) {
        boolean isStatic() {
            return !owner.equals(CELL);
        }

        Tree read(Tree... holder) {
            Tree value =
                    operation(text(), type.onStack(), code -> access(code, isStatic() ? GETSTATIC : GETFIELD), holder);
            return type == Type.CELL ? cast(Type.CELL, value) : value;
        }

        Tree write(Tree... holderAndValue) {
            return operation(
                    text() + " = #" + (holderAndValue.length - 1),
                    Type.VOID,
                    code -> access(code, isStatic() ? PUTSTATIC : PUTFIELD),
                    holderAndValue);
        }

        private String text() {
            return (isStatic() ? "World." : "#0.") + name;
        }

        private void access(MethodVisitor code, int opcode) {
            code.visitFieldInsn(opcode, owner, name, type == Type.CELL ? "L" + CELL + ";" : type.descriptor());
        }
    }

    private Heap() {}

    static Tree length(Tree array) {
        return Arithmetic.instruction("#0.length", Type.INT, ARRAYLENGTH, array);
    }

    static Tree load(Tree array, Tree index) {
        Type element = array.type().element();
        return Arithmetic.instruction("#0[#1]", element.onStack(), element.asm().getOpcode(IALOAD), array, index);
    }

    static Tree store(Tree array, Tree index, Tree value) {
        int opcode = array.type().element().asm().getOpcode(IASTORE);
        return Arithmetic.instruction("#0[#1] = #2", Type.VOID, opcode, array, index, value);
    }

    /** A store that yields the value, from under its operands on the stack. */
    static Tree storeAndKeep(Tree array, Tree index, Tree value) {
        org.objectweb.asm.Type element = array.type().element().asm();
        Consumer<MethodVisitor> store = code -> {
            code.visitInsn(element.getSize() == 2 ? DUP2_X2 : DUP_X2);
            code.visitInsn(element.getOpcode(IASTORE));
        };
        return operation("(#0[#1] = #2)", value.type(), store, array, index, value);
    }

    static Tree newCell(String name, Tree fixed) {
        Consumer<MethodVisitor> create = code -> {
            code.visitTypeInsn(NEW, name);
            code.visitInsn(DUP_X1);
            code.visitInsn(SWAP);
            code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "(I)V", false);
        };
        return operation("new " + Calls.simpleName(name) + "(#0)", Type.CELL, create, fixed);
    }

    static Tree newArray(Type type, Tree length) {
        Type element = type.element();
        Consumer<MethodVisitor> create = element.isReference()
                ? code -> code.visitTypeInsn(ANEWARRAY, element.asm().getInternalName())
                : code -> code.visitIntInsn(NEWARRAY, T_BOOLEAN + "ZCFDBSIJ".indexOf(element.descriptor()));
        return operation("new " + element.javaName() + "[#0]", type, create, length);
    }

    static Tree newMatrix(Type row, Tree rows, Tree columns) {
        return operation(
                "new " + row.element().javaName() + "[#0][#1]",
                Type.OBJECTS,
                code -> code.visitMultiANewArrayInsn("[" + row.descriptor(), 2),
                rows,
                columns);
    }

    static Tree copyOf(Tree array) {
        Type type = array.type();
        return cast(type, Calls.invoke(INVOKEVIRTUAL, type.descriptor(), "clone", "()Ljava/lang/Object;", array));
    }

    /** The same reference as a value of a wider type. */
    static Tree widen(Type type, Tree reference) {
        return operation("#0", type, code -> {}, reference);
    }

    static Tree cast(Type type, Tree reference) {
        return cast(type, type.asm().getInternalName(), reference);
    }

    static Tree cast(Type type, String name, Tree reference) {
        return operation(
                "((" + Calls.simpleName(name) + ") #0)", type, code -> code.visitTypeInsn(CHECKCAST, name), reference);
    }

    static Tree isInstance(String name, Tree reference) {
        Tree flag = operation(
                "(#0 instanceof " + Calls.simpleName(name) + ")",
                Type.INT,
                code -> code.visitTypeInsn(INSTANCEOF, name),
                reference);
        return Tree.compare(flag, Form.Relation.NE, Tree.literal(0));
    }

    static Tree box(Type type, Tree value) {
        return operation("box<" + type.javaName() + ">(#0)", Type.OBJECT, code -> Boxes.box(code, type), value);
    }

    static Tree unbox(Type type, Tree box) {
        return operation("unbox<" + type.javaName() + ">(#0)", type.onStack(), code -> Boxes.unbox(code, type), box);
    }

    /** The difference of two identity hashes of one object. The hashes themselves differ from run to run. */
    static Tree hashDrift(Tree object) {
        Consumer<MethodVisitor> hash = code -> code.visitMethodInsn(
                INVOKESTATIC, "java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", false);
        Consumer<MethodVisitor> drift = code -> {
            code.visitInsn(DUP);
            hash.accept(code);
            code.visitInsn(SWAP);
            hash.accept(code);
            code.visitInsn(ISUB);
        };
        return operation("hashDrift(#0)", Type.INT, drift, object);
    }

    static Tree raise(Class<? extends Throwable> exception) {
        String name = org.objectweb.asm.Type.getInternalName(exception);
        return operation("throw new " + exception.getSimpleName() + "()", Type.VOID, code -> {
            code.visitTypeInsn(NEW, name);
            code.visitInsn(DUP);
            code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
            code.visitInsn(ATHROW);
        });
    }

    /** Makes a value count in the comparison: a number goes into the trace, and a reference escapes. */
    static Tree show(Tree value) {
        if (value.type().isReference()) {
            return ESCAPED.write(value);
        }
        Tree bits = value.type().isFloating()
                ? Calls.call("java/lang/Double", "doubleToLongBits", "(D)J", Arithmetic.convert(Type.DOUBLE, value))
                : Arithmetic.convert(Type.LONG, value);
        Consumer<MethodVisitor> mix = code -> {
            TRACE.access(code, GETSTATIC);
            code.visitLdcInsn(1_000_003L);
            code.visitInsn(LMUL);
            code.visitInsn(LADD);
            TRACE.access(code, PUTSTATIC);
        };
        return operation("show(#0)", Type.VOID, mix, bits);
    }

    private static Tree operation(String text, Type type, Consumer<MethodVisitor> code, Tree... operands) {
        return Tree.of(new Form.Operation(text, code), type, operands);
    }
}
