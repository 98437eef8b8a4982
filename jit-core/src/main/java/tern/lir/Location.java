package tern.lir;

/**
 * Where a value is, packed into an {@code int}: a register, a slot of this frame, or an argument slot of the caller's.
 * Registers are the numbers below {@link #REGISTERS}, 32 to a class.
 */
public final class Location {
    public static final int NONE = -1;

    /** The place of a constant that is in no register: it is made again when needed. */
    public static final int CONSTANT = -2;

    public static final int REGISTERS = 32 * RegisterClass.COUNT;

    private static final int STACK = 1 << 28;
    private static final int INCOMING = 1 << 29;

    private Location() {}

    public static int register(int classIndex, int code) {
        return classIndex << 5 | code;
    }

    /** The slot at {@code offset} bytes above the stack pointer. */
    public static int stack(int offset) {
        return STACK | offset;
    }

    /** The slot at {@code offset} bytes above the caller's stack pointer. */
    public static int incoming(int offset) {
        return INCOMING | offset;
    }

    public static boolean isRegister(int location) {
        return location >= 0 && location < REGISTERS;
    }

    /** Whether this is a slot, of either frame. {@link Frame#offset} says where it is. */
    public static boolean isStack(int location) {
        return location >= STACK;
    }

    public static boolean isIncoming(int location) {
        return location >= INCOMING;
    }

    /** The number that instructions use for a register within its class. */
    public static int code(int register) {
        return register & 31;
    }

    /** The index of a register's {@link RegisterClass}. */
    public static int classOf(int register) {
        return register >> 5;
    }

    /** A slot's distance from the stack pointer of the frame that holds it. */
    public static int rawOffset(int slot) {
        return slot & (STACK - 1);
    }
}
