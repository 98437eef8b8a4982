package tern.aarch64;

import static tern.aarch64.Registers.EXCEPTION;
import static tern.aarch64.Registers.EXCEPTION_PC;
import static tern.aarch64.Registers.LR;
import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.Registers.THREAD;
import static tern.aarch64.asm.Assembler.SCRATCH;
import static tern.aarch64.asm.Assembler.SP;
import static tern.aarch64.asm.Assembler.ZR;

import jdk.vm.ci.code.DebugInfo;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.code.Assembly;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Linkage;
import tern.code.Stubs;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;
import tern.lir.DeoptExit;
import tern.stamp.Kind;

/** The stubs' code. An exception travels in x0, and the pc at which it was thrown in x3. */
final class Aarch64Stubs extends Stubs {
    private final Vm vm;
    private final Cpu cpu;
    private final Linkage linkage;

    Aarch64Stubs(Vm vm, Cpu cpu, Linkage linkage) {
        super(vm);
        this.vm = vm;
        this.cpu = cpu;
        this.linkage = linkage;
    }

    /** What an exit passes in the second scratch register. The reason is complemented so that it loads quickly. */
    static long describe(DeoptExit exit) {
        return (long) Math.toIntExact(exit.speculation()) << Integer.SIZE
                | Integer.toUnsignedLong(~exit.actionAndReason());
    }

    @Override
    protected void write(Assembly assembly, Shared stub) {
        Writer writer = new Writer(assembly);
        switch (stub) {
            case DEOPTIMIZE, DEOPTIMIZE_SPECULATION -> writer.deoptimize();
            case FIND_HANDLER -> writer.findHandler();
            case UNWIND -> writer.unwind();
            case UNWIND_CAUGHT -> writer.unwindCaught();
            case DELAYED_OVERFLOW -> writer.delayedOverflow();
        }
    }

    @Override
    protected void write(Assembly assembly, RuntimeFunction function) {
        new Writer(assembly).enterVm(function);
    }

    /** Assembles one stub. */
    private final class Writer {
        private final Assembly assembly;
        private final Assembler asm;
        private final FarCalls far;
        private final FrameRecord record;

        Writer(Assembly assembly) {
            this.assembly = assembly;
            asm = new Assembler(assembly.code());
            far = new FarCalls(vm, assembly, asm);
            record = new FrameRecord(asm, cpu, linkage);
        }

        void deoptimize() {
            asm.emit(Base.ORN, 2, SCRATCH, ZR, SECOND_SCRATCH);
            asm.store(2, SCRATCH, THREAD, linkage.pendingDeoptimization);
            asm.emit(Base.SBFM, 3, SCRATCH, SECOND_SCRATCH, Integer.SIZE, Long.SIZE - 1);
            set(linkage.failedSpeculation, SCRATCH);
            far.jump(linkage.uncommonTrap);
        }

        void findHandler() {
            set(linkage.exception, EXCEPTION);
            set(linkage.exceptionPc, EXCEPTION_PC);
            // The VM must see the frame as stopped at the call that threw.
            asm.emit(Base.MOV, 3, LR, EXCEPTION_PC);
            callAnchored(linkage.handlerForPc);
            asm.emit(Base.BR, 3, 0);
        }

        void unwindCaught() {
            take(linkage.exception);
            set(linkage.exceptionPc, ZR);
            unwind();
        }

        void unwind() {
            asm.emit(Base.STP_PRE, 3, EXCEPTION, LR, SP, -2);
            asm.emit(Base.MOV, 3, 1, LR);
            callWithThread(linkage.handlerForReturnAddress, null);
            asm.emit(Base.MOV, 3, SCRATCH, 0);
            asm.emit(Base.LDP_POST, 3, EXCEPTION, LR, SP, 2);
            asm.emit(Base.MOV, 3, EXCEPTION_PC, LR);
            asm.emit(Base.BR, 3, SCRATCH);
        }

        void delayedOverflow() {
            record.push();
            callWithThread(linkage.enableReservedZone, null);
            record.pop();
            far.jump(linkage.throwDelayedStackOverflow);
        }

        void enterVm(RuntimeFunction function) {
            callAnchored(function.address());
            if (function.entry() == RuntimeFunction.Entry.ANCHORED) {
                asm.emit(Base.RET);
                return;
            }
            // The VM may have patched the caller while the thread was away.
            asm.emit(Base.ISB);
            if (function.result() == Kind.REF) {
                take(linkage.objectResult);
            }
            Label threw = new Label();
            asm.load(3, SCRATCH, THREAD, linkage.pendingException);
            asm.jumpIfZero(false, 3, SCRATCH, threw);
            asm.emit(Base.RET);
            assembly.code().bind(threw);
            take(linkage.pendingException);
            unwind();
        }

        /** Calls a function from a frame that the VM can walk. */
        private void callAnchored(long function) {
            record.push();
            assembly.mark(CodeMark.FRAME_COMPLETE);
            Label returned = new Label();
            // A profiler's signal takes the stack pointer to mean that the rest of the anchor is valid.
            asm.address(SCRATCH, returned);
            set(linkage.anchorPc, SCRATCH);
            asm.add(SCRATCH, SP, 0);
            set(linkage.anchorSp, SCRATCH);
            callWithThread(function, noReferences());
            assembly.code().bind(returned);
            set(linkage.anchorSp, ZR);
            set(linkage.anchorPc, ZR);
            set(linkage.anchorFp, ZR);
            record.pop();
        }

        private void callWithThread(long function, @Nullable DebugInfo info) {
            asm.emit(Base.MOV, 3, 0, THREAD);
            far.call(function, info);
        }

        /** Moves a field of the thread to x0. */
        private void take(int field) {
            asm.load(3, 0, THREAD, field);
            set(field, ZR);
        }

        private void set(int field, int register) {
            asm.store(3, register, THREAD, field);
        }
    }
}
