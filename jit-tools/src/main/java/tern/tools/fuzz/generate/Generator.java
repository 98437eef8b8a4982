package tern.tools.fuzz.generate;

import java.util.ArrayList;
import java.util.List;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Routine;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Generates a program: static helpers, each of which may call the earlier ones, virtual methods, and a main routine. */
public final class Generator {
    /** The fuzzer's JVM inlines methods whose names start like the first always, and like the second never. */
    public static final String INLINED = "near";

    public static final String NOT_INLINED = "far";

    /** More than there are registers. */
    private static final int MANY_LOCALS = 20;

    private final Dice dice;
    private final Theme theme;
    private final boolean onlyVectors;
    private final List<Routine> helpers = new ArrayList<>();

    private Generator(long seed) {
        dice = new Dice(seed);
        onlyVectors = dice.percent(30);
        theme = onlyVectors ? Theme.draw(dice).forVectors() : Theme.draw(dice);
    }

    public static Program generate(long seed) {
        return new Generator(seed).program();
    }

    private Program program() {
        for (int count = onlyVectors ? 0 : dice.below(4); count > 0; count--) {
            helpers.add(helper());
        }
        List<Routine> routines = new ArrayList<>(List.of(main()));
        routines.addAll(helpers);
        for (Program.CellClass cell : Program.CLASSES) {
            if (cell.parent().equals(Heap.CELL) || dice.percent(50)) {
                routines.add(virtual(cell, "apply", Type.INT));
            }
            if (cell.isWeighted()) {
                routines.add(virtual(cell, "weigh", Type.LONG));
            }
        }
        return new Program(routines);
    }

    private Routine main() {
        List<Type> types = new ArrayList<>(List.of(Type.INT, Type.INT));
        for (Type array : theme.arrays()) {
            for (int count = dice.between(1, 3); count > 0; count--) {
                types.add(array);
            }
        }
        for (int count = dice.percent(10) ? 14 : dice.below(4); count > 0; count--) {
            types.add(dice.percent(85) ? dice.pick(theme.numbers()) : dice.pick(Type.PRIMITIVES));
        }
        if (!onlyVectors) {
            types.addAll(theme.objects() > 0 ? List.of(Type.CELL, Type.CELL, Type.OBJECT) : List.of(Type.CELL));
        }
        Type result = dice.pick(theme.numbers());
        int size = onlyVectors ? dice.oneOf(1, 1, 2) : dice.oneOf(2, 4, 6, 9, 14, 24);
        Context context = new Context(dice, theme, result, List.copyOf(helpers), true, size);
        List<Variable> parameters = parameters(types);
        return new Routine(Program.MAIN_CLASS, "run", parameters, result, dice.percent(4), body(context, parameters));
    }

    private Tree body(Context context, List<Variable> parameters) {
        List<Tree> statements = new ArrayList<>();
        Scope scope = Scope.of(parameters);
        int locals = dice.percent(8) ? MANY_LOCALS : onlyVectors ? 0 : dice.below(4);
        for (int count = locals; count > 0; count--) {
            Variable local = context.newVariable("v", context.anyType());
            statements.add(local.declare(context.values.of(local.type(), scope, 1)));
            scope = scope.with(local);
        }
        while (context.hasRoom()) {
            Tree statement = context.statements.any(scope);
            statements.add(dice.percent(15) ? context.statements.catching(statement, Tree.NOTHING) : statement);
        }
        for (Variable variable : scope.assignable()) {
            if ((locals > 0 || !onlyVectors) && dice.percent(variable.type().isReference() ? 10 : 70)) {
                statements.add(Heap.show(variable.read()));
            }
        }
        return Tree.after(statements, context.values.of(context.result.onStack(), scope, onlyVectors ? 0 : 2));
    }

    private Routine helper() {
        Context types = new Context(dice, theme, Type.VOID, List.of(), false, 0);
        List<Type> signature = new ArrayList<>(List.of(Type.INT));
        for (int count = dice.percent(10) ? 10 : dice.below(4); count > 0; count--) {
            signature.add(dice.oneOf(types.anyType(), types.anyType(), types.arrayType(), dice.pick(Type.PRIMITIVES)));
        }
        Type result = dice.percent(25) ? dice.pick(Type.PRIMITIVES) : types.anyType();
        String name = dice.oneOf(INLINED, INLINED, NOT_INLINED, "plain") + helpers.size();
        List<Variable> parameters = parameters(signature);
        Routine helper = new Routine(Program.MAIN_CLASS, name, parameters, result, dice.percent(8), Tree.NOTHING);
        Context context = new Context(dice, theme, result, List.copyOf(helpers), false, dice.below(4));
        Tree body = switch (dice.below(8)) {
            case 0, 1, 2 -> verdict(context, Scope.of(parameters));
            case 3 -> recursion(context, helper);
            default -> body(context, parameters);
        };
        return helper.withBody(dice.percent(40) ? Tree.after(List.of(Calls.pause()), body) : body);
    }

    /** Returns a flag or null on some paths, which the caller may well test again. */
    private Tree verdict(Context context, Scope scope) {
        Type type = context.result.onStack();
        List<Tree> returns = new ArrayList<>();
        for (int count = dice.between(1, 3); count > 0; count--) {
            Tree answer = type.isReference() ? Tree.zero(type) : Tree.literal(type, dice.between(-1, 1));
            returns.add(Tree.when(context.conditions.any(scope, 1), Tree.of(new Form.Return(), Type.VOID, answer)));
        }
        return Tree.after(returns, context.values.of(type, scope, 1));
    }

    /** Calls itself with a first argument that falls to zero within a few steps. */
    private Tree recursion(Context context, Routine helper) {
        Scope scope =
                Scope.of(helper.parameters().subList(1, helper.parameters().size()));
        Tree depth = Arithmetic.AND.of(helper.parameters().getFirst().read(), 3);
        Tree call = context.values.call(helper, scope, 1).withPart(0, Arithmetic.SUB.of(depth, 1));
        Tree deeper = Tree.compare(depth, Form.Relation.GT, Tree.literal(0));
        return Tree.after(List.of(Tree.when(deeper, Heap.show(call))), body(context, helper.parameters()));
    }

    private Routine virtual(Program.CellClass cell, String name, Type type) {
        List<Variable> parameters = List.of(new Variable("this", Type.CELL), new Variable("x", type));
        Context context = new Context(dice, theme, type, List.of(), false, 1);
        Scope scope = Scope.of(parameters);
        Tree value = context.values.of(type, scope, onlyVectors ? 0 : 1);
        Tree body =
                !onlyVectors && dice.percent(25) ? Tree.after(List.of(context.statements.any(scope)), value) : value;
        return new Routine(cell.name(), name, parameters, type, dice.percent(10), body);
    }

    private static List<Variable> parameters(List<Type> types) {
        List<Variable> parameters = new ArrayList<>();
        for (Type type : types) {
            parameters.add(new Variable("p" + parameters.size(), type));
        }
        return parameters;
    }
}
