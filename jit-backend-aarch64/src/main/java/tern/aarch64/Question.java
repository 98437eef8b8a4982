package tern.aarch64;

import tern.aarch64.asm.Assembler;
import tern.code.Label;

/** What a branch or a guard asks. */
interface Question {
    void declare(Aarch64Instruction owner);

    void jumpIf(Assembler asm, Aarch64Instruction owner, boolean answer, Label target);

    /** Whether a register is zero, which needs no flags. */
    final class IsZero implements Question {
        private final int size;
        private int operand;

        IsZero(int size, int value) {
            this.size = size;
            this.operand = value;
        }

        @Override
        public void declare(Aarch64Instruction owner) {
            operand = owner.use(operand);
        }

        @Override
        public void jumpIf(Assembler asm, Aarch64Instruction owner, boolean answer, Label target) {
            asm.jumpIfZero(answer, size, owner.field(operand), target);
        }
    }

    /** Whether one bit of a register is set, or else whether it is clear. */
    final class HasBit implements Question {
        private final int bit;
        private final boolean set;
        private int operand;

        HasBit(int value, int bit, boolean set) {
            this.operand = value;
            this.bit = bit;
            this.set = set;
        }

        @Override
        public void declare(Aarch64Instruction owner) {
            operand = owner.use(operand);
        }

        @Override
        public void jumpIf(Assembler asm, Aarch64Instruction owner, boolean answer, Label target) {
            asm.jumpIfBit(answer == set, owner.field(operand), bit, target);
        }
    }
}
