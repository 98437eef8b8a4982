package tern.lir;

import java.util.Arrays;
import jdk.vm.ci.code.BytecodePosition;
import org.jspecify.annotations.Nullable;

/**
 * One or more machine instructions that the allocator treats as a unit. An instruction set subclasses it, declares
 * the operands, keeps the indexes that the declarations return, and asks for their {@link #location}s when it emits:
 *
 * <pre>{@code
 * int left = use(x);
 * int right = useAny(y);
 * int result = defTied(sum, left);
 * commutative(left, right);
 * }</pre>
 *
 * <p>Values are the numbers that {@link Lir} hands out, and each is defined once. The condition flags never live from
 * one instruction to the next, because the allocator's moves may change them: a compare and its branch are one
 * instruction. The last instruction of a block may define a value only if the block has several successors.
 */
public abstract class Instruction {
    private static final Role[] ROLES = Role.values();
    private static final int[] EMPTY = {};

    // Each operand takes STRIDE ints.
    private static final int VALUE = 0;
    private static final int ROLE = 1;
    private static final int FIXED = 2;
    private static final int TIE = 3;
    private static final int LOCATION = 4;
    private static final int STRIDE = 5;

    private int[] operands = EMPTY;
    private int count;
    private int swapFirst = -1;
    private int swapSecond = -1;
    private RegisterSet clobbers = RegisterSet.NONE;
    private @Nullable LirState state;
    private @Nullable DeoptExit exit;
    private boolean checksNull;
    private Handler handler = Handler.NONE;
    private @Nullable BytecodePosition position;
    private int[] stateLocations = EMPTY;
    private int[] references = EMPTY;

    /** Where an exception that a call throws goes. */
    public enum Handler {
        /** Nowhere in this code: the VM deoptimizes the frame. */
        NONE,
        /** To the method's shared pad, which passes it to the caller. */
        UNWIND,
        /** To the second successor of the block that the call ends. */
        CATCH
    }

    /** A short name for listings, such as {@code add} or {@code call String.length}. */
    public abstract String name();

    public final int use(int value) {
        return add(value, Role.USE, Location.NONE, -1);
    }

    /** An input that may be in a stack slot. A constant still arrives in a register. */
    public final int useAny(int value) {
        return add(value, Role.ANY, Location.NONE, -1);
    }

    /** An input in a given register, which the instruction may also define or clobber. */
    public final int useFixed(int value, int register) {
        return add(value, Role.USE, register, -1);
    }

    /** An input that is still needed after a result or a clobbered register is written. */
    public final int alive(int value) {
        return add(value, Role.ALIVE, Location.NONE, -1);
    }

    public final int aliveFixed(int value, int register) {
        return add(value, Role.ALIVE, register, -1);
    }

    /** A scratch register; {@code value} is a fresh one, which gives the class. */
    public final int temp(int value) {
        return add(value, Role.TEMP, Location.NONE, -1);
    }

    public final int tempFixed(int value, int register) {
        return add(value, Role.TEMP, register, -1);
    }

    public final int def(int value) {
        return add(value, Role.DEF, Location.NONE, -1);
    }

    /** A result in a given register, or a parameter in its incoming slot. */
    public final int defFixed(int value, int location) {
        return add(value, Role.DEF, location, -1);
    }

    /** A result that overwrites the register of {@code use}, an operand declared by {@link #use}. */
    public final int defTied(int value, int use) {
        int def = add(value, Role.DEF, Location.NONE, use);
        operands[use * STRIDE + TIE] = def;
        return def;
    }

    /** Lets the allocator exchange the values of two inputs, to save the copy that a tied {@code first} needs. */
    public final void commutative(int first, int second) {
        swapFirst = first;
        swapSecond = second;
    }

    /** Names the registers whose contents are lost, late. Arguments and results may be among them. */
    public final void clobber(RegisterSet registers) {
        clobbers = registers;
    }

    /** Makes this a call or poll at which the VM may collect or deoptimize. The state survives results and clobbers. */
    public final void safepoint(LirState frames) {
        state = frames;
    }

    /** Lets this instruction branch to a deoptimization, even after it has written its results. */
    public final void exitTo(DeoptExit target) {
        state = target.state();
        exit = target;
    }

    /** Sends a fault of this instruction's memory access to {@code target}. No result is written before the access. */
    public final void checkNull(DeoptExit target) {
        exitTo(target);
        checksNull = true;
    }

    public final void setHandler(Handler target) {
        handler = target;
    }

    public final void setPosition(@Nullable BytecodePosition source) {
        position = source;
    }

    @SuppressWarnings("EnumOrdinal") // ROLES maps it back.
    private int add(int value, Role role, int fixed, int tie) {
        int at = count * STRIDE;
        if (at == operands.length) {
            operands = Arrays.copyOf(operands, 2 * at + 3 * STRIDE);
        }
        operands[at + VALUE] = value;
        operands[at + ROLE] = role.ordinal();
        operands[at + FIXED] = fixed;
        operands[at + TIE] = tie;
        operands[at + LOCATION] = Location.NONE;
        return count++;
    }

    public final int operandCount() {
        return count;
    }

    public final int value(int operand) {
        return operands[operand * STRIDE + VALUE];
    }

    public final Role role(int operand) {
        return ROLES[operands[operand * STRIDE + ROLE]];
    }

    /** The location that the operand must have, or {@link Location#NONE}. */
    public final int fixed(int operand) {
        return operands[operand * STRIDE + FIXED];
    }

    /** The operand that must share this one's register, or -1. */
    public final int tie(int operand) {
        return operands[operand * STRIDE + TIE];
    }

    /** Where the allocator put the operand. */
    public final int location(int operand) {
        return operands[operand * STRIDE + LOCATION];
    }

    public final void setLocation(int operand, int location) {
        operands[operand * STRIDE + LOCATION] = location;
    }

    public final boolean isCommutative() {
        return swapFirst >= 0;
    }

    public final int firstCommutativeValue() {
        return value(swapFirst);
    }

    public final int secondCommutativeValue() {
        return value(swapSecond);
    }

    public final void commute() {
        int first = value(swapFirst);
        operands[swapFirst * STRIDE + VALUE] = value(swapSecond);
        operands[swapSecond * STRIDE + VALUE] = first;
    }

    public final boolean clobbersAny() {
        return (clobbers.general() | clobbers.vector() | clobbers.mask()) != 0;
    }

    public final RegisterSet clobbers() {
        return clobbers;
    }

    public final @Nullable LirState state() {
        return state;
    }

    public final @Nullable DeoptExit exit() {
        return exit;
    }

    public final boolean isSafepoint() {
        return state != null && exit == null;
    }

    /** Whether the instruction stands in for a null check, and so reads its state early. */
    public final boolean checksNull() {
        return checksNull;
    }

    public final Handler handler() {
        return handler;
    }

    public final @Nullable BytecodePosition position() {
        return position;
    }

    /** The values that the state needs, which may be in registers or on the stack. */
    public final int[] stateValues() {
        return state == null ? EMPTY : state.values();
    }

    /** Where the allocator put each of {@link #stateValues}. */
    public final int[] stateLocations() {
        return stateLocations;
    }

    public final void setStateLocations(int[] locations) {
        stateLocations = locations;
    }

    /** The reference map of a safepoint: each entry is a location times two, plus one if the reference is narrow. */
    public final int[] references() {
        return references;
    }

    public final void setReferences(int[] entries) {
        references = entries;
    }

    @Override
    public final String toString() {
        return name();
    }
}
