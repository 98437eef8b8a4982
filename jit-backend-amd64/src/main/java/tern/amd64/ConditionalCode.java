package tern.amd64;

import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Reg;

/** The instructions that act on the outcome of a test. */
final class ConditionalCode {
    private ConditionalCode() {}

    /** Ends a block, going to its first successor if the answer is true. */
    static final class Branch extends Amd64Instruction {
        private final Flags flags;
        private final boolean mostlyTrue;

        Branch(Flags flags, boolean mostlyTrue) {
            super("branch");
            this.flags = flags.declare(this);
            this.mostlyTrue = mostlyTrue;
        }

        @Override
        void emit(Amd64Emitter e) {
            // If neither successor comes next, the likelier one gets there with one jump.
            boolean answer = e.fallsThroughTo(1) || (mostlyTrue && !e.fallsThroughTo(0));
            flags.jumpIf(e, answer, e.successor(answer ? 0 : 1));
            e.jumpTo(answer ? 1 : 0);
        }
    }

    /** Deoptimizes unless the answer is the expected one. */
    static final class Check extends Amd64Instruction {
        private final Flags flags;
        private final boolean expected;

        Check(Flags flags, boolean expected) {
            super("guard");
            this.flags = flags.declare(this);
            this.expected = expected;
        }

        @Override
        void emit(Amd64Emitter e) {
            flags.jumpIf(e, !expected, e.exit(this));
        }
    }

    /** One if the answer is {@code answer}, else zero. */
    static final class Truth extends Amd64Instruction {
        private final Flags flags;
        private final boolean answer;
        private final int result;

        Truth(int result, Flags flags, boolean answer) {
            super("setcc");
            this.flags = flags.declare(this);
            this.answer = answer;
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            Reg target = reg(result);
            // Clearing first is off the critical path, and spares the merge of a partial register.
            boolean clearsFirst = !flags.uses(target) && !checksNull();
            if (clearsFirst) {
                e.asm.op(IntOp.XOR, 4, target, target);
            }
            flags.emit(e);
            e.asm.set(answer ? flags.cc : flags.cc.negate(), target);
            if (!clearsFirst) {
                e.asm.op(IntOp.MOVZX_BYTE, 4, target, target);
            }
        }
    }

    /** One of two values in general registers. */
    static final class Choice extends Amd64Instruction {
        private final int size;
        private final Flags flags;
        private final int ifFalse;
        private final int kept;
        private final int moved;
        private final int result;

        Choice(int size, int result, Flags flags, int ifTrue, int ifFalse) {
            super("cmov");
            this.size = size;
            this.flags = flags.declare(this);
            this.ifFalse = ifFalse;
            this.kept = use(ifFalse);
            this.moved = useAny(ifTrue);
            this.result = defTied(result, kept);
            commutative(kept, moved);
        }

        @Override
        void emit(Amd64Emitter e) {
            flags.emit(e);
            Cc cc = value(kept) == ifFalse ? flags.cc : flags.cc.negate();
            e.asm.cmov(cc, size, reg(result), e.operand(location(moved)));
        }
    }
}
