package tern.tools.fuzz.program;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** Prints a program in a notation close to Java. Routines that do nothing are left out. */
public final class Listing {
    private static final int INDENT = 4;

    private Listing() {}

    public static String of(Program program) {
        return program.routines().stream()
                .filter(routine -> routine == program.main() || !routine.body().equals(Tree.zero(routine.result())))
                .map(Listing::routine)
                .collect(joining("\n"));
    }

    private static String routine(Routine routine) {
        String parameters = routine.parameters().stream().map(Listing::declared).collect(joining(", "));
        Tree body = routine.body();
        if (body.type() != Type.VOID) {
            List<Tree> parts = body.form() instanceof Form.Block ? body.parts() : List.of(body);
            body = Tree.block(
                    Tree.block(parts.subList(0, parts.size() - 1)),
                    Tree.of(new Form.Return(), Type.VOID, parts.getLast()));
        }
        return (routine.isStatic() ? "static " : "") + (routine.isSynchronized() ? "synchronized " : "")
                + routine.result().javaName() + " " + routine.owner().replace("fuzzed/", "") + "." + routine.name()
                + "(" + parameters + ") " + braces(body) + "\n";
    }

    private static String declared(Variable variable) {
        return variable.type().javaName() + " " + variable.name();
    }

    private static String braces(Tree tree) {
        return braces(statement(tree));
    }

    private static String braces(String lines) {
        return lines.isEmpty() ? "{}" : "{\n" + lines.indent(INDENT) + "}";
    }

    /** Whole lines. */
    private static String statement(Tree tree) {
        if (tree.type() == Type.VOID && tree.form() instanceof Form.Block) {
            return tree.parts().stream().map(Listing::statement).collect(joining());
        }
        String text = text(tree);
        return text + (text.endsWith("}") ? "\n" : ";\n");
    }

    private static String text(Tree tree) {
        return switch (tree.form()) {
            case Form.Operation operation -> fill(operation.text(), tree);
            case Form.Literal(Object value) -> literal(value == null ? "null" : value);
            case Form.Read(Variable variable) -> variable.name();
            case Form.Assign(Variable variable) ->
                fill(tree.type() == Type.VOID ? variable.name() + " = #0" : "(" + variable.name() + " = #0)", tree);
            case Form.Increment(Variable variable, int amount) -> variable.name() + " += " + amount;
            case Form.Declare(Variable variable) -> fill(declared(variable) + " = #0", tree);
            case Form.Block _ ->
                braces(tree.parts().stream().map(Listing::statement).collect(joining()));
            case Form.If _ -> tree.type() == Type.VOID ? conditional(tree) : fill("(#0 ? #1 : #2)", tree);
            case Form.Compare compare ->
                fill("#0 " + symbol(compare, tree.part(0).type()) + " #1", tree);
            case Form.Not _ -> fill("!(#0)", tree);
            case Form.And _ -> fill("#0 && #1", tree);
            case Form.Switch cases -> cases(cases, tree);
            case Form.Loop loop ->
                "L" + loop.label() + ": for (" + loop.layout() + "; " + text(tree.part(0)) + "; "
                        + statement(tree.part(2)).strip() + ") " + braces(tree.part(1));
            case Form.Sections(int label) ->
                braces(IntStream.range(0, tree.parts().size())
                        .mapToObj(place -> "L" + label + "." + place + ": " + braces(tree.part(place)) + "\n")
                        .collect(joining()));
            case Form.Jump(int label, int place) -> "goto L" + label + "." + place;
            case Form.Return _ -> fill("return #0", tree);
            case Form.Catch handler ->
                "try " + braces(tree.part(0)) + " catch (" + handler.exception().getSimpleName()
                        + (handler.drops() ? " _) " : ") ") + braces(tree.part(1));
            case Form.Finally _ -> "try " + braces(tree.part(0)) + " finally " + braces(tree.part(1));
            case Form.Synchronized _ -> "synchronized (" + text(tree.part(0)) + ") " + braces(tree.part(1));
        };
    }

    /** A comparison that holds for NaN, unlike Java's, has a question mark. */
    private static String symbol(Form.Compare compare, Type operands) {
        boolean holdsForNaN = switch (compare.relation()) {
            case EQ, NE -> false;
            case LT, LE -> !compare.nanIsGreater();
            case GT, GE -> compare.nanIsGreater();
        };
        return compare.relation().symbol + (operands.isFloating() && holdsForNaN ? "?" : "");
    }

    private static String literal(Object value) {
        return switch (value) {
            case Long _ -> value + "L";
            case Float _ -> value + "f";
            default -> value.toString();
        };
    }

    private static String conditional(Tree tree) {
        String otherwise = statement(tree.part(2));
        return "if (" + text(tree.part(0)) + ") " + braces(tree.part(1))
                + (otherwise.isEmpty() ? "" : " else " + braces(otherwise));
    }

    private static String cases(Form.Switch form, Tree tree) {
        StringBuilder arms = new StringBuilder();
        for (int arm = 0; arm <= form.keys().size(); arm++) {
            arms.append(arm < form.keys().size() ? "case " + form.keys().get(arm) : "default")
                    .append(form.fallsThrough() ? ": " : " -> ")
                    .append(braces(tree.part(arm + 1)))
                    .append('\n');
        }
        return "switch (" + text(tree.part(0)) + ") " + braces(arms.toString());
    }

    private static String fill(String template, Tree tree) {
        String text = template;
        for (int index = tree.parts().size() - 1; index >= 0; index--) {
            text = text.replace("#" + index, text(tree.part(index)));
        }
        return text;
    }
}
