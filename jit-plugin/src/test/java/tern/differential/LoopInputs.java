package tern.differential;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tern.differential.fixtures.Range;

/** Inputs for loops over arrays, whose first parameter is the trip count. */
final class LoopInputs {
    private static final int MAX_TRIPS = 200;
    /** Long enough to cross the strips into which a vector loop is cut. */
    private static final int LONG_TRIPS = 70_001;
    /** Room for offsets, and for showing a store past the last trip. */
    private static final int SLACK = 70;

    /** The orderly layouts come first, so that the code meets them before a failed check makes it more careful. */
    private enum Layout {
        DISTINCT,
        EXACT_LENGTH,
        ALIASED,
        ONE_TOO_SHORT,
        ONE_NULL
    }

    private final Method method;
    private final Random random;
    private final Map<Class<?>, Object> pools = new HashMap<>();

    private LoopInputs(Method method) {
        this.method = method;
        this.random = new Random(method.getName().hashCode());
    }

    static List<Input> of(Method method) {
        LoopInputs source = new LoopInputs(method);
        List<Input> inputs = new ArrayList<>(List.of(source.input(MAX_TRIPS, Layout.DISTINCT)));
        for (Layout layout : Layout.values()) {
            int step = layout == Layout.DISTINCT ? 1 : layout == Layout.ONE_NULL ? 50 : 3;
            for (int trips = 0; trips <= MAX_TRIPS; trips += step) {
                inputs.add(source.input(trips, layout));
            }
            if (layout == Layout.DISTINCT) {
                inputs.add(source.input(-1, layout));
                inputs.add(source.input(Integer.MIN_VALUE, layout));
                inputs.add(source.input(LONG_TRIPS, layout));
            }
        }
        return inputs;
    }

    private Input input(int trips, Layout layout) {
        Class<?>[] types = method.getParameterTypes();
        Object[] template = new Object[types.length];
        template[0] = trips;
        List<Integer> arrays = new ArrayList<>();
        int length = Math.max(trips, 0) + (layout == Layout.EXACT_LENGTH ? 0 : SLACK);
        for (int i = 1; i < types.length; i++) {
            Range range = method.getParameters()[i].getAnnotation(Range.class);
            if (types[i].isArray()) {
                template[i] = array(types[i].componentType(), length);
                arrays.add(i);
            } else {
                template[i] = range != null ? (Object) random.nextInt(range.from(), range.to() + 1) : element(types[i]);
            }
        }
        int victim = arrays.get(random.nextInt(arrays.size()));
        if (layout == Layout.ONE_TOO_SHORT) {
            template[victim] = array(types[victim].componentType(), random.nextInt(Math.max(trips, 1)));
        } else if (layout == Layout.ONE_NULL) {
            template[victim] = null;
        }
        return () -> {
            Object[] arguments = template.clone();
            for (int i : arrays) {
                int first = List.of(types).indexOf(types[i]);
                arguments[i] = layout == Layout.ALIASED && first < i ? arguments[first] : copy(template[i]);
            }
            return arguments;
        };
    }

    /** Slices of a pool, since filling every array element by element would take longer than the test. */
    private Object array(Class<?> type, int length) {
        int poolLength = 1021;
        Object pool = pools.computeIfAbsent(type, _ -> {
            Object elements = Array.newInstance(type, poolLength);
            for (int i = 0; i < poolLength; i++) {
                // Half of the pool has no edge values, since one NaN or minimum hides what a reduction does.
                Array.set(elements, i, i < poolLength / 2 ? element(type) : EdgeValues.random(type, random));
            }
            return elements;
        });
        Object array = Array.newInstance(type, length);
        for (int filled = 0; filled < length; ) {
            int from = random.nextInt(poolLength);
            int count = Math.min(length - filled, poolLength - from);
            System.arraycopy(pool, from, array, filled, count);
            filled += count;
        }
        return array;
    }

    private Object element(Class<?> type) {
        return random.nextInt(4) == 0 ? EdgeValues.randomEdge(type, random) : EdgeValues.random(type, random);
    }

    private static Object copy(Object array) {
        if (array == null) {
            return null;
        }
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().componentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }
}
