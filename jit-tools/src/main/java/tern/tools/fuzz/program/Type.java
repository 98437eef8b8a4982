package tern.tools.fuzz.program;

import java.util.List;

/** The types of generated programs. Those narrower than {@code int} occur only in memory and in signatures. */
public enum Type {
    VOID("V"),
    /** A condition, which becomes jumps and never a value. */
    TEST("Z"),
    BOOLEAN("Z"),
    BYTE("B"),
    CHAR("C"),
    SHORT("S"),
    INT("I"),
    LONG("J"),
    FLOAT("F"),
    DOUBLE("D"),
    CELL("Lfuzzed/A;"),
    OBJECT("Ljava/lang/Object;"),
    BOOLEANS("[Z"),
    BYTES("[B"),
    CHARS("[C"),
    SHORTS("[S"),
    INTS("[I"),
    LONGS("[J"),
    FLOATS("[F"),
    DOUBLES("[D"),
    CELLS("[Lfuzzed/A;"),
    OBJECTS("[Ljava/lang/Object;");

    public static final List<Type> NUMBERS = List.of(INT, LONG, FLOAT, DOUBLE);
    public static final List<Type> PRIMITIVES = List.of(BOOLEAN, BYTE, CHAR, SHORT, INT, LONG, FLOAT, DOUBLE);
    public static final List<Type> ARRAYS =
            List.of(BOOLEANS, BYTES, CHARS, SHORTS, INTS, LONGS, FLOATS, DOUBLES, CELLS, OBJECTS);

    private final String descriptor;

    Type(String descriptor) {
        this.descriptor = descriptor;
    }

    /** The primitive or array type with this descriptor; any other class counts as {@code Object}. */
    public static Type of(String descriptor) {
        for (Type type : values()) {
            if (type != TEST && type.descriptor.equals(descriptor)) {
                return type;
            }
        }
        return OBJECT;
    }

    public String descriptor() {
        return descriptor;
    }

    public org.objectweb.asm.Type asm() {
        return org.objectweb.asm.Type.getType(descriptor);
    }

    public Type onStack() {
        return switch (this) {
            case BOOLEAN, BYTE, CHAR, SHORT -> INT;
            default -> this;
        };
    }

    public boolean isArray() {
        return descriptor.charAt(0) == '[';
    }

    public boolean isReference() {
        return descriptor.length() > 1;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    public Type element() {
        return of(descriptor.substring(1));
    }

    public Type array() {
        return of("[" + descriptor);
    }

    public String javaName() {
        String name = asm().getClassName();
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
