package tern.amd64;

import static tern.amd64.Registers.inThread;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.amd64.asm.Address;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Reg;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Stubs;
import tern.nodes.Invoke;

/** The instructions that call, return, or otherwise hand control to someone else. */
final class ControlCode {
    private ControlCode() {}

    /** A call of a Java method. */
    static final class JavaCall extends Amd64Instruction {
        /** The VM patches a call's displacement while other threads run it, so that must be aligned. */
        private static final int DISPLACEMENT_ALIGNMENT = 4;

        private static final int OPCODE_BYTES = 1;
        private static final int CACHE_LOAD_BYTES = 10;

        /** The VM keeps the frame's description in this no-op, and makes it trap when it retires the code. */
        private static final int POST_CALL_NOP_BYTES = 8;

        private final ResolvedJavaMethod callee;
        private final Invoke.Dispatch dispatch;
        private final boolean cleansResult;

        JavaCall(ResolvedJavaMethod callee, Invoke.Dispatch dispatch, boolean cleansResult) {
            super(callee);
            this.callee = callee;
            this.dispatch = dispatch;
            this.cleansResult = cleansResult;
        }

        @Override
        void emit(Amd64Emitter e) {
            e.clearUpperLanes();
            boolean isCached = dispatch == Invoke.Dispatch.VIRTUAL || dispatch == Invoke.Dispatch.INTERFACE;
            e.asm.align(DISPLACEMENT_ALIGNMENT, (isCached ? CACHE_LOAD_BYTES : 0) + OPCODE_BYTES);
            e.assembly().mark(CodeMark.of(dispatch));
            if (isCached) {
                e.asm.move64(Reg.RAX, e.linkage.emptyInlineCache);
            }
            Label start = e.here();
            e.asm.call(0);
            e.afterJavaCall(this, start, callee);
            e.asm.nop(POST_CALL_NOP_BYTES);
            if (cleansResult) {
                e.asm.op(IntOp.MOV, 4, Reg.RAX, Reg.RAX);
            }
        }
    }

    /** A call of a C function or a stub. */
    static final class ForeignCall extends Amd64Instruction {
        private final long address;
        private final boolean cleansResult;

        ForeignCall(String name, long address, boolean cleansResult) {
            super(name);
            this.address = address;
            this.cleansResult = cleansResult;
        }

        @Override
        void emit(Amd64Emitter e) {
            e.clearUpperLanes();
            e.afterRuntimeCall(this, e.far.emitCall(address), address);
            if (cleansResult) {
                e.asm.op(IntOp.MOV, 4, Reg.RAX, Reg.RAX);
            }
        }
    }

    /** Removes the frame, and returns or throws what is in rax. */
    static final class Leave extends Amd64Instruction {
        private final boolean throwing;

        Leave(boolean throwing) {
            super(throwing ? "unwind" : "return");
            this.throwing = throwing;
        }

        @Override
        void emit(Amd64Emitter e) {
            if (throwing) {
                e.frame.leaveThrough(Stubs.Shared.UNWIND);
            } else {
                e.frame.leaveAndReturn();
            }
        }
    }

    /** Deoptimizes. */
    static final class Exit extends Amd64Instruction {
        Exit() {
            super("deoptimize");
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.jump(e.exit(this));
        }
    }

    /** Reads the page that the VM protects when it wants the thread to stop. */
    static final class SafepointPoll extends Amd64Instruction {
        private final int page;

        SafepointPoll(int scratch) {
            super("poll");
            this.page = temp(scratch);
        }

        @Override
        void emit(Amd64Emitter e) {
            e.asm.op(IntOp.MOV, 8, reg(page), inThread(e.linkage.pollingPage));
            e.beforePoll(this);
            // The VM steps over exactly this instruction when the thread resumes.
            e.asm.op(IntOp.TEST, 4, new Address(reg(page), 0), Reg.RAX);
        }
    }

    /** Jumps through a table of distances, which lies after the code. */
    static final class TableJump extends Amd64Instruction {
        private final int low;
        private final int[] successors;
        private final int key;
        private final int table;
        private final int target;

        TableJump(int key, int low, int[] successors, int scratch, int otherScratch) {
            super("table");
            this.low = low;
            this.successors = successors;
            this.key = use(key);
            this.table = temp(scratch);
            this.target = temp(otherScratch);
        }

        @Override
        void emit(Amd64Emitter e) {
            Label start = e.jumpTable(successors);
            Reg index = reg(key);
            if (low != 0) {
                e.asm.op(IntOp.LEA, 4, reg(target), new Address(index, -low));
                index = reg(target);
            }
            e.asm.lea(reg(table), start);
            e.asm.op(IntOp.MOVSXD, 8, reg(target), new Address(reg(table), index, 2, 0));
            e.asm.op(IntOp.ADD, 8, reg(target), reg(table));
            e.asm.op(IntOp.JMP, 8, reg(target));
        }
    }
}
