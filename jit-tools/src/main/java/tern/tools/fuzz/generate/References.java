package tern.tools.fuzz.generate;

import static tern.tools.fuzz.program.Type.CELL;
import static tern.tools.fuzz.program.Type.INT;
import static tern.tools.fuzz.program.Type.OBJECT;

import tern.tools.fuzz.bytecode.Boxes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;

/** Generates expressions that create, cast and unbox references. */
final class References {
    private final Context context;

    References(Context context) {
        this.context = context;
    }

    /** Mostly a variable, so that accesses meet. */
    Tree cell(Scope scope, int depth) {
        return context.values.of(CELL, scope, context.dice.percent(80) ? 0 : depth);
    }

    Tree any(Type type, Scope scope, int depth) {
        Dice dice = context.dice;
        Values values = context.values;
        if (context.dares() && dice.percent(30)) {
            return Tree.zero(type);
        }
        return switch (dice.below(8)) {
            case 0 -> narrowed(type, scope, depth);
            case 1, 2 ->
                switch (type) {
                    case OBJECT -> Heap.widen(type, values.of(dice.oneOf(CELL, context.arrayType()), scope, depth));
                    case OBJECTS -> Heap.widen(type, values.of(Type.CELLS, scope, depth));
                    case CELL -> made(Arithmetic.AND.of(values.of(INT, scope, depth), dice.oneOf(1, 3, 15)));
                    default -> Heap.copyOf(values.of(type, scope, depth));
                };
            default -> fresh(type, scope);
        };
    }

    Tree fresh(Type type, Scope scope) {
        Dice dice = context.dice;
        if (type == CELL) {
            return Heap.newCell(dice.pick(Program.EARLY_CLASSES).name(), context.values.leaf(INT, scope));
        } else if (type == OBJECT) {
            Type boxed = dice.percent(70) ? context.numberType() : dice.pick(Type.PRIMITIVES);
            return switch (dice.below(8)) {
                case 0 -> Tree.of(new Form.Literal(dice.oneOf("one", "other")), OBJECT);
                case 1 -> Heap.widen(type, Heap.newMatrix(context.arrayType(), length(scope), length(scope)));
                case 2, 3 -> Heap.widen(type, fresh(CELL, scope));
                default -> Heap.box(boxed, context.values.of(boxed, scope, 0));
            };
        }
        return Heap.newArray(type, length(scope));
    }

    private Tree length(Scope scope) {
        Dice dice = context.dice;
        if (dice.percent(60)) {
            return Tree.literal(dice.oneOf(3, 4, 8, 8, 8, 9, 17, 70));
        }
        Tree bounded = Arithmetic.AND.of(context.values.leaf(INT, scope), dice.oneOf(7, 63));
        return Arithmetic.ADD.of(bounded, context.dares() ? -2 : 8);
    }

    private static Tree made(Tree kind) {
        return Heap.cast(CELL, Calls.call(Program.ENTRY_CLASS, "make", "(I)Ljava/lang/Object;", kind));
    }

    private Tree narrowed(Type type, Scope scope, int depth) {
        String name = type == CELL
                ? context.dice.pick(Program.EARLY_CLASSES).name()
                : type.asm().getInternalName();
        Tree object = context.values.of(type == CELL ? context.dice.oneOf(CELL, OBJECT) : OBJECT, scope, depth);
        return ifInstance(name, object, Heap.cast(type, name, object), scope);
    }

    Tree unboxed(Type type, Scope scope, int depth) {
        Values values = context.values;
        if (context.dice.percent(40)) {
            Tree first = Heap.box(type, values.of(type, scope, depth));
            Tree second = Heap.box(type, values.leaf(type, scope));
            return Heap.unbox(type, Tree.choose(context.conditions.any(scope, 0), first, second));
        }
        Tree object = values.of(OBJECT, scope, depth);
        return ifInstance(Boxes.classOf(type), object, Heap.unbox(type, object), scope);
    }

    private Tree ifInstance(String name, Tree object, Tree use, Scope scope) {
        return context.dares()
                ? use
                : Tree.choose(Heap.isInstance(name, object), use, context.values.leaf(use.type(), scope));
    }
}
