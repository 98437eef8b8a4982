package tern.amd64;

import java.util.Objects;
import jdk.vm.ci.meta.VMConstant;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Address;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Reg;
import tern.graph.Node;

/**
 * An operand in the form that selection chose for it: a value, an immediate, or memory. It belongs to one instruction,
 * which {@linkplain #declare declares} it to the allocator and {@linkplain #resolve resolves} it when it emits.
 */
final class Input {
    /** Stands for an absent value, such as the index of a plain address. */
    static final int NONE = -1;

    private enum Form {
        REGISTER,
        REGISTER_OR_SLOT,
        IMMEDIATE,
        MEMORY,
        DATA
    }

    private final Form form;
    private final int value;
    private int index = NONE;
    private int shift;
    private int number;
    private byte @Nullable [] data;
    private @Nullable VMConstant patch;
    private @Nullable Node access;

    private @Nullable Amd64Instruction owner;
    private int valueOperand = NONE;
    private int indexOperand = NONE;

    private Input(Form form, int value) {
        this.form = form;
        this.value = value;
    }

    static Input register(int value) {
        return new Input(Form.REGISTER, value);
    }

    /** A value that the instruction can also read from its spill slot. */
    static Input any(int value) {
        return new Input(Form.REGISTER_OR_SLOT, value);
    }

    static Input immediate(int number) {
        Input input = new Input(Form.IMMEDIATE, NONE);
        input.number = number;
        return input;
    }

    /** A compressed object or class pointer, as an immediate that the VM fills in. */
    static Input patched(VMConstant constant) {
        Input input = new Input(Form.IMMEDIATE, NONE);
        input.patch = constant;
        return input;
    }

    /** The memory at {@code base + (index << shift) + offset}; one of the two values may be {@link #NONE}. */
    static Input memory(int base, int index, int shift, int offset) {
        Input input = new Input(Form.MEMORY, base);
        input.index = index;
        input.shift = shift;
        input.number = offset;
        return input;
    }

    /** Constant bytes in the data section. */
    static Input data(byte[] bytes) {
        Input input = new Input(Form.DATA, NONE);
        input.data = bytes;
        return input;
    }

    /** Names the access that reading or writing this memory carries out. */
    Input performing(Node node) {
        access = node;
        return this;
    }

    boolean isImmediate() {
        return form == Form.IMMEDIATE;
    }

    boolean isZero() {
        return isImmediate() && patch == null && number == 0;
    }

    boolean isValue() {
        return form == Form.REGISTER || form == Form.REGISTER_OR_SLOT;
    }

    int value() {
        return value;
    }

    int immediate() {
        return number;
    }

    /** The instruction's operand that holds the value. */
    int operand() {
        return valueOperand;
    }

    /** Tells the allocator that {@code instruction} reads this before it writes anything. */
    Input declare(Amd64Instruction instruction) {
        owner = instruction;
        if (access != null) {
            instruction.access = access;
        }
        if (value != NONE) {
            valueOperand = form == Form.REGISTER_OR_SLOT ? instruction.useAny(value) : instruction.use(value);
        }
        if (index != NONE) {
            indexOperand = instruction.use(index);
        }
        return this;
    }

    /** Tells the allocator that {@code instruction} needs this value as a scratch register. */
    void declareScratch(Amd64Instruction instruction) {
        owner = instruction;
        valueOperand = instruction.temp(value);
    }

    /** Whether the allocator put any part of this in {@code register}. */
    boolean uses(Reg register) {
        return assigned(valueOperand) == register || assigned(indexOperand) == register;
    }

    /** The machine operand. The instruction that takes it must come next, since this records sites for the VM. */
    Operand resolve(Amd64Emitter e) {
        Amd64Instruction instruction = Objects.requireNonNull(owner);
        if (data != null) {
            return e.data(data);
        }
        if (form != Form.MEMORY) {
            return e.operand(instruction.location(valueOperand));
        }
        e.beforeAccess(instruction);
        return new Address(assigned(valueOperand), assigned(indexOperand), shift, number);
    }

    /** Emits {@code op target, this}, with whichever form of {@code op} this needs. */
    void emitAsSource(Amd64Emitter e, IntOp op, int size, Operand target) {
        if (patch != null) {
            e.assembly().constantReference(patch);
            e.asm.opPatchable(op, target, Amd64Emitter.UNPATCHED);
        } else if (isImmediate()) {
            e.asm.op(op, size, target, number);
        } else {
            e.asm.op(op, size, target, resolve(e));
        }
    }

    private @Nullable Reg assigned(int operand) {
        return operand == NONE
                ? null
                : Registers.regOrNull(Objects.requireNonNull(owner).location(operand));
    }
}
