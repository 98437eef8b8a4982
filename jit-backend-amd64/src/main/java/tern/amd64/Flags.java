package tern.amd64;

import tern.amd64.asm.Address;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Reg;
import tern.amd64.asm.VecOp;
import tern.code.Label;

/**
 * The first half of a conditional instruction: what sets the flags, and which flags then mean "true". Flags do not live
 * between instructions, so a branch, guard or select owns its test.
 */
abstract class Flags {
    /** The condition that holds after {@link #emit} if the answer is true. */
    final Cc cc;

    final Input x;
    final Input y;

    private Flags(Cc cc, Input x, Input y) {
        this.cc = cc;
        this.x = x;
        this.y = y;
    }

    Flags declare(Amd64Instruction owner) {
        x.declare(owner);
        if (y != x) {
            y.declare(owner);
        }
        return this;
    }

    boolean uses(Reg register) {
        return x.uses(register) || y.uses(register);
    }

    abstract void emit(Amd64Emitter e);

    /** Tests, and jumps if the answer is {@code answer}. */
    void jumpIf(Amd64Emitter e, boolean answer, Label target) {
        emit(e);
        e.asm.jump(answer ? cc : cc.negate(), target);
    }

    /** {@code cmp}, {@code test} or {@code bt}. */
    static final class OfIntegers extends Flags {
        private final IntOp op;
        private final int size;

        OfIntegers(IntOp op, int size, Cc cc, Input x, Input y) {
            super(cc, x, y);
            this.op = op;
            this.size = size;
        }

        @Override
        void emit(Amd64Emitter e) {
            Operand first = x.resolve(e);
            // For every condition, testing a register with itself answers as comparing it with zero does.
            if (op == IntOp.CMP && y.isZero() && first instanceof Reg) {
                e.asm.op(IntOp.TEST, size, first, first);
            } else {
                y.emitAsSource(e, op, size, first);
            }
        }
    }

    /** Arithmetic on a scratch copy of x, to see whether it overflows. */
    static final class OfOverflow extends Flags {
        private final IntOp op;
        private final int size;
        private final Input scratch;

        OfOverflow(IntOp op, int size, Input x, Input y, int scratch) {
            super(Cc.O, x, y);
            this.op = op;
            this.size = size;
            this.scratch = Input.register(scratch);
        }

        @Override
        Flags declare(Amd64Instruction owner) {
            scratch.declareScratch(owner);
            return super.declare(owner);
        }

        @Override
        void emit(Amd64Emitter e) {
            Reg copy = (Reg) scratch.resolve(e);
            if (op == IntOp.IMUL && y.isImmediate()) {
                e.asm.op(op, size, copy, x.resolve(e), y.immediate());
            } else {
                e.asm.op(IntOp.MOV, size, copy, x.resolve(e));
                y.emitAsSource(e, op, size, copy);
            }
        }
    }

    /** Whether an int lies between two bounds, asked as one unsigned comparison. */
    static final class OfRange extends Flags {
        private final int low;
        private final Input scratch;

        OfRange(Input x, int low, int high, int scratch) {
            super(Cc.BE, x, Input.immediate(high - low));
            this.low = low;
            this.scratch = Input.register(scratch);
        }

        @Override
        Flags declare(Amd64Instruction owner) {
            scratch.declareScratch(owner);
            return super.declare(owner);
        }

        @Override
        void emit(Amd64Emitter e) {
            Operand distance = x.resolve(e);
            if (low != 0) {
                e.asm.op(IntOp.LEA, 4, scratch.resolve(e), new Address((Reg) distance, -low));
                distance = scratch.resolve(e);
            }
            y.emitAsSource(e, IntOp.CMP, 4, distance);
        }
    }

    /**
     * {@code ucomiss}, {@code ucomisd}, or a test of a mask. NaN looks both "below" and "equal", so an order is asked
     * as "above" with the operands exchanged, and equality must look at the parity flag too.
     */
    static final class OfVectors extends Flags {
        private final VecOp op;
        private final int bytes;

        OfVectors(VecOp op, int bytes, Cc cc, Input x, Input y) {
            super(cc, x, y);
            this.op = op;
            this.bytes = bytes;
        }

        private boolean needsParity() {
            return cc == Cc.E && (op == VecOp.UCOMISS || op == VecOp.UCOMISD);
        }

        private void compare(Amd64Emitter e) {
            e.asm.op(op, bytes, x.resolve(e), y.resolve(e));
        }

        @Override
        void emit(Amd64Emitter e) {
            compare(e);
            if (needsParity()) {
                Label ordered = new Label();
                e.asm.jump(Cc.NP, ordered);
                // The stack pointer is never zero, so this says "not equal".
                e.asm.op(IntOp.TEST, 8, Reg.RSP, Reg.RSP);
                e.bind(ordered);
            }
        }

        @Override
        void jumpIf(Amd64Emitter e, boolean answer, Label target) {
            if (!needsParity()) {
                super.jumpIf(e, answer, target);
                return;
            }
            Label next = new Label();
            compare(e);
            e.asm.jump(Cc.P, answer ? next : target);
            e.asm.jump(answer ? Cc.E : Cc.NE, target);
            e.bind(next);
        }
    }
}
