package tern.differential;

import static org.objectweb.asm.Opcodes.*;
import static tern.differential.Generator.emit;

import java.lang.classfile.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Subjects for every arithmetic, converting and comparing bytecode: alone, and with constants on either side. */
final class Operators {
    private static final List<Type> NUMBERS = List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);
    private static final List<Integer> SHIFTS = List.of(ISHL, ISHR, IUSHR);

    private final List<byte[]> classes = new ArrayList<>();

    private Operators() {}

    static Stream<Subject> subjects() {
        Operators operators = new Operators();
        NUMBERS.forEach(operators::arithmetic);
        NUMBERS.forEach(operators::comparisons);
        operators.conversions();
        return operators.classes.stream().flatMap(Subject::allOf);
    }

    private void arithmetic(Type type) {
        List<Integer> operations = new ArrayList<>(List.of(IADD, ISUB, IMUL, IDIV, IREM));
        if (isInteger(type)) {
            operations.addAll(List.of(IAND, IOR, IXOR));
            operations.addAll(SHIFTS);
        }
        for (int operation : operations) {
            int opcode = type.getOpcode(operation);
            Type right = SHIFTS.contains(operation) ? Type.INT_TYPE : type;
            binary(nameOf(opcode), type, right, type, code -> code.visitInsn(opcode));
        }
        unary(type.getOpcode(INEG), type, type);
    }

    private void comparisons(Type type) {
        List<Integer> threeWays = type.equals(Type.INT_TYPE)
                ? List.of()
                : isInteger(type)
                        ? List.of(LCMP)
                        : type.equals(Type.FLOAT_TYPE) ? List.of(FCMPL, FCMPG) : List.of(DCMPL, DCMPG);
        for (int threeWay : threeWays) {
            binary(nameOf(threeWay), type, type, Type.INT_TYPE, code -> code.visitInsn(threeWay));
        }
        for (int relation = 0; relation <= IFLE - IFEQ; relation++) {
            int withZero = IFEQ + relation;
            int withOther = IF_ICMPEQ + relation;
            if (threeWays.isEmpty()) {
                binary(nameOf(withOther), type, type, type, code -> branch(code, withOther));
                add(nameOf(withZero), "(I)I", code -> {
                    code.visitVarInsn(ILOAD, 0);
                    branch(code, withZero);
                    code.visitInsn(IRETURN);
                });
            }
            for (int threeWay : threeWays) {
                onVariables(nameOf(threeWay) + "_" + nameOf(withZero), type, type, Type.INT_TYPE, code -> {
                    code.visitInsn(threeWay);
                    branch(code, withZero);
                });
            }
        }
    }

    private void conversions() {
        int opcode = I2L;
        for (Type from : NUMBERS) {
            for (Type to : NUMBERS) {
                if (!from.equals(to)) {
                    unary(opcode++, from, to);
                }
            }
        }
        List.of(I2B, I2C, I2S).forEach(narrowing -> unary(narrowing, Type.INT_TYPE, Type.INT_TYPE));
    }

    private static void branch(MethodVisitor code, int opcode) {
        Label taken = new Label();
        Label end = new Label();
        code.visitJumpInsn(opcode, taken);
        code.visitIntInsn(BIPUSH, -5);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(taken);
        code.visitIntInsn(SIPUSH, 300);
        code.visitLabel(end);
    }

    private void unary(int opcode, Type from, Type to) {
        add(nameOf(opcode), Type.getMethodDescriptor(to, from), code -> {
            code.visitVarInsn(from.getOpcode(ILOAD), 0);
            emit(code, opcode, to.getOpcode(IRETURN));
        });
    }

    private void binary(String name, Type left, Type right, Type result, Consumer<MethodVisitor> operation) {
        onVariables(name, left, right, result, operation);
        boolean divides = isInteger(left) && (name.endsWith("div") || name.endsWith("rem"));
        List<Object> divisors = constants(right).stream()
                .filter(constant -> !divides || ((Number) constant).longValue() != 0)
                .toList();
        onConstants(name + "ByConstants", left, divisors, false, result, operation);
        onConstants(name + "OfConstants", right, constants(left), true, result, operation);
        if (divides) {
            onConstants(name + "ByZero", left, List.of(box(right, 0)), false, result, operation);
        }
    }

    private void onVariables(String name, Type left, Type right, Type result, Consumer<MethodVisitor> operation) {
        add(name, Type.getMethodDescriptor(result, left, right), code -> {
            code.visitVarInsn(left.getOpcode(ILOAD), 0);
            code.visitVarInsn(right.getOpcode(ILOAD), left.getSize());
            operation.accept(code);
            code.visitInsn(result.getOpcode(IRETURN));
        });
    }

    /** The subject returns an array with a result for each constant. */
    private void onConstants(
            String name,
            Type variable,
            List<Object> constants,
            boolean constantFirst,
            Type result,
            Consumer<MethodVisitor> operation) {
        add(name, "(" + variable + ")[" + result, code -> {
            code.visitLdcInsn(constants.size());
            code.visitIntInsn(
                    NEWARRAY, List.of(T_INT, T_LONG, T_FLOAT, T_DOUBLE).get(NUMBERS.indexOf(result)));
            for (int i = 0; i < constants.size(); i++) {
                code.visitInsn(DUP);
                code.visitLdcInsn(i);
                if (constantFirst) {
                    code.visitLdcInsn(constants.get(i));
                }
                code.visitVarInsn(variable.getOpcode(ILOAD), 0);
                if (!constantFirst) {
                    code.visitLdcInsn(constants.get(i));
                }
                operation.accept(code);
                code.visitInsn(result.getOpcode(IASTORE));
            }
            code.visitInsn(ARETURN);
        });
    }

    private static List<Object> constants(Type type) {
        if (!isInteger(type)) {
            return EdgeValues.of(type.equals(Type.FLOAT_TYPE) ? float.class : double.class).stream()
                    .map(maker -> maker.get())
                    .toList();
        }
        LongStream aroundPowers = LongStream.of(4, 5, 6, 7, 8, 16, 30, 31, 32, 62, 63)
                .flatMap(shift -> LongStream.rangeClosed(-1, 1).map(offset -> (1L << shift) + offset));
        LongStream others = LongStream.concat(LongStream.rangeClosed(0, 12), LongStream.of(100, 641, 1_000_000_007));
        return LongStream.concat(aroundPowers, others)
                .flatMap(value -> LongStream.of(value, -value))
                .mapToObj(value -> box(type, value))
                .distinct()
                .toList();
    }

    private static Object box(Type type, long value) {
        return type.equals(Type.INT_TYPE) ? (Object) (int) value : (Object) value;
    }

    private static boolean isInteger(Type type) {
        return type.equals(Type.INT_TYPE) || type.equals(Type.LONG_TYPE);
    }

    private static String nameOf(int opcode) {
        return Stream.of(Opcode.values())
                .filter(candidate -> candidate.bytecode() == opcode)
                .findFirst()
                .orElseThrow()
                .name()
                .toLowerCase(Locale.ROOT);
    }

    /** A class for each subject, since every test loads its class anew. */
    private void add(String name, String descriptor, Consumer<MethodVisitor> body) {
        Generator generator = new Generator("Operators", V25);
        generator.subject(name, descriptor, body);
        classes.add(generator.toBytes());
    }
}
