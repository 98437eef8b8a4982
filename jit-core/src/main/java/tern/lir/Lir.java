package tern.lir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jdk.vm.ci.meta.Constant;
import org.jspecify.annotations.Nullable;

/** One method as blocks of instructions over numbered values. */
public final class Lir {
    private final RegisterFile registers;
    private final Frame frame = new Frame();
    private final List<LirBlock> blocks = new ArrayList<>();
    private LirType[] types = new LirType[64];
    private @Nullable Constant[] constants = new Constant[64];
    private int[] homes = new int[64];
    private int valueCount;
    private int widestVector;

    public Lir(RegisterFile registers) {
        this.registers = registers;
    }

    /** Appends a block. Blocks come in reverse postorder, so each follows its dominator. */
    public void add(LirBlock block) {
        block.setId(blocks.size());
        blocks.add(block);
    }

    /** A new value, which one instruction or phi defines. */
    public int newValue(LirType type) {
        if (valueCount == types.length) {
            types = Arrays.copyOf(types, 2 * valueCount);
            constants = Arrays.copyOf(constants, 2 * valueCount);
            homes = Arrays.copyOf(homes, 2 * valueCount);
        }
        if (type.registerClass() == RegisterClass.VECTOR) {
            widestVector = Math.max(widestVector, type.bytes());
        }
        types[valueCount] = type;
        homes[valueCount] = Location.NONE;
        return valueCount++;
    }

    /**
     * A value without a definition, which the allocator loads wherever it needs it and keeps in a register when that
     * pays. An instruction set may use constants of its own making, such as vectors, outside of states.
     */
    public int newConstant(LirType type, Constant constant) {
        int value = newValue(type);
        constants[value] = constant;
        homes[value] = Location.CONSTANT;
        return value;
    }

    /** A value without a definition that is always in a reserved register, such as the thread pointer. */
    public int newPinned(LirType type, int register) {
        int value = newValue(type);
        homes[value] = register;
        return value;
    }

    public LirType type(int value) {
        return types[value];
    }

    /** The index of the value's {@link RegisterClass}. */
    public int classOf(int value) {
        return types[value].registerClass().index();
    }

    public boolean isConstant(int value) {
        return homes[value] == Location.CONSTANT;
    }

    public Constant constant(int value) {
        return Objects.requireNonNull(constants[value]);
    }

    public boolean isPinned(int value) {
        return homes[value] >= 0;
    }

    /** The register of a pinned value, {@link Location#CONSTANT} for a constant, else {@link Location#NONE}. */
    public int home(int value) {
        return homes[value];
    }

    public int valueCount() {
        return valueCount;
    }

    /** The size in bytes of the widest value in a vector register; 0 if there is none. */
    public int widestVector() {
        return widestVector;
    }

    public List<LirBlock> blocks() {
        return blocks;
    }

    public RegisterFile registers() {
        return registers;
    }

    public Frame frame() {
        return frame;
    }

    @Override
    public String toString() {
        return new LirPrinter(this).method();
    }
}
