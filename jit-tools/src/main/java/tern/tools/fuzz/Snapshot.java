package tern.tools.fuzz;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tern.tools.fuzz.world.Cell;
import tern.tools.fuzz.world.World;

/** All that a run has left behind: its result, its exceptions, and the shape and contents of the heap. */
final class Snapshot {
    private static final String ENTRY_METHOD = "enter";

    private final List<Fact> facts = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final List<Object> objects = new ArrayList<>();
    private int current = -1;

    /** @param object the number of the object that the fact is about, or -1 */
    private record Fact(int object, String name, @Nullable Object value) {
        String place() {
            return object < 0 ? name : "object " + object + "'s " + name;
        }
    }

    /** Stands for an object, by the order in which the walk has reached it. */
    private record Reference(int object, String type) {}

    Snapshot(@Nullable Object result, @Nullable Throwable thrown, @Nullable Object[] arguments) {
        add("the exception", thrown == null ? null : describe(thrown));
        add(
                "the caught exceptions",
                World.caughtExceptions().stream().map(Snapshot::describe).toList());
        add("the result", result);
        add("the trace of shown values", World.trace);
        add("World.counter", World.counter);
        add("World.small", World.small);
        add("World.real", World.real);
        add("World.flag", World.flag);
        add("the arguments", arguments);
        add("World.TABLE", World.TABLE);
        add("World.SHELF", World.SHELF);
        add("World.escaped", World.escaped);
        for (current = 0; current < objects.size(); current++) {
            addContents(objects.get(current));
        }
    }

    /** The first fact on which the two differ, or null. */
    @Nullable
    String differenceFrom(Snapshot expected) {
        for (int index = 0; index < facts.size(); index++) {
            Fact fact = facts.get(index);
            Object wanted = expected.facts.get(index).value;
            if (!Objects.deepEquals(fact.value, wanted)) {
                return difference(fact.place(), wanted, fact.value);
            }
        }
        return null;
    }

    private static String difference(String place, @Nullable Object wanted, @Nullable Object found) {
        if (wanted != null && found != null && wanted.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(wanted); index++) {
                if (!Array.get(wanted, index).equals(Array.get(found, index))) {
                    return difference(place + "[" + index + "]", Array.get(wanted, index), Array.get(found, index));
                }
            }
        }
        return place + " differs\n  interpreter: " + wanted + "\n  Tern:        " + found;
    }

    /** Boxes count by value alone, as Java leaves their identity open; and all NaNs are equal. */
    private void add(String name, @Nullable Object value) {
        if (value instanceof Cell || (value != null && value.getClass().isArray())) {
            int number = numbers.computeIfAbsent(value, object -> {
                objects.add(object);
                return objects.size() - 1;
            });
            facts.add(new Fact(
                    current, name, new Reference(number, value.getClass().getName())));
        } else {
            facts.add(new Fact(current, name, value));
        }
    }

    private void addContents(Object object) {
        if (object instanceof Cell cell) {
            addFields(cell);
            return;
        }
        add("length", Array.getLength(object));
        if (object instanceof Object[] elements) {
            for (Object element : elements) {
                add("element", element);
            }
        } else {
            facts.add(new Fact(current, "elements", object == World.TABLE ? World.TABLE.clone() : object));
        }
    }

    private void addFields(Cell cell) {
        add("lock", Thread.holdsLock(cell));
        add("fixed", cell.fixed);
        add("z", cell.z);
        add("b", cell.b);
        add("c", (int) cell.c);
        add("s", cell.s);
        add("i", cell.i);
        add("k", cell.k);
        add("j", cell.j);
        add("f", cell.f);
        add("d", cell.d);
        add("volatileInt", cell.volatileInt);
        add("volatileLong", cell.volatileLong);
        add("volatileAny", cell.volatileAny);
        add("any", cell.any);
        add("next", cell.next);
        add("ints", cell.ints);
    }

    private static String describe(Throwable exception) {
        // A failed cast names the class loader by its address, which the two copies do not share.
        StringBuilder text = new StringBuilder(exception.toString().replaceAll("@\\p{XDigit}+", ""));
        for (StackTraceElement frame : exception.getStackTrace()) {
            if (frame.getMethodName().equals(ENTRY_METHOD)) {
                break;
            }
            text.append(" at ").append(frame.getMethodName()).append(':').append(frame.getLineNumber());
        }
        return text.toString();
    }
}
