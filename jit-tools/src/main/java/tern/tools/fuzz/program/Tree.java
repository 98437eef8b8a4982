package tern.tools.fuzz.program;

import java.util.ArrayList;
import java.util.List;

/** An expression, a condition or a statement. */
public record Tree(Form form, Type type, List<Tree> parts) {
    public static final Tree NOTHING = block(List.of());

    public static Tree of(Form form, Type type, Tree... parts) {
        return new Tree(form, type, List.of(parts));
    }

    public static Tree block(List<Tree> statements) {
        return new Tree(new Form.Block(), Type.VOID, List.copyOf(statements));
    }

    public static Tree block(Tree... statements) {
        return block(List.of(statements));
    }

    /** A value that is computed after some statements. */
    public static Tree after(List<Tree> statements, Tree value) {
        List<Tree> parts = new ArrayList<>(statements);
        parts.add(value);
        return new Tree(new Form.Block(), value.type, parts);
    }

    public static Tree choose(Tree condition, Tree then, Tree otherwise) {
        return of(new Form.If(), then.type, condition, then, otherwise);
    }

    public static Tree when(Tree condition, Tree statement) {
        return choose(condition, statement, NOTHING);
    }

    public static Tree compare(Tree x, Form.Relation relation, Tree y) {
        // As javac chooses, so that NaN makes the comparison false.
        boolean nanIsGreater = relation == Form.Relation.LT || relation == Form.Relation.LE;
        return of(new Form.Compare(relation, nanIsGreater), Type.TEST, x, y);
    }

    public static Tree not(Tree condition) {
        return of(new Form.Not(), Type.TEST, condition);
    }

    public static Tree and(Tree first, Tree second) {
        return of(new Form.And(), Type.TEST, first, second);
    }

    public static Tree literal(int value) {
        return literal(Type.INT, value);
    }

    public static Tree literal(Type type, Number value) {
        Object converted = switch (type) {
            case LONG -> Long.valueOf(value.longValue());
            case FLOAT -> Float.valueOf(value.floatValue());
            case DOUBLE -> Double.valueOf(value.doubleValue());
            default -> Integer.valueOf(value.intValue());
        };
        return of(new Form.Literal(converted), type);
    }

    /** The simplest tree of a type. */
    public static Tree zero(Type type) {
        return switch (type) {
            case VOID -> NOTHING;
            case TEST -> of(new Form.Literal(false), type);
            default -> type.isReference() ? of(new Form.Literal(null), type) : literal(type.onStack(), 0);
        };
    }

    public Tree part(int index) {
        return parts.get(index);
    }

    public Tree withPart(int index, Tree part) {
        List<Tree> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return new Tree(form, type, changed);
    }

    public int size() {
        int size = 1;
        for (Tree part : parts) {
            size += part.size();
        }
        return size;
    }
}
