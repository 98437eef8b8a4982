package tern.aarch64;

import static tern.aarch64.asm.Assembler.ZR;

import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Op;

/** One machine instruction, before registers are assigned. Each operand is a value, or a {@link #raw} field. */
final class Step {
    static final int ZERO = raw(ZR);

    private static final int RAW_BIAS = 1 << 30;
    private static final int NONE = -1;

    final Op op;
    private final int size;
    private final int[] operands;
    private int result = NONE;
    private boolean overwrites;

    /** A step that only reads its values. */
    Step(Op op, int size, int... operands) {
        this.op = op;
        this.size = size;
        this.operands = operands;
    }

    /** An operand that is not a value: an immediate, a condition, or the code of a reserved register. */
    static int raw(int number) {
        return number - RAW_BIAS;
    }

    static int raw(Cond cond) {
        return raw(cond.code());
    }

    static boolean isRaw(int operand) {
        return operand < 0;
    }

    static int number(int raw) {
        return raw + RAW_BIAS;
    }

    /** Puts a result, which is a value or a scratch register, before the operands. */
    Step into(int value) {
        result = value;
        return this;
    }

    /** Makes the first operand's register hold a result afterward. */
    Step overwriting(int value) {
        overwrites = true;
        return into(value);
    }

    /** Hands the operands to the instruction that this step is part of. */
    void declare(Aarch64Instruction owner) {
        for (int i = 0; i < operands.length; i++) {
            operands[i] = owner.input(operands[i]);
        }
        if (result != NONE && !isRaw(result)) {
            result = overwrites ? owner.defTied(result, operands[0]) : owner.def(result);
        }
    }

    void emit(Assembler asm, Aarch64Instruction owner) {
        int first = result == NONE || overwrites ? 0 : 1;
        int[] fields = new int[first + operands.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = owner.field(i < first ? result : operands[i - first]);
        }
        asm.emit(op, size, fields);
    }
}
