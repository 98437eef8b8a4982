package tern.tools.fuzz.generate;

import static tern.tools.fuzz.generate.Arithmetic.ADD;
import static tern.tools.fuzz.generate.Arithmetic.AND;
import static tern.tools.fuzz.generate.Arithmetic.MUL;
import static tern.tools.fuzz.generate.Arithmetic.OR;
import static tern.tools.fuzz.generate.Arithmetic.SHL;
import static tern.tools.fuzz.generate.Arithmetic.SHR;
import static tern.tools.fuzz.generate.Arithmetic.SUB;
import static tern.tools.fuzz.generate.Arithmetic.USHR;
import static tern.tools.fuzz.generate.Arithmetic.XOR;

import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;

/** Integer shapes that the algebra and instruction selection look for, and near misses of them. Chance makes few. */
final class Idioms {
    private Idioms() {}

    /** An expression in two operands of one type, either of which may be used twice. */
    static Tree of(Context context, Tree x, Tree y) {
        Dice dice = context.dice;
        Type type = x.type();
        int width = type == Type.LONG ? Long.SIZE : Integer.SIZE;
        int miss = dice.percent(80) ? 0 : dice.oneOf(-1, 1, Integer.SIZE);
        int count = dice.below(width);
        Tree distance = Arithmetic.convert(Type.INT, y);
        Arithmetic right = dice.oneOf(USHR, USHR, SHR);
        Arithmetic join = dice.oneOf(OR, OR, XOR, ADD);
        return switch (dice.below(16)) {
            case 0 -> join.of(SHL.of(x, count), right.of(x, width - count + miss));
            case 1 -> join.of(SHL.of(x, distance), right.of(x, SUB.of(Tree.literal(width + miss), distance)));
            case 2 -> dice.oneOf(AND, XOR, OR).of(x, dice.percent(70) ? SUB.of(x, 1 + miss) : Arithmetic.negate(x));
            case 3 -> dice.oneOf(AND, OR).of(x, XOR.of(y, -1 + miss));
            case 4 -> dice.oneOf(AND, AND, OR, XOR).of(x, SHL.of(Tree.literal(type, 1 + miss), distance));
            case 5 -> AND.of(right.of(x, distance), 1 + miss);
            case 6 -> AND.of(right.of(x, count), (1L << dice.below(width)) - dice.below(2));
            case 7 -> right.of(SHL.of(x, count), count + miss);
            case 8 -> dice.oneOf(SHL, right).of(x, AND.of(distance, width - 1 - miss));
            case 9 -> ADD.of(ADD.of(SHL.of(x, dice.below(5)), y), context.values.literal(type));
            case 10 -> dice.oneOf(ADD, SUB).of(dice.oneOf(ADD, SUB).of(x, y), dice.oneOf(x, y));
            case 11 -> Tree.choose(context.conditions.compare(x, y), dice.oneOf(x, y), ADD.of(dice.oneOf(x, y), miss));
            case 12 -> Tree.choose(context.conditions.compare(x, Tree.literal(type, miss)), Arithmetic.negate(x), x);
            case 13 -> MUL.of(ADD.of(x, context.values.literal(type)), dice.between(-9, 10));
            case 14 -> AND.of(x, SUB.of(SHL.of(Tree.literal(type, 1), distance), 1 + miss));
            default -> bounded(context, x, y);
        };
    }

    /** Arithmetic on operands whose ranges the compiler knows, compared with a value at or near the result's edge. */
    private static Tree bounded(Context context, Tree x, Tree y) {
        Dice dice = context.dice;
        Type type = x.type();
        Arithmetic op = dice.oneOf(ADD, SUB, MUL, AND, OR, XOR, SHL, SHR, USHR);
        Tree base = context.values.literal(type);
        Tree other = Arithmetic.convert(op.rightType(type), context.values.literal(type));
        Tree result = op.of(ADD.of(AND.of(x, 3), base), ADD.of(AND.of(Arithmetic.convert(other.type(), y), 3), other));
        Tree edge = op.of(ADD.of(base, dice.oneOf(0, 3)), ADD.of(other, dice.oneOf(0, 3)));
        return Tree.choose(context.conditions.compare(result, edge), result, x);
    }
}
