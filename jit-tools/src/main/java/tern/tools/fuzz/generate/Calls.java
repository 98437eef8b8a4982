package tern.tools.fuzz.generate;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.world.Library;

/** Trees for calls, and the library methods that programs use. */
final class Calls implements Opcodes {
    static final String WORLD = "tern/tools/fuzz/world/World";

    /** None of these tells one NaN from another, which Java leaves open. */
    private static final List<Callee> NUMERIC = parse("""
            Math (I)I abs negateExact incrementExact decrementExact absExact
            Math (II)I min max min max addExact subtractExact multiplyExact floorDiv floorMod
            Math (J)J abs negateExact incrementExact
            Math (JJ)J min max min max addExact subtractExact multiplyExact multiplyHigh unsignedMultiplyHigh floorMod
            Math (J)I toIntExact
            Math (F)F abs signum
            Math (FF)F min max
            Math (FFF)F fma
            Math (F)I round
            Math (D)D abs sqrt floor ceil rint signum sin cos tan tanh exp log log10 cbrt
            Math (DD)D min max min max pow
            Math (DDD)D fma
            Math (D)J round
            Integer (I)I bitCount numberOfLeadingZeros numberOfTrailingZeros reverse reverseBytes signum highestOneBit
            Integer (II)I rotateLeft rotateRight compare compareUnsigned divideUnsigned remainderUnsigned
            Integer (I)J toUnsignedLong
            Long (J)I bitCount numberOfLeadingZeros numberOfTrailingZeros signum hashCode
            Long (J)J reverse reverseBytes lowestOneBit
            Long (JI)J rotateLeft rotateRight
            Long (JJ)I compare compareUnsigned
            Long (JJ)J divideUnsigned remainderUnsigned
            Short (S)S reverseBytes
            Character (C)C reverseBytes
            Float (F)I floatToIntBits
            Float (I)F intBitsToFloat
            Float (FF)I compare
            Float (F)Z isNaN isInfinite
            Double (D)J doubleToLongBits
            Double (J)D longBitsToDouble
            Double (DD)I compare
            Double (D)Z isNaN isFinite
            """);

    static final List<Callee> LIBRARY = Arrays.stream(Library.class.getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .sorted(Comparator.comparing(Method::getName))
            .map(method -> callee(
                    org.objectweb.asm.Type.getInternalName(Library.class),
                    method.getName(),
                    org.objectweb.asm.Type.getMethodDescriptor(method)))
            .toList();

    /** A static method that is not the program's own. */
    record Callee(String owner, String name, String descriptor, Type result, List<Type> parameters) {}

    private Calls() {}

    static List<Callee> numeric(Type result) {
        return NUMERIC.stream()
                .filter(method -> method.result.onStack() == result)
                .toList();
    }

    static Tree pause() {
        return call(WORLD, "pause", "()V");
    }

    static Tree math(String name, Tree... operands) {
        String type = operands[0].type().descriptor();
        return call("java/lang/Math", name, "(" + type.repeat(operands.length) + ")" + type, operands);
    }

    static Tree call(String owner, String name, String descriptor, Tree... arguments) {
        return invoke(INVOKESTATIC, owner, name, descriptor, arguments);
    }

    static Tree invoke(int opcode, String owner, String name, String descriptor, Tree... arguments) {
        boolean isStatic = opcode == INVOKESTATIC;
        String text = IntStream.range(isStatic ? 0 : 1, arguments.length)
                .mapToObj(index -> "#" + index)
                .collect(joining(", ", (isStatic ? simpleName(owner) : "#0") + "." + name + "(", ")"));
        Form form = new Form.Operation(
                text, code -> code.visitMethodInsn(opcode, owner, name, descriptor, opcode == INVOKEINTERFACE));
        return Tree.of(form, resultOf(descriptor).onStack(), arguments);
    }

    static String simpleName(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1);
    }

    private static Type resultOf(String descriptor) {
        return Type.of(descriptor.substring(descriptor.indexOf(')') + 1));
    }

    private static List<Callee> parse(String table) {
        return table.lines()
                .map(line -> List.of(line.split(" ")))
                .flatMap(words ->
                        words.stream().skip(2).map(name -> callee("java/lang/" + words.get(0), name, words.get(1))))
                .toList();
    }

    private static Callee callee(String owner, String name, String descriptor) {
        List<Type> parameters = Arrays.stream(org.objectweb.asm.Type.getArgumentTypes(descriptor))
                .map(type -> type.getInternalName().equals(Heap.CELL) ? Type.CELL : Type.of(type.getDescriptor()))
                .toList();
        return new Callee(owner, name, descriptor, resultOf(descriptor), parameters);
    }
}
