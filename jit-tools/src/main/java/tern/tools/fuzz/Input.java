package tern.tools.fuzz;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.tools.fuzz.generate.Dice;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;
import tern.tools.fuzz.world.Cell;
import tern.tools.fuzz.world.Entry;

/**
 * A recipe for the arguments of one run, from which each copy of a program gets its own objects.
 *
 * @param length the usual length of arrays
 * @param classes how many classes of cells are usual
 * @param wildness how often a choice is unusual, in percent: an edge value, null, an alias, another length or class
 */
record Input(long seed, int length, int classes, int wildness) {
    private static final int BASE_FUEL = 600;
    private static final int FUEL_PER_ELEMENT = 6;

    /** The loop iterations and calls after which a run is given up. */
    int fuel() {
        return BASE_FUEL + FUEL_PER_ELEMENT * length;
    }

    @Nullable
    Object[] arguments(List<Variable> parameters, Entry entry, Class<?> cellClass) {
        Builder builder = new Builder(this, entry, cellClass);
        @Nullable Object[] arguments = new Object[parameters.size()];
        for (int index = 0; index < arguments.length; index++) {
            Type type = parameters.get(index).type();
            boolean follows = index > 0 && parameters.get(index - 1).type() == type;
            arguments[index] = follows && builder.unusual() ? arguments[index - 1] : builder.value(type);
        }
        return arguments;
    }

    private static final class Builder {
        private static final int MAX_CELLS = 5;

        private final Input input;
        private final Dice dice;
        private final Entry entry;
        private final Class<?> cellClass;
        private final List<Cell> cells = new ArrayList<>();

        Builder(Input input, Entry entry, Class<?> cellClass) {
            this.input = input;
            this.dice = new Dice(input.seed);
            this.entry = entry;
            this.cellClass = cellClass;
        }

        boolean unusual() {
            return dice.percent(input.wildness);
        }

        @Nullable
        Object value(Type type) {
            if (type.isReference() && unusual() && dice.percent(12)) {
                return null;
            }
            return switch (type) {
                case BOOLEAN -> dice.percent(50);
                case BYTE -> number(Type.INT).byteValue();
                case CHAR -> (char) number(Type.INT).intValue();
                case SHORT -> number(Type.INT).shortValue();
                case INT -> number(type).intValue();
                case LONG -> number(type).longValue();
                case FLOAT -> number(type).floatValue();
                case DOUBLE -> number(type).doubleValue();
                case CELL -> cell();
                case OBJECT -> value(unusual() ? dice.oneOf(Type.INT, Type.LONG, Type.DOUBLE, Type.INTS) : Type.CELL);
                default -> array(type.element());
            };
        }

        private Number number(Type type) {
            return unusual() ? dice.number(type) : Integer.valueOf(dice.between(1, 12));
        }

        private Object array(Type element) {
            int length = unusual() && dice.percent(40)
                    ? Math.max(0, input.length + dice.oneOf(-1, 1, -input.length, dice.between(-20, 20)))
                    : input.length;
            Type held = element == Type.OBJECT && unusual() ? Type.CELL : element;
            Class<?> component = switch (held) {
                case CELL -> cellClass;
                case OBJECT -> Object.class;
                default -> Class.forPrimitiveName(held.javaName());
            };
            Object array = Array.newInstance(component, length);
            for (int index = 0; index < length; index++) {
                Array.set(array, index, value(held == Type.OBJECT ? Type.CELL : held));
            }
            return array;
        }

        private Cell cell() {
            if (cells.size() == MAX_CELLS || (!cells.isEmpty() && unusual())) {
                return dice.pick(cells);
            }
            Cell cell = entry.create(dice.below(unusual() ? Program.CLASSES.size() : input.classes));
            cell.z = dice.percent(50);
            cell.b = number(Type.INT).byteValue();
            cell.c = (char) number(Type.INT).intValue();
            cell.s = number(Type.INT).shortValue();
            cell.i = number(Type.INT).intValue();
            cell.k = number(Type.INT).intValue();
            cell.j = number(Type.LONG).longValue();
            cell.f = number(Type.FLOAT).floatValue();
            cell.d = number(Type.DOUBLE).doubleValue();
            cell.volatileInt = cell.k;
            cell.volatileLong = ~cell.j;
            cell.ints = unusual() ? null : new int[] {cell.i, 1, 2, 3, 4, 5, 6, cell.k};
            if (cells.isEmpty()) {
                cell.next = entry.create(0);
            } else {
                cell.next = dice.pick(cells);
            }
            cells.add(cell);
            cell.any = dice.pick(cells);
            return cell;
        }
    }
}
