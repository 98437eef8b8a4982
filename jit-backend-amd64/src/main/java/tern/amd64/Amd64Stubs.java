package tern.amd64;

import static tern.amd64.Registers.inThread;

import tern.amd64.asm.Address;
import tern.amd64.asm.Assembler;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.code.Assembly;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Linkage;
import tern.code.Stubs;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;
import tern.stamp.Kind;

/**
 * The stubs' code. An exception travels in rax, and the pc at which it was thrown in rdx. A deoptimization exit's call is
 * followed by {@code mov eax, actionAndReason}, and by {@code mov rax, speculation} if it has one.
 */
final class Amd64Stubs extends Stubs {
    private final Vm vm;
    private final Linkage linkage;

    Amd64Stubs(Vm vm, Linkage linkage) {
        super(vm);
        this.vm = vm;
        this.linkage = linkage;
    }

    @Override
    protected void write(Assembly assembly, Shared stub) {
        Writer writer = new Writer(assembly);
        switch (stub) {
            case DEOPTIMIZE -> writer.deoptimize(false);
            case DEOPTIMIZE_SPECULATION -> writer.deoptimize(true);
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

        Writer(Assembly assembly) {
            this.assembly = assembly;
            asm = new Assembler(assembly.code(), false);
            far = new FarCalls(vm, assembly, asm);
        }

        void deoptimize(boolean withSpeculation) {
            // Every register may hold a value of the frame state.
            asm.push(Reg.RAX);
            Address returnAddress = new Address(Reg.RSP, 8);
            asm.op(IntOp.MOV, 8, Reg.RAX, returnAddress);
            asm.op(IntOp.MOV, 4, Reg.RAX, new Address(Reg.RAX, 1));
            asm.op(IntOp.MOV, 4, inThread(linkage.pendingDeoptimization), Reg.RAX);
            if (withSpeculation) {
                asm.op(IntOp.MOV, 8, Reg.RAX, returnAddress);
                asm.op(IntOp.MOV, 8, Reg.RAX, new Address(Reg.RAX, 7));
                asm.op(IntOp.MOV, 8, inThread(linkage.failedSpeculation), Reg.RAX);
            } else {
                clear(linkage.failedSpeculation);
            }
            asm.pop(Reg.RAX);
            far.jump(linkage.uncommonTrap);
        }

        void findHandler() {
            asm.op(IntOp.MOV, 8, inThread(linkage.exception), Reg.RAX);
            asm.op(IntOp.MOV, 8, inThread(linkage.exceptionPc), Reg.RDX);
            // The VM must see the frame as stopped at the call that threw.
            asm.push(Reg.RDX);
            callAnchored(linkage.handlerForPc);
            asm.pop(Reg.RDX);
            asm.op(IntOp.JMP, 8, Reg.RAX);
        }

        void unwindCaught() {
            take(linkage.exception);
            clear(linkage.exceptionPc);
            unwind();
        }

        void unwind() {
            asm.op(IntOp.MOV, 8, Reg.RSI, new Address(Reg.RSP, 0));
            asm.push(Reg.RAX);
            asm.op(IntOp.MOV, 8, Reg.RDI, Registers.THREAD);
            far.call(linkage.handlerForReturnAddress, null);
            asm.op(IntOp.MOV, 8, Reg.RBX, Reg.RAX);
            asm.pop(Reg.RAX);
            asm.pop(Reg.RDX);
            asm.op(IntOp.JMP, 8, Reg.RBX);
        }

        void delayedOverflow() {
            // The push aligns the stack.
            asm.push(Reg.RAX);
            asm.op(IntOp.MOV, 8, Reg.RDI, Registers.THREAD);
            far.call(linkage.enableReservedZone, null);
            asm.pop(Reg.RAX);
            far.jump(linkage.throwDelayedStackOverflow);
        }

        void enterVm(RuntimeFunction function) {
            callAnchored(function.address());
            if (function.entry() == RuntimeFunction.Entry.ANCHORED) {
                asm.plain(Plain.RET);
                return;
            }
            if (function.result() == Kind.REF) {
                take(linkage.objectResult);
            }
            Label threw = new Label();
            asm.op(IntOp.CMP, 8, inThread(linkage.pendingException), 0);
            asm.jump(Cc.NE, threw);
            asm.plain(Plain.RET);
            assembly.code().bind(threw);
            take(linkage.pendingException);
            unwind();
        }

        /** Calls a function with the thread as its first argument, from a frame that the VM can walk. */
        private void callAnchored(long function) {
            asm.push(Reg.RBP);
            if (linkage.keepsFramePointer) {
                asm.op(IntOp.MOV, 8, Reg.RBP, Reg.RSP);
            }
            assembly.mark(CodeMark.FRAME_COMPLETE);
            asm.op(IntOp.MOV, 8, inThread(linkage.anchorSp), Reg.RSP);
            asm.op(IntOp.MOV, 8, Reg.RDI, Registers.THREAD);
            far.call(function, noReferences());
            // The stack pointer goes first: a profiler's signal takes it to mean that the other two are valid.
            clear(linkage.anchorSp);
            clear(linkage.anchorPc);
            clear(linkage.anchorFp);
            asm.pop(Reg.RBP);
        }

        /** Moves a field of the thread to rax. */
        private void take(int field) {
            asm.op(IntOp.MOV, 8, Reg.RAX, inThread(field));
            clear(field);
        }

        private void clear(int field) {
            asm.op(IntOp.MOV, 8, inThread(field), 0);
        }
    }
}
