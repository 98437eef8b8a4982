package tern.amd64;

import java.util.HashMap;
import java.util.Map;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.Location;
import jdk.vm.ci.hotspot.HotSpotReferenceMap;
import tern.amd64.asm.Address;
import tern.amd64.asm.Assembler;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.code.Assembly;
import tern.code.CodeMark;
import tern.code.Installer;
import tern.code.Label;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;
import tern.stamp.Kind;

/** The code that all compiled methods share. Each stub is installed when it is first asked for, and stays forever. */
final class Stubs {
    /** A stub's frame holds its return address and rbp, where the VM looks for them. */
    private static final int FRAME_SIZE = 16;

    /** The stubs that serve no particular function. */
    enum Shared {
        /** Called from a deoptimization exit, where the call is followed by {@code mov eax, actionAndReason}. */
        DEOPTIMIZE,
        /** The same, further followed by {@code mov rax, speculation}. */
        DEOPTIMIZE_SPECULATION,
        /** Finds the landing pad for the exception in rax, thrown at the pc in rdx, in the frame on top. */
        FIND_HANDLER,
        /** Throws the exception in rax to the return address on top of the stack. */
        UNWIND,
        /** The same, for the exception that the thread holds at a landing pad. */
        UNWIND_CAUGHT,
        /** Throws the StackOverflowError that a method with reserved stack access has put off until its return. */
        DELAYED_OVERFLOW
    }

    private final Vm vm;
    private final Linkage linkage;
    private final Installer installer;

    /** By {@link Shared} constant, or by the address of the function that the stub calls. */
    private final Map<Object, Long> installed = new HashMap<>();

    Stubs(Vm vm, Linkage linkage) {
        this.vm = vm;
        this.linkage = linkage;
        this.installer = new Installer(vm);
    }

    synchronized long address(Shared stub) {
        Long known = installed.get(stub);
        if (known != null) {
            return known;
        }
        Writer writer = new Writer();
        switch (stub) {
            case DEOPTIMIZE -> writer.deoptimize(false);
            case DEOPTIMIZE_SPECULATION -> writer.deoptimize(true);
            case FIND_HANDLER -> writer.findHandler();
            case UNWIND -> writer.unwind();
            case UNWIND_CAUGHT -> writer.unwindCaught();
            case DELAYED_OVERFLOW -> writer.delayedOverflow();
        }
        return install(stub, stub.name(), writer);
    }

    /** Where compiled code calls to reach a function. A stub takes the arguments that follow the thread in place. */
    synchronized long address(RuntimeFunction function) {
        if (function.entry() == RuntimeFunction.Entry.LEAF) {
            return function.address();
        }
        Long known = installed.get(function.address());
        if (known != null) {
            return known;
        }
        Writer writer = new Writer();
        writer.enterVm(function);
        return install(function.address(), function.name(), writer);
    }

    private long install(Object key, String name, Writer writer) {
        long address = installer.installStub("Tern " + name, writer.assembly.finish(FRAME_SIZE));
        installed.put(key, address);
        return address;
    }

    /** Assembles one stub. */
    private final class Writer {
        final Assembly assembly = new Assembly();
        final Assembler asm = new Assembler(assembly.code(), false);
        final FarCalls far = new FarCalls(vm, assembly, asm);

        void deoptimize(boolean withSpeculation) {
            // Every register may hold a value of the frame state.
            asm.push(Reg.RAX);
            Address returnAddress = new Address(Reg.RSP, 8);
            asm.op(IntOp.MOV, 8, Reg.RAX, returnAddress);
            asm.op(IntOp.MOV, 4, Reg.RAX, new Address(Reg.RAX, 1));
            asm.op(IntOp.MOV, 4, linkage.pendingDeoptimization, Reg.RAX);
            if (withSpeculation) {
                asm.op(IntOp.MOV, 8, Reg.RAX, returnAddress);
                asm.op(IntOp.MOV, 8, Reg.RAX, new Address(Reg.RAX, 7));
                asm.op(IntOp.MOV, 8, linkage.failedSpeculation, Reg.RAX);
            } else {
                clear(linkage.failedSpeculation);
            }
            asm.pop(Reg.RAX);
            far.jump(linkage.uncommonTrap);
        }

        void findHandler() {
            asm.op(IntOp.MOV, 8, linkage.exception, Reg.RAX);
            asm.op(IntOp.MOV, 8, linkage.exceptionPc, Reg.RDX);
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
            asm.op(IntOp.CMP, 8, linkage.pendingException, 0);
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
            asm.op(IntOp.MOV, 8, linkage.anchorSp, Reg.RSP);
            asm.op(IntOp.MOV, 8, Reg.RDI, Registers.THREAD);
            DebugInfo noReferences = new DebugInfo(null);
            noReferences.setReferenceMap(new HotSpotReferenceMap(new Location[0], new Location[0], new int[0], 8));
            far.call(function, noReferences);
            // The stack pointer goes first: a profiler's signal takes it to mean that the other two are valid.
            clear(linkage.anchorSp);
            clear(linkage.anchorPc);
            clear(linkage.anchorFp);
            asm.pop(Reg.RBP);
        }

        /** Moves a field of the thread to rax. */
        private void take(Address field) {
            asm.op(IntOp.MOV, 8, Reg.RAX, field);
            clear(field);
        }

        private void clear(Address field) {
            asm.op(IntOp.MOV, 8, field, 0);
        }
    }
}
