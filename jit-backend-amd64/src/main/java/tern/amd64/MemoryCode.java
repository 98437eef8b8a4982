package tern.amd64;

import tern.amd64.asm.Address;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.amd64.asm.VecOp;
import tern.code.CodeMark;
import tern.code.Label;
import tern.hotspot.ObjectLayout;
import tern.lir.RegisterSet;

/** The instructions that write memory or order it, and those that convert references. */
final class MemoryCode {
    private MemoryCode() {}

    /** {@code memory op= source}; with {@code mov}, a store. */
    static final class Update extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final Input memory;
        private final Input source;

        Update(IntOp op, int size, Input memory, Input source) {
            super(op == IntOp.MOV ? "store" : op);
            this.op = op;
            this.size = size;
            this.memory = memory.declare(this);
            this.source = source.declare(this);
        }

        @Override
        void emit(Amd64Emitter e) {
            source.emitAsSource(e, op, size, memory.resolve(e));
        }
    }

    /** {@code xchg} or {@code lock xadd}: the old contents replace the value. */
    static final class Exchange extends Amd64Instruction {
        private final IntOp op;
        private final int size;
        private final Input memory;
        private final int result;

        Exchange(IntOp op, int size, int result, Input memory, int value) {
            super(op);
            this.op = op;
            this.size = size;
            this.memory = memory.declare(this);
            this.result = defTied(result, use(value));
        }

        @Override
        void emit(Amd64Emitter e) {
            Operand target = memory.resolve(e);
            if (op != IntOp.XCHG) {
                e.asm.plain(Plain.LOCK);
            }
            e.asm.op(op, size, target, reg(result));
        }
    }

    /** {@code lock cmpxchg}, which gives either the old contents or whether they were the expected ones. */
    static final class CompareExchange extends Amd64Instruction {
        private final int size;
        private final boolean givesSuccess;
        private final Input memory;
        private final int value;

        CompareExchange(int size, boolean givesSuccess, int result, Input memory, int expected, int value) {
            super(IntOp.CMPXCHG);
            this.size = size;
            this.givesSuccess = givesSuccess;
            useFixed(expected, Registers.RAX);
            this.memory = memory.declare(this);
            this.value = use(value);
            defFixed(result, Registers.RAX);
        }

        @Override
        void emit(Amd64Emitter e) {
            Operand target = memory.resolve(e);
            e.asm.plain(Plain.LOCK);
            e.asm.op(IntOp.CMPXCHG, size, target, reg(value));
            if (givesSuccess) {
                e.asm.set(Cc.E, Reg.RAX);
                e.asm.op(IntOp.MOVZX_BYTE, 4, Reg.RAX, Reg.RAX);
            }
        }
    }

    /** Orders earlier stores with later loads, the one order that the CPU does not keep by itself. */
    static final class StoreLoadFence extends Amd64Instruction {
        /** A cache line below the frame, so that the locked instruction delays no access to a spill slot. */
        private static final Address UNUSED_STACK = new Address(Reg.RSP, -64);

        StoreLoadFence() {
            super("fence");
        }

        @Override
        void emit(Amd64Emitter e) {
            // Cheaper than mfence, which also orders accesses that Java code never makes.
            e.asm.plain(Plain.LOCK);
            e.asm.op(IntOp.ADD, 4, UNUSED_STACK, 0);
        }
    }

    /** Tells the CPU that the thread spins. */
    static final class Pause extends Amd64Instruction {
        Pause() {
            super(Plain.PAUSE);
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.plain(Plain.PAUSE);
        }
    }

    /** Asks for a cache line. */
    static final class Touch extends Amd64Instruction {
        private final IntOp op;
        private final Input memory;

        Touch(IntOp op, Input memory) {
            super(op);
            this.op = op;
            this.memory = memory.declare(this);
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(op, 1, memory.resolve(e));
        }
    }

    /** Zeroes a multiple of eight bytes: with vector stores if they are few, else with {@code rep stos}. */
    static final class Clear extends Amd64Instruction {
        /** Below this size, {@code rep stos} takes longer to start than the stores take to finish. */
        private static final int STRING_THRESHOLD = 1024;

        /** The bytes that one round of two stores clears. Wider stores would call for {@code vzeroupper}. */
        private static final int STEP = 32;

        private final int zeros;

        Clear(int start, int bytes, int zeros) {
            super("clear");
            useFixed(start, Registers.RDI);
            useFixed(bytes, Registers.RCX);
            this.zeros = use(zeros);
            clobber(RegisterSet.of(Registers.RAX, Registers.RCX, Registers.RDI));
        }

        @Override
        void emit(Amd64Emitter e) {
            Label few = new Label();
            Label many = new Label();
            Label done = new Label();
            Address end = new Address(Reg.RDI, Reg.RCX, 0, 0);
            e.asm.op(IntOp.CMP, 8, Reg.RCX, STEP);
            e.asm.jump(Cc.B, few);
            e.asm.op(IntOp.CMP, 8, Reg.RCX, STRING_THRESHOLD);
            e.asm.jump(Cc.A, many);

            // The last round ends exactly at the end, and may overlap the one before it.
            e.asm.op(IntOp.LEA, 8, Reg.RCX, end.plus(-STEP));
            Label vectors = e.here();
            round(e, Reg.RDI);
            e.asm.op(IntOp.ADD, 8, Reg.RDI, STEP);
            e.asm.op(IntOp.CMP, 8, Reg.RDI, Reg.RCX);
            e.asm.jump(Cc.B, vectors);
            round(e, Reg.RCX);
            e.asm.jump(done);

            Label words = e.here();
            e.asm.op(VecOp.MOVSD_STORE, 16, end, reg(zeros));
            e.bind(few);
            e.asm.op(IntOp.SUB, 8, Reg.RCX, Long.BYTES);
            e.asm.jump(Cc.AE, words);
            e.bind(done);
            e.later(new SlowPath(e, many, done) {
                @Override
                void emit() {
                    e.asm.op(IntOp.SHR, 8, Reg.RCX, 3);
                    e.asm.op(IntOp.XOR, 4, Reg.RAX, Reg.RAX);
                    e.asm.plain(Plain.REP_STOSQ);
                }
            });
        }

        private void round(Amd64Emitter e, Reg start) {
            e.asm.op(VecOp.MOVUPS_STORE, 16, new Address(start, 0), reg(zeros));
            e.asm.op(VecOp.MOVUPS_STORE, 16, new Address(start, 16), reg(zeros));
        }
    }

    /** A shift whose count the VM rewrites whenever ZGC starts to move objects. */
    static final class PatchedShift extends Amd64Instruction {
        /** Any count but 0 and 1, which have shorter encodings than the one that the VM patches. */
        private static final int PLACEHOLDER = 16;

        private final IntOp op;
        private final int result;

        PatchedShift(IntOp op, int result, int source) {
            super(op);
            this.op = op;
            this.result = defTied(result, use(source));
        }

        @Override
        void emit(Amd64Emitter e) {
            e.assembly().mark(CodeMark.Z_BARRIER_RELOCATION_FORMAT_LOAD_GOOD_BEFORE_SHL);
            e.asm.op(op, 8, reg(result), PLACEHOLDER);
        }
    }

    /** Compresses a reference, or undoes that. */
    static final class Recode extends Amd64Instruction {
        private final boolean compresses;
        private final int shift;
        private final boolean hasBase;
        private final boolean mayBeNull;
        private final int source;
        private final int result;

        Recode(boolean compresses, ObjectLayout layout, boolean mayBeNull, int result, int source) {
            super(compresses ? "compress" : "uncompress");
            this.compresses = compresses;
            this.shift = layout.referenceShift;
            this.hasBase = layout.referenceBase != 0;
            this.mayBeNull = mayBeNull;
            this.source = use(source);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            if (compresses) {
                compress(e, reg(result), reg(source));
            } else {
                uncompress(e, reg(result), reg(source));
            }
        }

        private void compress(Amd64Emitter e, Reg to, Reg from) {
            e.copy(8, to, from);
            if (hasBase && mayBeNull) {
                e.asm.op(IntOp.TEST, 8, to, to);
                e.asm.cmov(Cc.E, 8, to, Registers.HEAP_BASE);
            }
            if (hasBase) {
                e.asm.op(IntOp.SUB, 8, to, Registers.HEAP_BASE);
            }
            if (shift != 0) {
                e.asm.op(IntOp.SHR, 8, to, shift);
            }
        }

        private void uncompress(Amd64Emitter e, Reg to, Reg from) {
            if (shift <= 3 && (hasBase ? !mayBeNull : shift != 0 && to != from)) {
                e.asm.op(IntOp.LEA, 8, to, new Address(Registers.HEAP_BASE, from, shift, 0));
                return;
            }
            e.copy(4, to, from);
            if (shift != 0) {
                e.asm.op(IntOp.SHL, 8, to, shift);
            }
            if (hasBase) {
                Label done = new Label();
                if (mayBeNull) {
                    e.asm.op(IntOp.TEST, 8, to, to);
                    e.asm.jump(Cc.E, done);
                }
                e.asm.op(IntOp.ADD, 8, to, Registers.HEAP_BASE);
                e.bind(done);
            }
        }
    }
}
