package tern.amd64;

import tern.amd64.asm.Address;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.code.Label;
import tern.lir.RegisterSet;

/** The instructions of integer arithmetic. Each leaves the upper half of an int result zero. */
final class IntCode {
    private IntCode() {}

    /** {@code result = x op y}, overwriting x. */
    static final class TwoAddress extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final int result;
        private final Input y;

        TwoAddress(IntOp op, int size, int result, int x, Input y) {
            super(op);
            this.op = op;
            this.size = size;
            int first = use(x);
            this.y = y.declare(this);
            this.result = defTied(result, first);
            if (op.commutes() && y.isValue()) {
                commutative(first, y.operand());
            }
        }

        @Override
        void emit(Amd64Emitter e) {
            y.emitAsSource(e, op, size, reg(result));
        }
    }

    /** An addition that needs no copy when both operands live on, since {@code lea} has three. */
    static final class Add extends Amd64Instruction {
        private final int size;
        private final int x;
        private final Input y;
        private final int result;

        Add(int size, int result, int x, Input y) {
            super(IntOp.ADD);
            this.size = size;
            this.x = use(x);
            this.y = y.declare(this);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            Reg target = reg(result);
            Reg first = reg(x);
            if (target == first) {
                y.emitAsSource(e, IntOp.ADD, size, target);
            } else if (y.isImmediate()) {
                e.asm.op(IntOp.LEA, size, target, new Address(first, y.immediate()));
            } else {
                Operand second = y.resolve(e);
                if (second != target && second instanceof Reg other) {
                    e.asm.op(IntOp.LEA, size, target, new Address(first, other, 0, 0));
                } else {
                    e.copy(size, target, second);
                    e.asm.op(IntOp.ADD, size, target, first);
                }
            }
        }
    }

    /** {@code result = op source}: a load, an extension, an address or a count of bits. */
    static final class OneSource extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final Input source;
        private final int result;

        OneSource(IntOp op, int size, int result, Input source) {
            super(op);
            this.op = op;
            this.size = size;
            this.source = source.declare(this);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            Reg target = reg(result);
            boolean counts = op == IntOp.POPCNT || op == IntOp.LZCNT || op == IntOp.TZCNT;
            if (counts && e.cpu.countsDependOnResult && !source.uses(target) && !checksNull()) {
                e.asm.op(IntOp.XOR, 4, target, target);
            }
            e.asm.op(op, size, target, source.resolve(e));
        }
    }

    /** {@code result = op x} or {@code result = x op cl}, overwriting x. */
    static final class InPlace extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final int result;

        /** Takes {@link Input#NONE} for the count, unless it shifts. */
        InPlace(IntOp op, int size, int result, int x, int count) {
            super(op);
            this.op = op;
            this.size = size;
            this.result = defTied(result, use(x));
            if (count != Input.NONE) {
                aliveFixed(count, Registers.RCX);
            }
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(op, size, reg(result));
        }
    }

    /** {@code result = x op y}, in the forms of BMI and of {@code imul} that leave both sources alone. */
    static final class ThreeAddress extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final Input x;
        private final Input y;
        private final int result;

        ThreeAddress(IntOp op, int size, int result, Input x, Input y) {
            super(op);
            this.op = op;
            this.size = size;
            this.x = x.declare(this);
            this.y = y.declare(this);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            if (y.isImmediate()) {
                e.asm.op(op, size, reg(result), x.resolve(e), y.immediate());
            } else {
                e.asm.op(op, size, reg(result), x.resolve(e), y.resolve(e));
            }
        }
    }

    /** Reverses the bytes of x, overwriting it. */
    static final class ReverseBytes extends Amd64Instruction {
        private final int size;
        private final int result;

        ReverseBytes(int size, int result, int x) {
            super("bswap");
            this.size = size;
            this.result = defTied(result, use(x));
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.bswap(size, reg(result));
        }
    }

    /** The magnitude of x, without a branch. */
    static final class Magnitude extends Amd64Instruction {
        private final int size;
        private final int x;
        private final int result;

        Magnitude(int size, int result, int x) {
            super("abs");
            this.size = size;
            this.x = alive(x);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(IntOp.MOV, size, reg(result), reg(x));
            e.asm.op(IntOp.NEG, size, reg(result));
            e.asm.cmov(Cc.S, size, reg(result), reg(x));
        }
    }

    /** The position of the highest or lowest set bit, for CPUs that cannot count zeros. */
    static final class BitScan extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final int x;
        private final int ifZero;
        private final int result;

        BitScan(IntOp op, int size, int result, int x, int ifZero) {
            super(op);
            this.op = op;
            this.size = size;
            this.x = use(x);
            this.ifZero = alive(ifZero);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(op, size, reg(result), reg(x));
            e.asm.cmov(Cc.E, size, reg(result), reg(ifZero));
        }
    }

    /** The upper half of a product of longs. */
    static final class MultiplyHigh extends Amd64Instruction {
        private final IntOp op;
        private final Input y;

        MultiplyHigh(IntOp op, int result, int x, Input y) {
            super(op);
            this.op = op;
            useFixed(x, Registers.RAX);
            this.y = y.declare(this);
            defFixed(result, Registers.RDX);
            clobber(RegisterSet.of(Registers.RAX));
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(op, 8, y.resolve(e));
        }
    }

    /** A quotient or remainder. The CPU traps on {@code MIN_VALUE / -1}, so a divisor of -1 takes a path of its own. */
    static final class Division extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final boolean mayOverflow;
        private final int y;

        Division(IntOp op, int size, boolean remainder, boolean mayOverflow, int result, int x, int y) {
            super(op);
            this.op = op;
            this.size = size;
            this.mayOverflow = mayOverflow;
            useFixed(x, Registers.RAX);
            this.y = alive(y);
            defFixed(result, remainder ? Registers.RDX : Registers.RAX);
            clobber(RegisterSet.of(Registers.RAX, Registers.RDX));
        }

        @Override
        void emit(Amd64Emitter e) {
            Label done = new Label();
            if (mayOverflow) {
                Label byMinusOne = new Label();
                e.asm.op(IntOp.CMP, size, reg(y), -1);
                e.asm.jump(Cc.E, byMinusOne);
                e.later(new SlowPath(e, byMinusOne, done) {
                    @Override
                    void emit() {
                        e.asm.op(IntOp.NEG, size, Reg.RAX);
                        e.asm.op(IntOp.XOR, 4, Reg.RDX, Reg.RDX);
                    }
                });
            }
            if (op == IntOp.DIV) {
                e.asm.op(IntOp.XOR, 4, Reg.RDX, Reg.RDX);
            } else {
                e.asm.plain(size == 8 ? Plain.CQO : Plain.CDQ);
            }
            e.asm.op(op, size, reg(y));
            e.bind(done);
        }
    }
}
