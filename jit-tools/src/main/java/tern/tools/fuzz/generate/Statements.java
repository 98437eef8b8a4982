package tern.tools.fuzz.generate;

import static tern.tools.fuzz.program.Type.INT;
import static tern.tools.fuzz.program.Type.VOID;

import java.util.ArrayList;
import java.util.List;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** Generates statements. */
final class Statements {
    private static final List<Class<? extends Throwable>> CAUGHT = List.of(
            RuntimeException.class,
            RuntimeException.class,
            Throwable.class,
            ArithmeticException.class,
            IndexOutOfBoundsException.class,
            NullPointerException.class,
            IllegalStateException.class);

    /** The kinds of statement, each with the highest weight that a theme may give it. */
    enum Kind {
        ASSIGN(4),
        SHOW(2),
        STORE_FIELD(5),
        STORE_ELEMENT(4),
        CALL(3),
        LIBRARY(2),
        PAUSE(2),
        COPY(1),
        EXIT(3),
        LOCAL_OBJECT(3),
        IF(3),
        LIKE_ARMS(2),
        SWITCH(1),
        COUNTED_LOOP(5),
        VECTOR_LOOP(1),
        OTHER_LOOP(1),
        SECTIONS(1),
        CATCH(2),
        FINALLY(1),
        SYNCHRONIZED(2);

        final int maxWeight;

        Kind(int maxWeight) {
            this.maxWeight = maxWeight;
        }
    }

    private final Context context;

    Statements(Context context) {
        this.context = context;
    }

    Tree block(Scope outer, int least, int most) {
        Dice dice = context.dice;
        List<Tree> statements = new ArrayList<>();
        List<Tree> shown = new ArrayList<>();
        Scope scope = outer;
        for (int count = dice.between(least, most); count > 0; count--) {
            if (dice.percent(15)) {
                Variable variable = context.newVariable("v", context.anyType());
                statements.add(variable.declare(value(variable.type(), scope)));
                scope = scope.with(variable);
                if (!variable.type().isReference() && dice.percent(50)) {
                    shown.add(Heap.show(variable.read()));
                }
            }
            statements.add(any(scope));
        }
        statements.addAll(shown);
        return Tree.block(statements);
    }

    Tree any(Scope scope) {
        Dice dice = context.dice;
        Kind kind = context.hasRoom() ? dice.pick(context.theme.statements()) : Kind.ASSIGN;
        context.countStatement();
        return switch (kind) {
            case ASSIGN -> assign(scope);
            case SHOW -> Heap.show(value(context.anyType(), scope));
            case STORE_FIELD -> storeField(context.references.cell(scope, 1), scope);
            case STORE_ELEMENT -> storeElement(context.values.leaf(context.arrayType(), scope), scope);
            case CALL -> call(scope);
            case LIBRARY -> Heap.show(context.values.library(dice.pick(context.theme.library()), scope, dice.below(2)));
            case PAUSE -> Calls.pause();
            case COPY -> copy(scope);
            case EXIT -> Tree.when(context.conditions.rare(scope), exit(scope));
            case LOCAL_OBJECT -> localObject(scope);
            case IF ->
                Tree.choose(
                        context.conditions.any(scope, 2),
                        block(scope, 1, 2),
                        dice.percent(50) ? block(scope, 1, 2) : Tree.NOTHING);
            case LIKE_ARMS -> likeArms(scope);
            case SWITCH -> context.values.cases(VOID, scope, () -> dice.percent(30) ? Tree.NOTHING : any(scope));
            case COUNTED_LOOP -> context.loops.counted(scope);
            case VECTOR_LOOP -> new VectorLoop(context, scope).generate();
            case OTHER_LOOP -> context.loops.uncounted(scope);
            case SECTIONS -> context.loops.sections(scope);
            case CATCH -> scope.confined() ? assign(scope) : catching(block(scope, 1, 3), block(scope, 0, 1));
            case FINALLY -> Tree.of(new Form.Finally(), VOID, block(scope, 1, 3), assign(scope.confine()));
            case SYNCHRONIZED -> locked(scope);
        };
    }

    Tree catching(Tree body, Tree handler) {
        return Tree.of(new Form.Catch(context.dice.pick(CAUGHT), context.dice.percent(25)), VOID, body, handler);
    }

    private Tree value(Type type, Scope scope) {
        return context.values.of(type, scope, context.dice.oneOf(1, 1, 2, 2, 3));
    }

    private Tree assign(Scope scope) {
        Dice dice = context.dice;
        if (scope.assignable().isEmpty()) {
            return Heap.show(value(INT, scope));
        }
        Variable target = dice.pick(scope.assignable());
        Type type = target.type();
        if (type == INT && dice.percent(15)) {
            return Tree.of(new Form.Increment(target, dice.oneOf(1, 1, -1, 2, 127, -300)), VOID);
        }
        Tree value = value(type, scope);
        // Keeping the old value in the new one lets no wrong result get lost.
        boolean accumulates = !type.isReference() && dice.percent(50);
        return target.assign(accumulates ? Arithmetic.ADD.of(target.read(), value) : value);
    }

    /** The value is not narrowed first, since the store must do that. */
    private Tree storeField(Tree cell, Scope scope) {
        Heap.Field field = context.dice.pick(context.theme.fields());
        if (!field.isWritable()) {
            return field.isStatic() ? storeElement(field.read(), scope) : assign(scope);
        }
        Tree value = value(field.type().onStack(), scope);
        return field.isStatic() ? field.write(value) : field.write(cell, value);
    }

    private Tree storeElement(Tree array, Scope scope) {
        Tree index = context.values.index(array, scope, 1);
        Type element = array.type().element().onStack();
        Tree value = value(element, scope);
        boolean updates = !element.isReference() && context.dice.percent(30);
        return Heap.store(array, index, updates ? Arithmetic.ADD.of(Heap.load(array, index), value) : value);
    }

    /** A branch whose arms make the same assignment or store, and differ only in the value. */
    private Tree likeArms(Scope scope) {
        Tree first = switch (context.dice.below(3)) {
            case 0 -> assign(scope);
            case 1 -> storeField(context.references.cell(scope, 0), scope);
            default -> storeElement(context.values.leaf(context.arrayType(), scope), scope);
        };
        Tree second = first;
        int last = first.parts().size() - 1;
        if (last >= 0) {
            Tree value = first.part(last);
            first = context.dice.percent(50) ? first : first.withPart(last, context.values.leaf(value.type(), scope));
            second = second.withPart(last, context.values.of(value.type(), scope, context.dice.below(2)));
        }
        return Tree.choose(context.conditions.any(scope, 1), first, second);
    }

    private Tree call(Scope scope) {
        if (context.callsVirtuals && (context.callees.isEmpty() || context.dice.percent(context.theme.objects()))) {
            return Heap.show(context.values.virtualCall(scope, 1));
        }
        return context.callees.isEmpty()
                ? assign(scope)
                : Heap.show(context.values.call(context.dice.pick(context.callees), scope, 1));
    }

    private Tree copy(Scope scope) {
        Values values = context.values;
        Type type = context.arrayType();
        Tree from = values.of(type, scope, context.dice.below(2));
        Tree to =
                values.leaf(context.dares() ? context.dice.oneOf(Type.OBJECT, Type.CELLS, Type.OBJECTS) : type, scope);
        return Calls.call(
                "java/lang/System",
                "arraycopy",
                "(Ljava/lang/Object;ILjava/lang/Object;II)V",
                from,
                extent(scope, 3),
                to,
                extent(scope, 3),
                extent(scope, context.dice.oneOf(3, 7, 15)));
    }

    private Tree extent(Scope scope, int mask) {
        Tree value = context.values.leaf(INT, scope);
        if (context.dares()) {
            return value;
        }
        return context.dice.percent(40) ? Tree.literal(context.dice.below(mask)) : Arithmetic.AND.of(value, mask);
    }

    Tree exit(Scope scope) {
        Dice dice = context.dice;
        if (!scope.jumps().isEmpty() && dice.percent(75)) {
            return Tree.of(dice.pick(scope.jumps()), VOID);
        }
        return scope.confined() || dice.percent(40)
                ? Heap.raise(IllegalStateException.class)
                : Tree.of(new Form.Return(), VOID, value(context.result.onStack(), scope));
    }

    /** An object or small array that is filled, used and read again, and that escapes on a rare path at most. */
    private Tree localObject(Scope outer) {
        Dice dice = context.dice;
        Variable object = context.newVariable("o", dice.percent(70) ? Type.CELL : context.arrayType());
        Tree reference = object.read();
        Scope scope = outer.with(object);
        List<Tree> statements = new ArrayList<>();
        statements.add(object.declare(context.references.fresh(object.type(), outer)));
        for (int count = dice.between(2, 5); count > 0; count--) {
            statements.add(
                    switch (dice.below(10)) {
                        case 0 -> Tree.when(context.conditions.rare(scope), Heap.show(reference));
                        case 4 -> Tree.of(new Form.Synchronized(), VOID, reference, block(scope, 1, 2));
                        case 5 -> Calls.pause();
                        case 6 -> link(reference, scope);
                        case 1 -> Tree.when(context.conditions.any(scope, 1), fill(reference, scope));
                        case 2, 3 -> any(scope);
                        default -> fill(reference, scope);
                    });
        }
        if (object.type().isArray()) {
            statements.add(Heap.show(Heap.load(reference, Tree.literal(dice.below(3)))));
        } else {
            context.theme.fields().stream()
                    .filter(field -> !field.isStatic() && dice.percent(70))
                    .forEach(field -> statements.add(Heap.show(field.read(reference))));
        }
        return Tree.block(statements);
    }

    /** Makes a cell point to a new one, or to one that may be local too, or to itself. */
    private Tree link(Tree reference, Scope scope) {
        if (reference.type() != Type.CELL) {
            return fill(reference, scope);
        }
        Tree next = context.dice.percent(50)
                ? context.references.fresh(Type.CELL, scope)
                : context.values.leaf(Type.CELL, scope);
        return Tree.block(Heap.NEXT.write(reference, next), storeField(Heap.NEXT.read(reference), scope));
    }

    private Tree fill(Tree reference, Scope scope) {
        if (!reference.type().isArray()) {
            return storeField(reference, scope);
        }
        Tree value = value(reference.type().element().onStack(), scope);
        return Heap.store(reference, Tree.literal(context.dice.below(3)), value);
    }

    private Tree locked(Scope scope) {
        Tree lock = context.references.cell(scope, 1);
        Tree probe = switch (context.dice.below(8)) {
            case 0 -> Calls.call(Calls.WORLD, "inflate", "(Ljava/lang/Object;)V", lock);
            case 1 -> Heap.show(Calls.call("java/lang/Thread", "holdsLock", "(Ljava/lang/Object;)Z", lock));
            case 2 -> Heap.show(Heap.hashDrift(lock));
            case 3, 4 -> Calls.pause();
            default -> Tree.NOTHING;
        };
        return Tree.of(new Form.Synchronized(), VOID, lock, Tree.block(probe, block(scope, 1, 2)));
    }
}
