package tern.aarch64;

import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.Registers.THREAD;
import static tern.aarch64.asm.Assembler.SCRATCH;
import static tern.aarch64.asm.Assembler.ZR;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Transfer;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Stubs;
import tern.nodes.Invoke;

/** The instructions that branch, call, return, or otherwise hand control to someone else. */
final class ControlCode {
    private ControlCode() {}

    /** Ends a block with two successors. */
    static final class Branch extends Aarch64Instruction {
        private final Question question;
        private final boolean likely;

        Branch(Question question, boolean likely) {
            super("branch");
            this.question = question;
            this.likely = likely;
            question.declare(this);
        }

        @Override
        void emit(Aarch64Emitter e) {
            boolean answer = e.fallsThroughTo(1) || (likely && !e.fallsThroughTo(0));
            question.jumpIf(e.asm, this, answer, e.successor(answer ? 0 : 1));
            e.jumpTo(answer ? 1 : 0);
        }
    }

    /** Deoptimizes unless the answer is the expected one. */
    static final class Check extends Aarch64Instruction {
        private final Question question;
        private final boolean expected;

        Check(Question question, boolean expected) {
            super("guard");
            this.question = question;
            this.expected = expected;
            question.declare(this);
        }

        @Override
        void emit(Aarch64Emitter e) {
            question.jumpIf(e.asm, this, !expected, e.exit(this));
        }
    }

    /** A call of a Java method. The VM adds a trampoline if the code cache is too large for {@code bl}. */
    static final class JavaCall extends Aarch64Instruction {
        private final ResolvedJavaMethod callee;
        private final Invoke.Dispatch dispatch;

        JavaCall(ResolvedJavaMethod callee, Invoke.Dispatch dispatch) {
            super(callee);
            this.callee = callee;
            this.dispatch = dispatch;
        }

        @Override
        void emit(Aarch64Emitter e) {
            e.assembly().mark(CodeMark.of(dispatch));
            if (dispatch == Invoke.Dispatch.VIRTUAL || dispatch == Invoke.Dispatch.INTERFACE) {
                e.asm.movePatchable(SECOND_SCRATCH, e.linkage.emptyInlineCache);
            }
            Label start = e.here();
            e.asm.emit(Base.BL);
            e.afterJavaCall(this, start, callee);
            // The VM keeps the frame's description in these, and makes the first one trap when it retires the code.
            e.asm.emit(Base.NOP);
            e.asm.emit(Base.MOVK, 3, ZR);
            e.asm.emit(Base.MOVK, 3, ZR);
        }
    }

    /** A call of a C function or a stub. */
    static final class ForeignCall extends Aarch64Instruction {
        private final long address;

        ForeignCall(String name, long address) {
            super(name);
            this.address = address;
        }

        @Override
        void emit(Aarch64Emitter e) {
            e.afterRuntimeCall(this, e.far.emit(true, address), address);
        }
    }

    /** Removes the frame, and returns or throws what is in x0. */
    static final class Leave extends Aarch64Instruction {
        private final boolean throwing;

        Leave(boolean throwing) {
            super(throwing ? "unwind" : "return");
            this.throwing = throwing;
        }

        @Override
        void emit(Aarch64Emitter e) {
            if (throwing) {
                e.frame.leaveThrough(Stubs.Shared.UNWIND);
            } else {
                e.frame.leaveAndReturn();
            }
        }
    }

    /** Deoptimizes. */
    static final class Exit extends Aarch64Instruction {
        Exit() {
            super("deoptimize");
        }

        @Override
        void emit(Aarch64Emitter e) {
            e.asm.jump(e.exit(this));
        }
    }

    /** Reads the page that the VM protects when it wants the thread to stop. */
    static final class SafepointPoll extends Aarch64Instruction {
        SafepointPoll() {
            super("poll");
        }

        @Override
        void emit(Aarch64Emitter e) {
            e.asm.load(3, SCRATCH, THREAD, e.linkage.pollingPage);
            e.beforePoll(this);
            // The VM recognizes a poll as a load of 32 bits into the zero register.
            e.asm.load(2, ZR, SCRATCH, 0);
        }
    }

    /** Jumps through a table of distances, which lies after the code. */
    static final class TableJump extends Aarch64Instruction {
        private final int low;
        private final int[] successors;
        private final int key;

        TableJump(int key, int low, int[] successors) {
            super("table");
            this.low = low;
            this.successors = successors;
            this.key = use(key);
        }

        @Override
        void emit(Aarch64Emitter e) {
            int index = low == 0 ? field(key) : SECOND_SCRATCH;
            if (low != 0 && low >>> 12 == 0) {
                e.asm.emit(Base.SUB_IMMEDIATE, 2, index, field(key), low);
            } else if (low != 0) {
                e.asm.move(2, index, low);
                e.asm.emit(Base.SUB, 2, index, field(key), index);
            }
            e.asm.address(SCRATCH, e.jumpTable(successors));
            e.asm.emit(Transfer.LOAD_SIGNED_LONG.indexedByInt, 2, SECOND_SCRATCH, SCRATCH, index, 1);
            e.asm.emit(Base.ADD, 3, SCRATCH, SCRATCH, SECOND_SCRATCH);
            e.asm.emit(Base.BR, 3, SCRATCH);
        }
    }
}
