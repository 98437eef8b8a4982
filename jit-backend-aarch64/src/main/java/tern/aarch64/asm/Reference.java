package tern.aarch64.asm;

import java.util.Arrays;
import jdk.vm.ci.code.BailoutException;
import tern.code.CodeBuffer;

/** An instruction that names a label. A conditional branch that does not reach it skips a plain branch that does. */
final class Reference implements CodeBuffer.Branch {
    private static final int SHORT = Assembler.INSTRUCTION_BYTES;

    final Op op;
    final int size;

    /** All but the distance. */
    final int[] operands;

    Reference(Op op, int size, int... operands) {
        this.op = op;
        this.size = size;
        this.operands = operands;
    }

    @Override
    public int size(int distance) {
        int reach = SHORT << (op.fields.getLast().width() - 1);
        if (distance >= -reach && distance < reach) {
            return SHORT;
        }
        if (op == Base.B || op == Base.ADR) {
            throw new BailoutException("the code is too large");
        }
        return 2 * SHORT;
    }

    @Override
    public void write(CodeBuffer out, int distance, int bytes) {
        int[] all = Arrays.copyOf(operands, operands.length + 1);
        all[operands.length] = (bytes == SHORT ? distance : bytes) / SHORT;
        int instruction = op.encode(size, all);
        if (bytes == SHORT) {
            out.emit32(instruction);
        } else {
            // One bit tells each conditional branch from its opposite.
            out.emit32(instruction ^ (op == Base.B_COND ? 1 : 1 << 24));
            out.emit32(Base.B.encode(2, distance / SHORT - 1));
        }
    }
}
