package tern.differential;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Values;

/** Derives inputs from a subject's parameters: all combinations of edge values, or a sample, then random numbers. */
final class EdgeInputs {
    private static final int MAX_COMBINATIONS = 800;

    private EdgeInputs() {}

    static List<Input> of(Method method) {
        return of(method, MAX_COMBINATIONS);
    }

    static List<Input> of(Method method, int maxCombinations) {
        Parameter[] parameters = method.getParameters();
        List<List<Supplier<Object>>> choices =
                Stream.of(parameters).map(EdgeInputs::choicesFor).toList();
        double combinations = choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
        Random random = new Random(method.getName().hashCode());
        List<Input> inputs = new ArrayList<>();
        for (int n = 0; n < Math.min(combinations, maxCombinations); n++) {
            List<Supplier<Object>> makers = new ArrayList<>();
            int digits = n;
            for (List<Supplier<Object>> choice : choices) {
                boolean samples = combinations > maxCombinations && n > 0;
                makers.add(choice.get(samples ? random.nextInt(choice.size()) : digits % choice.size()));
                digits /= choice.size();
            }
            inputs.add(inputOf(makers));
        }
        for (int n = 0; n < maxCombinations / 8 && Stream.of(parameters).anyMatch(EdgeInputs::isAnyNumber); n++) {
            List<Supplier<Object>> makers = new ArrayList<>();
            for (int i = 0; i < parameters.length; i++) {
                if (isAnyNumber(parameters[i])) {
                    Object number = EdgeValues.random(parameters[i].getType(), random);
                    makers.add(() -> number);
                } else {
                    makers.add(choices.get(i).get(random.nextInt(choices.get(i).size())));
                }
            }
            inputs.add(inputOf(makers));
        }
        return inputs;
    }

    /** Parameters that drew the same maker get the same object. */
    private static Input inputOf(List<Supplier<Object>> makers) {
        return () -> {
            IdentityHashMap<Supplier<Object>, Object> made = new IdentityHashMap<>(makers.size());
            Object[] arguments = new Object[makers.size()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = made.computeIfAbsent(makers.get(i), Supplier::get);
            }
            return arguments;
        };
    }

    private static boolean isAnyNumber(Parameter parameter) {
        Class<?> type = parameter.getType();
        return type.isPrimitive() && type != boolean.class && parameter.getAnnotations().length == 0;
    }

    private static List<Supplier<Object>> choicesFor(Parameter parameter) {
        Values values = parameter.getAnnotation(Values.class);
        Range range = parameter.getAnnotation(Range.class);
        if (values == null && range == null) {
            return EdgeValues.of(parameter.getType());
        }
        return (values != null ? IntStream.of(values.value()) : IntStream.rangeClosed(range.from(), range.to()))
                .<Supplier<Object>>mapToObj(value -> () -> value)
                .toList();
    }
}
