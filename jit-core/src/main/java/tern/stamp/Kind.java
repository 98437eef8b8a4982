package tern.stamp;

import jdk.vm.ci.meta.JavaKind;

/** The machine-level sort of a value. Addresses outside the heap, class pointers among them, are {@link #LONG}. */
public enum Kind {
    VOID,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    /** A full-width reference that the collector tracks. */
    REF,
    /** A compressed reference that the collector tracks. */
    NARROW,
    VECTOR,
    MASK;

    /** The kind that holds a Java value on the operand stack. */
    public static Kind of(JavaKind kind) {
        return switch (kind) {
            case Boolean, Byte, Short, Char, Int -> INT;
            case Long -> LONG;
            case Float -> FLOAT;
            case Double -> DOUBLE;
            case Object -> REF;
            case Void, Illegal -> VOID;
        };
    }

    public boolean isInteger() {
        return this == INT || this == LONG;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    public boolean isReference() {
        return this == REF || this == NARROW;
    }

    /** Whether a value takes two local variables or operand stack slots. */
    public boolean needsTwoSlots() {
        return this == LONG || this == DOUBLE;
    }

    /** The width of a scalar. */
    public int bits() {
        return this == INT || this == FLOAT || this == NARROW ? 32 : 64;
    }

    /** Wraps an integer to this width. Ints are always held sign-extended. */
    public long wrap(long value) {
        return this == INT ? (int) value : value;
    }

    public long unsigned(long value) {
        return this == INT ? value & 0xFFFF_FFFFL : value;
    }

    public long min() {
        return this == INT ? Integer.MIN_VALUE : Long.MIN_VALUE;
    }

    public long max() {
        return ~min();
    }
}
