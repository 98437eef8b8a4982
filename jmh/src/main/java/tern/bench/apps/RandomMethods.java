package tern.bench.apps;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes seeded, well-typed Java methods. They keep to the subset that the grammar {@code Methods.g4} describes. */
final class RandomMethods {
    private static final List<String> OPERATORS = List.of("+", "+", "-", "*", "&", "|", "^", "<<", ">>");
    private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
    private static final List<String> ASSIGNMENTS = List.of("=", "+=", "-=", "^=");

    private final Random random;
    private final Prose prose;
    private final StringBuilder out = new StringBuilder();
    private final List<String> variables = new ArrayList<>();
    private int methodCount;

    RandomMethods(long seed) {
        random = new Random(seed);
        prose = new Prose(seed);
    }

    /** Methods named {@code step0}, {@code step1} and so on, which call each other. */
    String next(int count) {
        out.setLength(0);
        methodCount = count;
        for (int i = 0; i < count; i++) {
            variables.clear();
            variables.addAll(List.of("seed", "limit"));
            line(0, "/* " + prose.words(8) + " */");
            line(0, "static int step" + i + "(int seed, int limit, int[] data, List<String> log) {");
            block(1);
            line(1, "return " + expression(2) + ";");
            line(0, "}");
        }
        return out.toString();
    }

    private void block(int depth) {
        int outer = variables.size();
        for (int statements = 1 + random.nextInt(3) + (depth == 1 ? 3 : 0); statements > 0; statements--) {
            statement(depth);
        }
        variables.subList(outer, variables.size()).clear();
    }

    private void statement(int depth) {
        switch (random.nextInt(depth > 2 ? 5 : 10)) {
            case 0, 1 -> {
                String value = expression(3);
                line(depth, "int " + declare() + " = " + value + ";");
            }
            case 2 -> line(depth, pick(variables) + " " + pick(ASSIGNMENTS) + " " + expression(2) + ";");
            case 3 -> line(depth, "data[" + expression(1) + "] = " + expression(2) + ";");
            case 4 -> line(depth, "log.add(\"" + prose.words(3) + ": \" + " + pick(variables) + ");");
            case 5, 6 -> {
                nested(depth, "if (" + condition(2) + ")");
                if (random.nextBoolean()) {
                    nested(depth, "else");
                }
            }
            case 7 -> {
                nested(depth, "for (int @ = 0; @ < data.length; @++)".replace("@", declare()));
                variables.removeLast();
            }
            case 8 -> nested(depth, "while (" + condition(1) + ")");
            default -> {
                nested(depth, "try");
                nested(depth, "catch (IllegalStateException failure" + depth + ")");
            }
        }
    }

    private void nested(int depth, String header) {
        line(depth, header + " {");
        block(depth + 1);
        line(depth, "}");
    }

    private String declare() {
        variables.add(prose.word() + "_" + variables.size());
        return variables.getLast();
    }

    private String expression(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 11)) {
            case 0, 1 -> pick(variables);
            case 2 -> Integer.toString(random.nextInt(1000));
            case 3 -> "data[" + expression(depth - 1) + "]";
            case 4 -> "Math.max(" + expression(depth - 1) + ", " + expression(depth - 1) + ")";
            case 5 -> "step" + random.nextInt(methodCount) + "(" + expression(depth - 1) + ", limit, data, log)";
            case 6 -> "(" + condition(depth - 1) + " ? " + expression(depth - 1) + " : " + expression(0) + ")";
            case 7 -> "(int) (log.get(" + expression(depth - 1) + ").length() * 1.5)";
            default -> expression(depth - 1) + " " + pick(OPERATORS) + " " + expression(depth - 1);
        };
    }

    private String condition(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 5)) {
            case 0, 1 -> pick(variables) + " " + pick(COMPARISONS) + " (" + expression(depth) + ")";
            case 2 -> condition(depth - 1) + " && " + condition(depth - 1);
            case 3 -> condition(depth - 1) + " || " + condition(depth - 1);
            default -> "!log.contains(\"" + prose.word() + "\")";
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void line(int depth, String text) {
        out.repeat("    ", depth + 1).append(text).append('\n');
    }
}
