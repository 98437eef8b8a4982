package tern.tools.fuzz.generate;

import static tern.tools.fuzz.program.Form.Relation.EQ;
import static tern.tools.fuzz.program.Form.Relation.GE;
import static tern.tools.fuzz.program.Form.Relation.LT;
import static tern.tools.fuzz.program.Form.Relation.NE;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;

/** Generates conditions, many of which follow from earlier ones or nearly do. */
final class Conditions {
    private static final int MAX_REPEATED_SIZE = 10;

    private final Context context;
    private final List<Tree> earlier = new ArrayList<>();

    Conditions(Context context) {
        this.context = context;
    }

    Tree any(Scope scope, int depth) {
        Dice dice = context.dice;
        if (depth > 0 && dice.percent(20)) {
            Tree first = any(scope, depth - 1);
            Tree second = any(scope, depth - 1);
            return dice.percent(50) ? Tree.and(first, second) : Tree.not(Tree.and(first, second));
        }
        if (!earlier.isEmpty() && dice.percent(25)) {
            return variantOf(earlier.get(earlier.size() - 1 - dice.below(Math.min(earlier.size(), 4))));
        }
        Tree condition =
                dice.percent(context.theme.objects() / 2) ? onReferences(scope, depth) : onNumbers(scope, depth);
        if (condition.form() instanceof Form.Compare && condition.size() <= MAX_REPEATED_SIZE) {
            earlier.add(condition);
        }
        return condition;
    }

    /** A condition that seldom holds, so that compiled code is likely to bet against it. */
    Tree rare(Scope scope) {
        Tree value = context.values.of(Type.INT, scope, 1);
        return switch (context.dice.below(4)) {
            case 0 -> Tree.compare(value, EQ, context.values.literal(Type.INT));
            case 1 -> Tree.compare(Arithmetic.AND.of(value, 15), EQ, Tree.literal(context.dice.below(16)));
            case 2 -> Tree.compare(value, LT, Tree.literal(0));
            default -> any(scope, 1);
        };
    }

    Tree compare(Tree x, Tree y) {
        Dice dice = context.dice;
        Form.Relation relation = x.type().isReference() ? dice.oneOf(EQ, NE) : dice.oneOf(Form.Relation.values());
        return Tree.of(new Form.Compare(relation, dice.percent(50)), Type.TEST, x, y);
    }

    private Tree variantOf(Tree comparison) {
        Tree x = comparison.part(0);
        Tree y = comparison.part(1);
        return switch (context.dice.below(5)) {
            case 0 -> comparison;
            case 1 -> Tree.not(comparison);
            case 2 -> compare(y, x);
            case 3 -> compare(x, y);
            default -> compare(x, y.type().isReference() ? y : Arithmetic.ADD.of(y, context.dice.oneOf(-1, 1)));
        };
    }

    private Tree onNumbers(Scope scope, int depth) {
        Values values = context.values;
        Type type = context.numberType();
        Tree x = values.of(type, scope, depth);
        return switch (context.dice.below(10)) {
            case 0, 1 -> compare(x, Tree.zero(type));
            case 2 -> Tree.and(Tree.compare(x, GE, Tree.zero(type)), Tree.compare(x, LT, values.leaf(type, scope)));
            case 3 -> compare(type.isFloating() ? x : Arithmetic.AND.of(x, values.literal(type)), Tree.zero(type));
            case 4 -> onResult(scope, depth);
            case 5 -> compare(type.isFloating() ? x : Idioms.of(context, x, values.leaf(type, scope)), Tree.zero(type));
            default -> compare(x, values.of(type, scope, depth - 1));
        };
    }

    /** A test of a helper's result, whose branches can be joined with the helper's own. */
    private Tree onResult(Scope scope, int depth) {
        Tree result = context.callees.isEmpty() || depth <= 0
                ? context.values.leaf(Type.INT, scope)
                : context.values.call(context.dice.pick(context.callees), scope, depth - 1);
        return compare(result, Tree.zero(result.type()));
    }

    private Tree onReferences(Scope scope, int depth) {
        Dice dice = context.dice;
        Type type = dice.oneOf(Type.CELL, Type.CELL, Type.OBJECT, context.arrayType());
        Tree x = context.values.of(type, scope, depth);
        return switch (dice.below(8)) {
            case 0, 1 -> compare(x, Tree.zero(type));
            // Whether two equal boxes are the same object is left open, so one side is never a box.
            case 2, 3 -> compare(x, context.values.leaf(type == Type.OBJECT ? Type.CELL : type, scope));
            case 4 -> compare(classOf(x), classOf(context.values.leaf(type, scope)));
            case 5 ->
                Heap.isInstance(
                        dice.oneOf(
                                Heap.WEIGHTED,
                                "java/lang/Number",
                                "java/lang/Cloneable",
                                context.arrayType().descriptor()),
                        x);
            default -> Heap.isInstance(dice.pick(Program.EARLY_CLASSES).name(), x);
        };
    }

    private static Tree classOf(Tree object) {
        return Calls.invoke(Opcodes.INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;", object);
    }
}
