package tern.amd64;

import static tern.amd64.Registers.inThread;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.VMConstant;
import tern.amd64.asm.Address;
import tern.amd64.asm.Assembler;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Linkage;
import tern.code.Stubs;
import tern.compiler.Compilation;
import tern.hotspot.ObjectLayout;

/** The ways into and out of a method's frame. They use r10, which carries neither an argument nor a result. */
final class FrameCode {
    private static final int ENTRY_ALIGNMENT = 16;

    // The sizes of the receiver check, which is placed so that it ends at the aligned entry.
    private static final int CHECK_BYTES = 10;
    private static final int COMPACT_CHECK_BYTES = 13;

    private static final int CALL_BYTES = 5;

    private final Compilation compilation;
    private final Amd64Emitter e;
    private final Assembler asm;
    private final Linkage linkage;

    FrameCode(Amd64Emitter emitter, Compilation compilation) {
        this.compilation = compilation;
        this.e = emitter;
        this.asm = emitter.asm;
        this.linkage = emitter.linkage;
    }

    void enter(int bangSize) {
        HotSpotResolvedJavaMethod method = compilation.method();
        boolean isOsr = compilation.request().isOsr();
        if (!isOsr && !method.isStatic()) {
            checkReceiver(compilation.vm().layout());
        }
        e.assembly().mark(isOsr ? CodeMark.OSR_ENTRY : CodeMark.VERIFIED_ENTRY);
        bangStack(bangSize);
        VMConstant awaited = Linkage.awaitedClass(compilation);
        if (awaited != null) {
            awaitInitialization(awaited);
        }
        asm.push(Reg.RBP);
        if (linkage.keepsFramePointer) {
            asm.op(IntOp.MOV, 8, Reg.RBP, Reg.RSP);
        }
        moveStackPointer(IntOp.SUB);
        e.assembly().mark(CodeMark.FRAME_COMPLETE);
        entryBarrier();
    }

    /** The entry of inline caches, which pass in rax the class that they expect. */
    private void checkReceiver(ObjectLayout layout) {
        Label miss = e.here();
        e.far.jump(linkage.inlineCacheMiss);
        asm.align(ENTRY_ALIGNMENT, layout.compactHeaders ? COMPACT_CHECK_BYTES : CHECK_BYTES);
        e.assembly().mark(CodeMark.UNVERIFIED_ENTRY);

        if (layout.compactHeaders) {
            asm.op(IntOp.MOV, 8, Reg.R10, new Address(Reg.RSI, layout.markOffset));
            asm.op(IntOp.SHR, 8, Reg.R10, layout.classShiftInMark);
        } else {
            asm.op(IntOp.MOV, 4, Reg.R10, new Address(Reg.RSI, layout.classOffset));
        }
        asm.op(IntOp.CMP, 4, Reg.R10, new Address(Reg.RAX, linkage.speculatedClassOffset));
        asm.jump(Cc.NE, miss);
        asm.align(ENTRY_ALIGNMENT, 0);
    }

    /** Its first store is also the instruction of five bytes or more that the VM overwrites to retire the code. */
    private void bangStack(int bangSize) {
        int last = linkage.deepestBang(bangSize);
        for (int offset = linkage.shadowZone; offset <= last; offset += linkage.pageSize) {
            asm.op(IntOp.MOV, 4, new Address(Reg.RSP, -offset), Reg.RAX);
        }
    }

    private void awaitInitialization(VMConstant holder) {
        Label ready = new Label();
        e.assembly().constantReference(holder);
        asm.move64(Reg.R10, Amd64Emitter.UNPATCHED);
        asm.op(IntOp.CMP, 1, new Address(Reg.R10, linkage.initStateOffset), linkage.fullyInitialized);
        asm.jump(Cc.E, ready);
        asm.op(IntOp.CMP, 8, Registers.THREAD, new Address(Reg.R10, linkage.initThreadOffset));
        asm.jump(Cc.E, ready);
        e.far.jump(linkage.wrongMethod);
        e.bind(ready);
    }

    private void entryBarrier() {
        Label armed = new Label();
        asm.align(4, 0);
        e.assembly().mark(CodeMark.ENTRY_BARRIER_PATCH);
        asm.opPatchable(IntOp.CMP, inThread(linkage.disarmedGuard), 0);
        asm.jump(Cc.NE, armed);
        e.later(new SlowPath(e, armed, e.here()) {
            @Override
            void emit() {
                e.far.call(linkage.entryBarrier, null);
            }
        });
    }

    void leaveAndReturn() {
        leave();
        if (Linkage.usesReservedStack(compilation)) {
            Label outside = new Label();
            asm.op(IntOp.CMP, 8, Reg.RSP, inThread(linkage.reservedActivation));
            asm.jump(Cc.B, outside);
            e.jumpToStub(Stubs.Shared.DELAYED_OVERFLOW);
            e.bind(outside);
        }
        Label poll = e.here();
        Label stop = new Label();
        e.assembly().mark(CodeMark.POLL_RETURN_FAR);
        asm.op(IntOp.CMP, 8, Reg.RSP, inThread(linkage.pollingWord));
        asm.jump(Cc.A, stop);
        asm.plain(Plain.RET);
        e.later(new Runnable() {
            @Override
            public void run() {
                e.bind(stop);
                asm.lea(Reg.R10, poll);
                asm.op(IntOp.MOV, 8, inThread(linkage.savedExceptionPc), Reg.R10);
                e.far.jump(linkage.returnPoll);
            }
        });
    }

    void leaveThrough(Stubs.Shared stub) {
        leave();
        e.jumpToStub(stub);
    }

    private void leave() {
        e.clearUpperLanes();
        moveStackPointer(IntOp.ADD);
        asm.pop(Reg.RBP);
    }

    private void moveStackPointer(IntOp direction) {
        int size = e.lir().frame().bodySize();
        if (size > 0) {
            asm.op(direction, 8, Reg.RSP, size);
        }
    }

    void handlers() {
        e.assembly().mark(CodeMark.EXCEPTION_HANDLER_ENTRY);
        e.jumpToStub(Stubs.Shared.FIND_HANDLER);

        // Calls through method handles save nothing extra here, so their frames can share the handler.
        e.assembly().mark(CodeMark.DEOPT_HANDLER_ENTRY);
        e.assembly().mark(CodeMark.DEOPT_MH_HANDLER_ENTRY);
        // Pushes the handler's own address, with every register taken.
        asm.call(0);
        asm.op(IntOp.SUB, 8, new Address(Reg.RSP, 0), CALL_BYTES);
        e.far.jump(linkage.unpack);
    }
}
