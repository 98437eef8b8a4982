package tern.tools.fuzz.generate;

import static tern.tools.fuzz.generate.Arithmetic.ADD;
import static tern.tools.fuzz.generate.Arithmetic.AND;
import static tern.tools.fuzz.generate.Arithmetic.DIV;
import static tern.tools.fuzz.generate.Arithmetic.MUL;
import static tern.tools.fuzz.generate.Arithmetic.OR;
import static tern.tools.fuzz.generate.Arithmetic.SHL;
import static tern.tools.fuzz.generate.Arithmetic.SHR;
import static tern.tools.fuzz.generate.Arithmetic.SUB;
import static tern.tools.fuzz.generate.Arithmetic.USHR;
import static tern.tools.fuzz.generate.Arithmetic.XOR;
import static tern.tools.fuzz.program.Type.INT;
import static tern.tools.fuzz.program.Type.VOID;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Generates one loop that a vectorizer should take, or should only just decline. */
final class VectorLoop {
    private static final int MAX_OFFSET = 3;

    private final Context context;
    private final Dice dice;
    private final Scope scope;
    private final List<Variable> arrays;
    private final Variable counter;
    private final int label;
    private final boolean hasOffsets;
    /** The largest step at which arrays are walked. */
    private final int spread;

    private final List<Variable> accumulators = new ArrayList<>();
    private final List<Variable> temporaries = new ArrayList<>();
    private @Nullable Variable previous;
    private @Nullable Variable cursor;

    VectorLoop(Context context, Scope scope) {
        this.context = context;
        this.dice = context.dice;
        this.scope = scope;
        this.arrays = scope.arrays().stream()
                .filter(array -> !array.type().element().isReference())
                .toList();
        this.counter = context.newVariable("i", INT);
        this.label = context.newLabel();
        this.hasOffsets = dice.percent(35);
        this.spread = dice.percent(75) ? 1 : dice.between(2, 4);
    }

    Tree generate() {
        if (arrays.isEmpty()) {
            return context.loops.counted(scope);
        }
        previous = dice.percent(15) ? context.newVariable("previous", laneType()) : null;
        List<Tree> body = new ArrayList<>();
        for (int count = dice.below(3); count > 0; count--) {
            Variable temporary = context.newVariable("t", laneType());
            body.add(temporary.declare(value(temporary.type(), dice.below(2))));
            temporaries.add(temporary);
        }
        for (int count = dice.oneOf(1, 1, 2, 3); count > 0; count--) {
            body.add(statement(2));
        }
        if (previous != null) {
            body.add(previous.assign(lane(previous.type())));
        }
        List<Tree> statements = new ArrayList<>();
        if (cursor != null) {
            statements.add(cursor.declare(Tree.literal(dice.oneOf(0, 0, 0, 2, 9))));
        }
        if (previous != null) {
            accumulators.add(previous);
        }
        accumulators.forEach(sum -> statements.add(sum.declare(context.values.leaf(sum.type(), scope))));
        statements.addAll(around(Tree.block(body)));
        accumulators.forEach(sum -> statements.add(Heap.show(sum.read())));
        if (cursor != null) {
            statements.add(Heap.show(cursor.read()));
        }
        if (dice.percent(20)) {
            statements.add(Heap.show(counter.read()));
        }
        return Tree.block(statements);
    }

    private List<Tree> around(Tree body) {
        Tree low = dice.percent(75) ? Tree.literal(dice.oneOf(0, 0, 0, 1, 5)) : context.values.leaf(INT, scope);
        Tree high = dice.percent(80) ? Heap.length(dice.pick(arrays).read()) : context.values.leaf(INT, scope);
        high = spread == 1 ? high : DIV.of(high, spread);
        boolean up = dice.percent(80);
        boolean inclusive = up && dice.percent(10);
        if (hasOffsets || inclusive) {
            high = SUB.of(high, MAX_OFFSET + 1);
        }
        Tree test = up
                ? Tree.compare(counter.read(), inclusive ? Form.Relation.LE : Form.Relation.LT, high)
                : Tree.compare(counter.read(), Form.Relation.GE, low);
        int stride = dice.percent(95) ? 1 : 2;
        return List.of(
                counter.declare(up ? low : SUB.of(high, 1)),
                context.loops.loop(label, test, body, context.loops.step(counter, up ? stride : -stride)));
    }

    private Tree statement(int depth) {
        int choice = dice.below(100);
        if (depth > 0 && choice < 5) {
            Tree cases = context.values.cases(VOID, scope, () -> dice.percent(40) ? Tree.NOTHING : statement(0));
            return cases.withPart(0, dice.percent(50) ? lane(INT) : AND.of(lane(INT), 7));
        } else if (depth > 0 && choice < 40) {
            return Tree.choose(
                    condition(1), statement(depth - 1), dice.percent(45) ? statement(depth - 1) : Tree.NOTHING);
        } else if (choice < 44) {
            int place = dice.percent(70) ? Form.Loop.CONTINUE : Form.Loop.BREAK;
            return Tree.when(condition(0), Tree.of(new Form.Jump(label, place), VOID));
        } else if (choice < 50 && !temporaries.isEmpty()) {
            Variable temporary = dice.pick(temporaries);
            return temporary.assign(value(temporary.type(), 1));
        } else if (choice < 57 && cursor == null) {
            return filter();
        } else if (choice < 65) {
            return dice.percent(70) ? reductionInMemory() : mirroredInMemory();
        } else if (choice % 2 == 0) {
            return reduction();
        }
        Variable array = dice.pick(arrays);
        Type element = array.type().element();
        Tree value = value(element.onStack(), 2);
        return Heap.store(array.read(), index(), dice.percent(50) ? Arithmetic.convert(element, value) : value);
    }

    private Tree filter() {
        Variable next = context.newVariable("k", INT);
        cursor = next;
        Variable array = dice.pick(arrays);
        Tree store = Heap.store(
                array.read(), next.read(), value(array.type().element().onStack(), 1));
        return Tree.when(condition(0), Tree.block(List.of(store, context.loops.step(next, 1))));
    }

    private Tree reductionInMemory() {
        if (dice.percent(50)) {
            Heap.Field total = new Heap.Field(Calls.WORLD, "counter", INT, true);
            Tree value = value(INT, 1);
            return dice.percent(70)
                    ? total.write(ADD.of(total.read(), value))
                    : Tree.when(context.conditions.compare(value, total.read()), total.write(value));
        }
        Variable array = dice.pick(arrays);
        Tree at = Tree.literal(dice.below(4));
        return Heap.store(
                array.read(),
                at,
                ADD.of(Heap.load(array.read(), at), value(array.type().element().onStack(), 1)));
    }

    /** A field and a variable that end each iteration with one value, though they start with two. */
    private Tree mirroredInMemory() {
        Heap.Field total = new Heap.Field(Calls.WORLD, "counter", INT, true);
        Variable copy = context.newVariable("sum", INT);
        accumulators.add(copy);
        Variable array = dice.pick(arrays);
        Tree old = Arithmetic.convert(array.type().element(), total.read());
        return dice.percent(40)
                ? Tree.block(copy.assign(ADD.of(total.read(), lane(INT))), total.write(copy.read()))
                : Tree.block(
                        copy.assign(lane(INT)),
                        Heap.store(array.read(), counter.read(), old),
                        total.write(copy.read()));
    }

    private Tree reduction() {
        if (accumulators.isEmpty() || dice.percent(70)) {
            accumulators.add(context.newVariable("sum", dice.percent(75) ? laneType() : dice.oneOf(INT, Type.LONG)));
        }
        Variable sum = accumulators.getLast();
        Type type = sum.type();
        Tree old = sum.read();
        Tree value = value(type, dice.below(3));
        return switch (dice.below(14)) {
            case 0, 1, 2 -> sum.assign(Calls.math(dice.oneOf("min", "max"), old, value));
            case 3, 4 -> Tree.when(context.conditions.compare(value, old), sum.assign(value));
            case 5 -> sum.assign(ADD.of(old, 1));
            case 9 -> Tree.when(condition(0), sum.assign(dice.oneOf(value, Arithmetic.convert(type, counter.read()))));
            case 6 -> sum.assign((type.isFloating() ? MUL : dice.oneOf(AND, OR, XOR, MUL)).of(old, value));
            case 7 -> sum.assign(SUB.of(old, value));
            case 8 -> sum.assign(dice.oneOf(value, SUB.of(value, old), ADD.of(MUL.of(old, 31), value)));
            default -> sum.assign(dice.percent(70) ? ADD.of(old, value) : ADD.of(value, old));
        };
    }

    private Type laneType() {
        return dice.pick(arrays).type().element().onStack();
    }

    private Tree index() {
        if (spread > 1 && dice.percent(70)) {
            return ADD.of(MUL.of(counter.read(), spread), dice.below(spread));
        }
        if (dice.percent(6)) {
            return SUB.of(SUB.of(Heap.length(dice.pick(arrays).read()), 1), counter.read());
        }
        if (!hasOffsets || dice.percent(40)) {
            return counter.read();
        }
        Tree invariant = context.values.leaf(INT, scope);
        return switch (dice.below(8)) {
            case 0 -> ADD.of(counter.read(), invariant);
            case 1, 2 -> ADD.of(counter.read(), AND.of(invariant, MAX_OFFSET));
            case 3 -> Tree.literal(dice.below(8));
            default -> ADD.of(counter.read(), dice.between(1, MAX_OFFSET));
        };
    }

    private Tree condition(int depth) {
        if (depth > 0 && dice.percent(25)) {
            Tree both = Tree.and(condition(0), condition(0));
            return dice.percent(50) ? both : Tree.not(both);
        }
        Type type = laneType();
        Tree other = dice.percent(45) ? Tree.literal(type, dice.between(-3, 12)) : value(type, 0);
        return context.conditions.compare(dice.percent(70) ? lane(type) : value(type, 1), other);
    }

    private Tree value(Type type, int depth) {
        if (depth == 0) {
            return switch (dice.below(20)) {
                case 0 -> Arithmetic.convert(type, counter.read());
                case 1, 2, 3, 4, 5 -> context.values.leaf(type, scope);
                default -> lane(type);
            };
        }
        Tree x = value(type, dice.below(depth));
        return switch (dice.below(12)) {
            case 0 -> Calls.math(dice.oneOf("min", "max"), x, value(type, depth - 1));
            case 1 -> dice.percent(50) ? Calls.math("abs", x) : Arithmetic.negate(x);
            case 2, 3 -> Tree.choose(condition(0), x, value(type, depth - 1));
            case 4 -> Arithmetic.convert(type, Arithmetic.convert(dice.pick(Type.PRIMITIVES), x));
            case 5 -> type.isFloating() || dice.percent(60) ? library(x) : Idioms.of(context, x, value(type, 0));
            case 6, 7 -> type.isFloating() ? DIV.of(x, value(type, 0)) : shifted(x);
            default ->
                (type.isFloating() ? dice.oneOf(ADD, SUB, MUL) : dice.oneOf(ADD, ADD, SUB, MUL, AND, OR, XOR))
                        .of(x, value(type, depth - 1));
        };
    }

    private Tree library(Tree x) {
        Calls.Callee callee = dice.pick(Calls.numeric(x.type()));
        Tree[] arguments = callee.parameters().stream().map(this::lane).toArray(Tree[]::new);
        arguments[0] = Arithmetic.convert(callee.parameters().getFirst(), x);
        return Calls.call(callee.owner(), callee.name(), callee.descriptor(), arguments);
    }

    private Tree shifted(Tree x) {
        Tree distance = dice.percent(65) ? Tree.literal(dice.oneOf(1, 3, 7, 8, 15, 16, 31, 33, 63)) : value(INT, 0);
        return dice.oneOf(SHL, SHR, USHR).of(x, distance);
    }

    /** A value that differs from one iteration to the next. */
    private Tree lane(Type type) {
        if (previous != null && dice.percent(20)) {
            return Arithmetic.convert(type, previous.read());
        }
        Tree value = !temporaries.isEmpty() && dice.percent(50)
                ? dice.pick(temporaries).read()
                : Heap.load(dice.pick(arrays).read(), index());
        return Arithmetic.convert(type, value);
    }
}
