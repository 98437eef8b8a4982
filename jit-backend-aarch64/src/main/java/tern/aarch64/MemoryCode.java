package tern.aarch64;

import static tern.aarch64.Registers.LR;
import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.asm.Assembler.SCRATCH;
import static tern.aarch64.asm.Assembler.ZR;

import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.aarch64.asm.Transfer;
import tern.code.Label;
import tern.nodes.Atomic;

/** The memory operations that take a loop or several scratch registers. */
final class MemoryCode {
    private MemoryCode() {}

    /** An {@link Atomic} on the cell that a register points to. It both acquires and releases. */
    static final class Update extends Aarch64Instruction {
        private final Atomic.Op op;
        private final int size;
        private final int cell;
        private final int expected;
        private final int value;
        private final int result;

        Update(Atomic.Op op, int size, int result, int cell, int expected, int value) {
            super("atomic");
            this.op = op;
            this.size = size;
            this.cell = use(cell);
            this.expected = input(expected);
            this.value = input(value);
            this.result = def(result);
        }

        @Override
        void emit(Aarch64Emitter e) {
            Assembler asm = e.asm;
            boolean compares = op == Atomic.Op.COMPARE_AND_SET || op == Atomic.Op.COMPARE_AND_EXCHANGE;
            if (e.cpu.lse && !compares) {
                e.beforeAccess(this);
                asm.emit(
                        op == Atomic.Op.GET_AND_ADD ? Base.LDADDAL : Base.SWPAL,
                        size,
                        field(value),
                        field(result),
                        field(cell));
                return;
            }
            if (e.cpu.lse) {
                compareAndSwap(e);
            } else {
                retryExclusively(e, compares);
            }
            if (op == Atomic.Op.COMPARE_AND_SET) {
                asm.emit(Base.CSINC, 2, field(result), ZR, ZR, Cond.NE.code());
            } else {
                asm.emit(Base.MOV, size, field(result), SCRATCH);
            }
        }

        private void compareAndSwap(Aarch64Emitter e) {
            e.asm.emit(Base.MOV, size, SCRATCH, field(expected));
            e.beforeAccess(this);
            e.asm.emit(Base.CASAL, size, SCRATCH, field(value), field(cell));
            if (op == Atomic.Op.COMPARE_AND_SET) {
                e.asm.emit(Base.CMP, size, SCRATCH, field(expected));
            }
        }

        /** The link register is in the frame by now, so it can hold the store's status. */
        private void retryExclusively(Aarch64Emitter e, boolean compares) {
            Label retry = e.here();
            Label done = new Label();
            e.beforeAccess(this);
            e.asm.emit(Base.LDAXR, size, SCRATCH, field(cell));
            if (compares) {
                e.asm.emit(Base.CMP, size, SCRATCH, field(expected));
                e.asm.jumpIf(Cond.NE, done);
            }
            int stored = op == Atomic.Op.GET_AND_ADD ? SECOND_SCRATCH : field(value);
            if (op == Atomic.Op.GET_AND_ADD) {
                e.asm.emit(Base.ADD, size, stored, SCRATCH, field(value));
            }
            e.asm.emit(Base.STLXR, size, LR, stored, field(cell));
            e.asm.jumpIfZero(false, 2, LR, retry);
            e.bind(done);
        }
    }

    /** Zeroes a multiple of eight bytes: first what is left over from 32, then 32 at a time. */
    static final class Clear extends Aarch64Instruction {
        private final int start;
        private final int bytes;

        Clear(int start, int bytes) {
            super("clear");
            this.start = use(start);
            this.bytes = use(bytes);
        }

        @Override
        void emit(Aarch64Emitter e) {
            Assembler asm = e.asm;
            Label noWord = new Label();
            Label test = new Label();
            asm.emit(Base.MOV, 3, SCRATCH, field(start));
            asm.emit(Base.ADD, 3, SECOND_SCRATCH, field(start), field(bytes));
            asm.jumpIfBit(false, field(bytes), 3, noWord);
            asm.emit(Base.STR_POST, 3, ZR, SCRATCH, Long.BYTES);
            e.bind(noWord);
            asm.jumpIfBit(false, field(bytes), 4, test);
            asm.emit(Base.STP_POST, 3, ZR, ZR, SCRATCH, 2);
            asm.jump(test);
            Label round = e.here();
            asm.pair(Transfer.STORE, 3, ZR, ZR, SCRATCH, 2 * Long.BYTES);
            asm.emit(Base.STP_POST, 3, ZR, ZR, SCRATCH, 4);
            e.bind(test);
            asm.emit(Base.CMP, 3, SCRATCH, SECOND_SCRATCH);
            asm.jumpIf(Cond.LO, round);
        }
    }
}
