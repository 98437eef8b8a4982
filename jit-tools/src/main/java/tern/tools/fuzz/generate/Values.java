package tern.tools.fuzz.generate;

import static tern.tools.fuzz.generate.Arithmetic.ADD;
import static tern.tools.fuzz.generate.Arithmetic.AND;
import static tern.tools.fuzz.generate.Arithmetic.DIV;
import static tern.tools.fuzz.generate.Arithmetic.MUL;
import static tern.tools.fuzz.generate.Arithmetic.OR;
import static tern.tools.fuzz.generate.Arithmetic.REM;
import static tern.tools.fuzz.generate.Arithmetic.SUB;
import static tern.tools.fuzz.program.Type.INT;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Routine;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Generates expressions. */
final class Values {
    private static final int MAX_REPEATED_SIZE = 10;

    private final Context context;
    /** Repeating these gives value numbering, load elimination and the algebra something to find. */
    private final List<Tree> earlier = new ArrayList<>();

    Values(Context context) {
        this.context = context;
    }

    /** A value that fits the type, also if that is narrower than {@code int}. */
    Tree of(Type type, Scope scope, int depth) {
        Dice dice = context.dice;
        if (type != type.onStack()) {
            return Arithmetic.convert(type, of(INT, scope, depth));
        }
        if (depth <= 0 || dice.percent(12)) {
            return leaf(type, scope);
        }
        if (!earlier.isEmpty() && dice.percent(25)) {
            Tree repeated = earlier.get(earlier.size() - 1 - dice.below(Math.min(earlier.size(), 5)));
            if (repeated.type() == type) {
                return repeated;
            }
        }
        Tree value = compound(type, scope, depth - 1);
        if (value.size() <= MAX_REPEATED_SIZE) {
            earlier.add(value);
        }
        return value;
    }

    Tree leaf(Type type, Scope scope) {
        List<Variable> variables = scope.readable(type);
        if (type.isReference()) {
            return variables.isEmpty()
                    ? context.references.fresh(type, scope)
                    : context.dice.pick(variables).read();
        }
        return variables.isEmpty() || context.dice.percent(25)
                ? literal(type)
                : context.dice.pick(variables).read();
    }

    Tree literal(Type type) {
        return Tree.literal(type, context.dice.number(type));
    }

    private Tree compound(Type type, Scope scope, int depth) {
        int choice = context.dice.below(100);
        if (choice < 9) {
            return Tree.choose(context.conditions.any(scope, depth), of(type, scope, depth), of(type, scope, depth));
        } else if (choice < 20) {
            return element(type, scope, depth);
        } else if (choice < 24 + context.theme.objects() / 4) {
            return field(type, scope, depth);
        } else if (choice >= 96) {
            return withEffects(type, scope, depth);
        } else if (choice >= 88) {
            return call(type, scope, depth);
        }
        return type.isReference() ? context.references.any(type, scope, depth) : number(type, scope, depth);
    }

    private Tree number(Type type, Scope scope, int depth) {
        Dice dice = context.dice;
        return switch (dice.below(16)) {
            case 0, 1 -> Arithmetic.convert(type, of(dice.pick(Type.NUMBERS), scope, depth));
            case 2 -> Arithmetic.convert(type, of(dice.pick(Type.PRIMITIVES), scope, depth));
            case 3 -> Arithmetic.negate(of(type, scope, depth));
            case 4, 5 -> library(dice.pick(Calls.numeric(type)), scope, depth);
            case 6 -> Arithmetic.convert(type, smallInteger(scope, depth));
            case 7 ->
                dice.percent(context.theme.objects())
                        ? context.references.unboxed(type, scope, depth)
                        : binary(type, scope, depth);
            case 8, 9 ->
                type.isFloating()
                        ? binary(type, scope, depth)
                        : Idioms.of(context, of(type, scope, Math.min(depth, 1)), leaf(type, scope));
            default -> binary(type, scope, depth);
        };
    }

    private Tree smallInteger(Scope scope, int depth) {
        Dice dice = context.dice;
        Type compared = dice.oneOf(Type.LONG, Type.FLOAT, Type.DOUBLE);
        return switch (dice.below(3)) {
            case 0 -> Arithmetic.sign(of(compared, scope, depth), of(compared, scope, depth), dice.percent(50));
            case 1 -> Heap.length(of(context.arrayType(), scope, depth));
            default -> Tree.choose(context.conditions.any(scope, depth), Tree.literal(1), Tree.literal(0));
        };
    }

    private Tree binary(Type type, Scope scope, int depth) {
        Dice dice = context.dice;
        Arithmetic op = type.isFloating()
                ? dice.oneOf(ADD, ADD, SUB, SUB, MUL, MUL, DIV, DIV, REM)
                : dice.percent(25) ? dice.oneOf(ADD, SUB) : dice.oneOf(Arithmetic.values());
        Tree x = of(type, scope, depth);
        Tree y = dice.percent(35) ? literal(op.rightType(type)) : of(op.rightType(type), scope, depth);
        boolean mayBeZero = !(y.form() instanceof Form.Literal) || y.equals(Tree.zero(type));
        if ((op == DIV || op == REM) && !type.isFloating() && mayBeZero && !context.dares()) {
            return dice.percent(50)
                    ? op.of(x, OR.of(y, 1))
                    : Tree.choose(Tree.compare(y, Form.Relation.NE, Tree.zero(type)), op.of(x, y), leaf(type, scope));
        }
        return op.of(x, y);
    }

    Tree library(Calls.Callee method, Scope scope, int depth) {
        return Calls.call(method.owner(), method.name(), method.descriptor(), all(method.parameters(), scope, depth));
    }

    private Tree[] all(List<Type> types, Scope scope, int depth) {
        return types.stream().map(type -> of(type, scope, depth)).toArray(Tree[]::new);
    }

    private Tree element(Type type, Scope scope, int depth) {
        Type arrayType = context.arrayType();
        Type element = arrayType.element().onStack();
        if (element != type && (element.isReference() || type.isReference())) {
            return leaf(type, scope);
        }
        Tree array = of(arrayType, scope, context.dice.percent(85) ? 0 : depth);
        return Arithmetic.convert(type, Heap.load(array, index(array, scope, depth)));
    }

    /** An index that is mostly within bounds while the inputs are calm. */
    Tree index(Tree array, Scope scope, int depth) {
        Dice dice = context.dice;
        if (context.dares()) {
            return of(INT, scope, depth);
        }
        if (!scope.counters().isEmpty() && dice.percent(65)) {
            return context.loops.index(scope);
        }
        return switch (dice.below(5)) {
            case 0, 1 -> Tree.literal(dice.below(3));
            case 2 -> SUB.of(Heap.length(array), dice.between(1, 2));
            case 3 -> REM.of(AND.of(of(INT, scope, depth), Integer.MAX_VALUE), Heap.length(array));
            default -> AND.of(of(INT, scope, depth), dice.oneOf(1, 3, 7));
        };
    }

    private Tree field(Type type, Scope scope, int depth) {
        Heap.Field field = context.dice.pick(context.theme.fields());
        Type held = field.type().onStack();
        if (held != type && (held.isReference() || type.isReference())) {
            return leaf(type, scope);
        }
        Tree value = field.isStatic() ? field.read() : field.read(context.references.cell(scope, depth));
        return Arithmetic.convert(type, value);
    }

    private Tree call(Type type, Scope scope, int depth) {
        List<Routine> fitting = context.callees.stream()
                .filter(callee -> callee.result() == type || !(callee.result().isReference() || type.isReference()))
                .toList();
        if (context.callsVirtuals && !type.isReference() && context.dice.percent(context.theme.objects())) {
            return Arithmetic.convert(type, virtualCall(scope, depth));
        }
        return fitting.isEmpty()
                ? leaf(type, scope)
                : Arithmetic.convert(type, call(context.dice.pick(fitting), scope, depth));
    }

    Tree call(Routine callee, Scope scope, int depth) {
        List<Type> types = callee.parameters().stream().map(Variable::type).toList();
        return Calls.call(callee.owner(), callee.name(), callee.descriptor(), all(types, scope, Math.min(depth, 1)));
    }

    Tree virtualCall(Scope scope, int depth) {
        Tree receiver = context.references.cell(scope, depth);
        if (context.dice.percent(60)) {
            return Calls.invoke(Opcodes.INVOKEVIRTUAL, "fuzzed/A", "apply", "(I)I", receiver, of(INT, scope, depth));
        }
        // The verifier lets any object pass for an interface, so the call itself must check.
        Tree weighted = context.dice.percent(70) ? Heap.cast(Type.OBJECT, Heap.WEIGHTED, receiver) : receiver;
        Tree call = Calls.invoke(
                Opcodes.INVOKEINTERFACE, Heap.WEIGHTED, "weigh", "(J)J", weighted, of(Type.LONG, scope, depth));
        return context.dares()
                ? call
                : Tree.choose(Heap.isInstance(Heap.WEIGHTED, receiver), call, leaf(Type.LONG, scope));
    }

    /** Assignments and whole statements in the middle of an expression. */
    private Tree withEffects(Type type, Scope scope, int depth) {
        Dice dice = context.dice;
        List<Variable> targets = scope.assignable().stream()
                .filter(variable -> variable.type() == type)
                .toList();
        Type arrayType = context.arrayType();
        if (arrayType.element() == type && dice.percent(25)) {
            Tree array = leaf(arrayType, scope);
            return Heap.storeAndKeep(array, index(array, scope, depth), of(type, scope, depth));
        } else if (!targets.isEmpty() && dice.percent(35)) {
            return Tree.of(new Form.Assign(dice.pick(targets)), type, of(type, scope, depth));
        } else if (context.hasRoom() && dice.percent(70)) {
            return Tree.after(List.of(context.statements.block(scope.confine(), 1, 2)), of(type, scope, depth));
        }
        return cases(type, scope, () -> of(type, scope, 0));
    }

    /** A switch, as a value or a statement. */
    Tree cases(Type type, Scope scope, Supplier<Tree> arm) {
        Dice dice = context.dice;
        int base = dice.percent(75) ? dice.between(-2, 2) : dice.number(INT).intValue();
        int span = dice.oneOf(4, 8, 8, 16, 200);
        TreeSet<Integer> keys = new TreeSet<>();
        for (int count = dice.between(1, 9); count > 0; count--) {
            keys.add(dice.percent(4) ? dice.number(INT).intValue() : base + dice.below(span));
        }
        Tree key = of(INT, scope, 1);
        List<Tree> parts = new ArrayList<>(List.of(dice.percent(40) ? key : ADD.of(AND.of(key, span - 1), base)));
        for (int count = keys.size(); count >= 0; count--) {
            parts.add(arm.get());
        }
        return new Tree(new Form.Switch(List.copyOf(keys), type == Type.VOID && dice.percent(30)), type, parts);
    }
}
