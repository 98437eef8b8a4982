package tern.differential;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** All that a call did: its result or exception, and the state in which it left its arguments. */
final class Observation {
    private final Object result;
    private final Throwable thrown;
    private final Object[] arguments;

    Observation(Object result, Throwable thrown, Object[] arguments) {
        this.result = result;
        this.thrown = thrown;
        this.arguments = arguments;
    }

    boolean threw() {
        return thrown != null;
    }

    /** Floating-point values must match bit for bit, except that all NaNs are alike. */
    void assertSameAs(Observation expected, Input input, String circumstances) {
        Object[] actualFacts = facts();
        Object[] expectedFacts = expected.facts();
        int at = Arrays.mismatch(actualFacts, expectedFacts, (a, b) -> Objects.deepEquals(a, b) ? 0 : 1);
        if (at >= 0) {
            throw new AssertionError(
                    circumstances + ", Tern and the interpreter differ at item " + at
                            + "\n  input:       " + describe(input)
                            + "\n  Tern:        " + Arrays.deepToString(actualFacts)
                            + "\n  interpreter: " + Arrays.deepToString(expectedFacts),
                    thrown);
        }
    }

    static String describe(Input input) {
        Flattener flat = new Flattener();
        Arrays.stream(input.create()).forEach(flat::add);
        return Arrays.deepToString(flat.facts.toArray());
    }

    private Object[] facts() {
        Flattener flat = new Flattener();
        flat.facts.add(threw() ? "threw" : "returned");
        flat.add(threw() ? thrown : result);
        flat.facts.add("arguments afterwards");
        Arrays.stream(arguments).forEach(flat::add);
        return flat.facts.toArray();
    }

    /** Turns a graph of objects into a list that can be compared across class loaders. It shows aliasing. */
    private static final class Flattener {
        final List<Object> facts = new ArrayList<>();
        private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();

        void add(Object value) {
            switch (value) {
                case null -> facts.add(null);
                case Number _, Boolean _, String _ -> facts.add(value);
                case Character c -> facts.add("char " + (int) c);
                case Class<?> type -> facts.add(type.getName());
                default -> addObject(value);
            }
        }

        private void addObject(Object object) {
            Integer earlier = seen.putIfAbsent(object, seen.size());
            if (earlier != null) {
                facts.add("object " + earlier + " again");
                return;
            }
            facts.add(object.getClass().getTypeName() + (Thread.holdsLock(object) ? ", still locked" : ""));
            switch (object) {
                case Object[] elements -> {
                    facts.add(elements.length);
                    Arrays.stream(elements).forEach(this::add);
                }
                case Collection<?> elements -> elements.forEach(this::add);
                case CharSequence text -> facts.add(text.toString());
                case Throwable throwable -> addThrowable(throwable);
                case Object primitives when primitives.getClass().isArray() -> facts.add(primitives);
                default -> addFields(object);
            }
        }

        private void addThrowable(Throwable throwable) {
            // Messages name class loaders, threads, hidden classes and native memory by address.
            facts.add(String.valueOf(throwable.getMessage()).replaceAll("(@|0x)\\p{XDigit}+|\\[in thread .*]", ""));
            // The VM has only a few stack traces to spare for these.
            if (!(throwable instanceof VirtualMachineError)) {
                addTrace(throwable.getStackTrace());
            }
            add(throwable.getCause());
        }

        private void addTrace(StackTraceElement[] frames) {
            for (int i = 0; i < frames.length && !frames[i].getClassName().startsWith("jdk.internal.reflect."); i++) {
                // C1 and C2 compile the JDK's methods for both copies, and may leave out a native callee's frame.
                if (!frames[i].isNativeMethod() || frames[i + 1].getModuleName() == null) {
                    facts.add(frames[i].getMethodName() + ":" + frames[i].getLineNumber());
                }
            }
        }

        private void addFields(Object object) {
            for (Class<?> type = object.getClass(); !type.getModule().isNamed(); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        try {
                            add(field.get(object));
                        } catch (IllegalAccessException e) {
                            throw new LinkageError(field.toString(), e);
                        }
                    }
                }
            }
        }
    }
}
