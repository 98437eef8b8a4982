package tern.tools.fuzz.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tern.tools.fuzz.program.Type;

/**
 * What one program dwells on. With few types, fields and kinds of statement, its parts interact far more often than if
 * each program drew from all of them.
 *
 * @param numbers the types of arithmetic; here and in the other lists, repeats are weights
 * @param objects how often a value is a reference, in percent
 * @param daring how often an operation may throw, in percent
 */
record Theme(
        List<Type> numbers,
        List<Type> arrays,
        List<Heap.Field> fields,
        List<Calls.Callee> library,
        List<Statements.Kind> statements,
        int objects,
        int daring) {

    static Theme draw(Dice dice) {
        List<Type> arrays = Stream.generate(() -> dice.percent(30) ? Type.INTS : dice.pick(Type.ARRAYS))
                .limit(dice.between(1, 2))
                .toList();
        List<Type> numbers =
                new ArrayList<>(List.of(Type.INT, dice.oneOf(Type.INT, Type.LONG), dice.pick(Type.NUMBERS)));
        arrays.stream()
                .map(array -> array.element().onStack())
                .filter(Type.NUMBERS::contains)
                .forEach(numbers::add);
        List<Heap.Field> fields = Stream.generate(() -> dice.pick(Heap.FIELDS))
                .limit(dice.between(2, 9))
                .toList();
        List<Calls.Callee> fitting = Calls.LIBRARY.stream()
                .filter(callee ->
                        callee.parameters().stream().filter(Type::isArray).allMatch(arrays::contains))
                .toList();
        List<Calls.Callee> library = List.of(dice.pick(fitting), dice.pick(fitting));
        List<Statements.Kind> statements = new ArrayList<>(List.of(Statements.Kind.ASSIGN, Statements.Kind.IF));
        for (Statements.Kind kind : Statements.Kind.values()) {
            for (int weight = dice.percent(55) ? dice.between(1, kind.maxWeight) : 0; weight > 0; weight--) {
                statements.add(kind);
            }
        }
        return new Theme(
                numbers, arrays, fields, library, statements, dice.oneOf(0, 10, 30, 60), dice.oneOf(0, 2, 5, 20));
    }

    /** The same types, for a program that is little more than loops over arrays. */
    Theme forVectors() {
        List<Statements.Kind> kinds = List.of(Statements.Kind.VECTOR_LOOP);
        List<Type> primitive = arrays.stream()
                .map(array -> array.element().isReference() ? Type.LONGS : array)
                .toList();
        return new Theme(numbers, primitive, fields, library, kinds, 0, daring);
    }
}
