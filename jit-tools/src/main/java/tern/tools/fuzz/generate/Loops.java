package tern.tools.fuzz.generate;

import static tern.tools.fuzz.generate.Arithmetic.ADD;
import static tern.tools.fuzz.generate.Arithmetic.AND;
import static tern.tools.fuzz.generate.Arithmetic.MUL;
import static tern.tools.fuzz.generate.Arithmetic.SUB;
import static tern.tools.fuzz.program.Form.Relation.GE;
import static tern.tools.fuzz.program.Form.Relation.GT;
import static tern.tools.fuzz.program.Form.Relation.LE;
import static tern.tools.fuzz.program.Form.Relation.LT;
import static tern.tools.fuzz.program.Form.Relation.NE;
import static tern.tools.fuzz.program.Type.INT;
import static tern.tools.fuzz.program.Type.LONG;
import static tern.tools.fuzz.program.Type.VOID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Generates loops. They need not end: an input on which the interpreter runs out of fuel is left out. */
final class Loops {
    private final Context context;
    /** For each counter, an expression that maps its range to small indexes. */
    private final Map<Variable, Tree> positions = new HashMap<>();

    Loops(Context context) {
        this.context = context;
    }

    Tree counted(Scope outer) {
        Dice dice = context.dice;
        Type type = dice.percent(12) ? LONG : INT;
        Variable counter = context.newVariable("i", type);
        Tree low = Arithmetic.convert(type, dice.percent(80) ? Tree.literal(dice.oneOf(0, 0, 1, 2)) : few(outer));
        Tree high = Arithmetic.convert(type, limit(outer));
        Tree position = counter.read();
        if (dice.percent(15)) {
            Tree base = nearOverflow(type, outer);
            high = ADD.of(base, dice.percent(50) ? high : Tree.literal(type, dice.between(6, 9)));
            low = base;
            position = SUB.of(position, base);
        }
        positions.put(counter, Arithmetic.convert(INT, position));

        int stride = dice.percent(65) ? 1 : dice.oneOf(2, 2, 3, 4, 7, 1 << 30, Integer.MAX_VALUE);
        boolean up = dice.percent(70);
        Form.Relation relation = up ? dice.oneOf(LT, LT, LT, LE) : dice.oneOf(GE, GE, GT);
        Tree test = Tree.compare(counter.read(), stride == 1 && dice.percent(10) ? NE : relation, up ? high : low);
        int label = context.newLabel();
        Scope scope = outer.withCounter(counter).withJumps(label, 2);
        Tree body = dice.percent(8) ? counting(outer) : context.statements.block(scope, 1, 3);
        if (dice.percent(25)) {
            Tree exit = Tree.when(context.conditions.rare(scope), context.statements.exit(scope));
            body = dice.percent(50) ? Tree.block(exit, body) : Tree.block(body, exit);
        }
        return Tree.block(
                counter.declare(up ? low : SUB.of(high, 1)),
                loop(label, test, body, step(counter, up ? stride : -stride)),
                dice.percent(40) ? Heap.show(counter.read()) : Tree.NOTHING);
    }

    /** A body that does nothing, or only advances another variable by a constant. */
    private Tree counting(Scope scope) {
        List<Variable> integers = scope.assignable().stream()
                .filter(variable -> variable.type() == INT || variable.type() == LONG)
                .toList();
        return integers.isEmpty() || context.dice.percent(25)
                ? Tree.NOTHING
                : step(context.dice.pick(integers), context.dice.number(INT).intValue());
    }

    private Tree nearOverflow(Type type, Scope scope) {
        Dice dice = context.dice;
        long max = type == INT || dice.percent(40) ? Integer.MAX_VALUE : Long.MAX_VALUE;
        return switch (dice.below(4)) {
            case 0 -> Tree.literal(type, max - dice.between(6, 12));
            case 1 -> Tree.literal(type, -max + dice.between(-1, 2));
            case 2 -> SUB.of(Tree.literal(type, max - 8), context.values.leaf(type, scope));
            default -> context.values.leaf(type, scope);
        };
    }

    private Tree limit(Scope scope) {
        Dice dice = context.dice;
        if (!scope.counters().isEmpty() && dice.percent(75)) {
            return dice.percent(25) ? index(scope) : few(scope);
        }
        return switch (dice.below(8)) {
            case 0 -> context.values.leaf(INT, scope);
            case 1, 2 -> few(scope);
            case 3, 4 -> SUB.of(length(scope), dice.between(1, 3));
            default -> length(scope);
        };
    }

    private Tree length(Scope scope) {
        return Heap.length(context.values.leaf(context.arrayType(), scope));
    }

    private Tree few(Scope scope) {
        return context.dice.percent(50)
                ? Tree.literal(context.dice.below(9))
                : AND.of(context.values.leaf(INT, scope), 7);
    }

    Tree step(Variable counter, int stride) {
        return counter.type() == INT && stride == (short) stride
                ? Tree.of(new Form.Increment(counter, stride), VOID)
                : counter.assign(ADD.of(counter.read(), stride));
    }

    Tree loop(int label, Tree test, Tree body, Tree step) {
        Form.Layout layout =
                context.dice.percent(65) ? Form.Layout.TEST_FIRST : context.dice.oneOf(Form.Layout.values());
        return Tree.of(new Form.Loop(label, layout), VOID, test, body, step);
    }

    /** An index that is linear in the counter of an enclosing loop. */
    Tree index(Scope scope) {
        Dice dice = context.dice;
        Variable counter = dice.percent(75) ? scope.counters().getLast() : dice.pick(scope.counters());
        Tree position = positions.getOrDefault(counter, counter.read());
        return switch (dice.below(context.dares() ? 7 : 24)) {
            case 0 -> ADD.of(position, dice.oneOf(-1, 1, 1, 2));
            case 1 -> ADD.of(position, context.values.leaf(INT, scope));
            case 2 -> ADD.of(MUL.of(position, dice.oneOf(2, 2, 3, -1, 1 << 30)), few(scope));
            case 3 -> SUB.of(SUB.of(length(scope), 1), position);
            case 4 -> Arithmetic.SHR.of(position, 1);
            case 5 -> Arithmetic.SHL.of(position, 1);
            default -> position;
        };
    }

    /** A walk along a chain of cells, or a loop whose variable shrinks by other means than a constant step. */
    Tree uncounted(Scope outer) {
        Dice dice = context.dice;
        boolean walks = dice.percent(context.theme.objects());
        Variable variable = context.newVariable("w", walks ? Type.CELL : dice.oneOf(INT, LONG));
        Tree value = variable.read();
        Tree next = walks
                ? Heap.NEXT.read(value)
                : dice.oneOf(
                        Arithmetic.USHR.of(value, 3), Arithmetic.DIV.of(value, 10), AND.of(value, SUB.of(value, 1)));
        int label = context.newLabel();
        return Tree.block(
                variable.declare(context.values.leaf(variable.type(), outer)),
                loop(
                        label,
                        Tree.compare(value, NE, Tree.zero(variable.type())),
                        context.statements.block(outer.with(variable).withJumps(label, 2), 1, 3),
                        variable.assign(next)));
    }

    /** Blocks that jump into each other, with several entries. Only the backward jumps are rationed. */
    Tree sections(Scope outer) {
        Dice dice = context.dice;
        int label = context.newLabel();
        int count = dice.between(3, 5);
        Variable turns = context.newVariable("turns", INT);
        List<Tree> sections = new ArrayList<>();
        for (int place = 0; place < count; place++) {
            Tree forward = Tree.of(new Form.Jump(label, dice.between(place + 1, count)), VOID);
            Tree section = Tree.when(context.conditions.any(outer, 1), forward);
            if (place > 0) {
                Tree backward = Tree.of(new Form.Jump(label, dice.between(1, place)), VOID);
                Tree hasTurns = Tree.compare(turns.read(), GT, Tree.literal(0));
                Tree again = dice.percent(50) ? hasTurns : Tree.and(hasTurns, context.conditions.any(outer, 0));
                section = Tree.block(
                        context.statements.block(outer, 1, 2),
                        step(turns, -1),
                        dice.percent(50) ? section : Tree.NOTHING,
                        dice.percent(70) ? Tree.when(again, backward) : Tree.NOTHING);
            }
            sections.add(section);
        }
        sections.add(Tree.NOTHING);
        return Tree.block(
                turns.declare(Tree.literal(dice.between(3, 30))), new Tree(new Form.Sections(label), VOID, sections));
    }
}
