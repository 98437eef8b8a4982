package tern.aarch64;

import static tern.aarch64.Registers.LR;
import static tern.aarch64.Registers.RECEIVER;
import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.Registers.THREAD;
import static tern.aarch64.asm.Assembler.SCRATCH;
import static tern.aarch64.asm.Assembler.SP;
import static tern.aarch64.asm.Assembler.ZR;

import jdk.vm.ci.meta.VMConstant;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Cond;
import tern.code.CodeMark;
import tern.code.Label;
import tern.code.Linkage;
import tern.code.Stubs;
import tern.compiler.Compilation;
import tern.hotspot.ObjectLayout;
import tern.hotspot.VmConfig;

/** The ways into and out of a method's frame. */
final class FrameCode {
    private static final int ENTRY_ALIGNMENT = 16;

    /** Carries no argument, so it is free on entry. */
    private static final int ENTRY_SCRATCH = 10;

    private final Compilation compilation;
    private final Aarch64Emitter e;
    private final Assembler asm;
    private final Linkage linkage;
    private final FrameRecord record;

    FrameCode(Aarch64Emitter emitter, Compilation compilation) {
        this.compilation = compilation;
        this.e = emitter;
        this.asm = emitter.asm;
        this.linkage = emitter.linkage;
        this.record = new FrameRecord(asm, emitter.cpu, linkage);
    }

    void enter(int bangSize) {
        boolean isOsr = compilation.request().isOsr();
        if (!isOsr && !compilation.method().isStatic()) {
            checkReceiver(compilation.vm().layout());
        }
        e.assembly().mark(isOsr ? CodeMark.OSR_ENTRY : CodeMark.VERIFIED_ENTRY);
        // The VM overwrites this to retire the code. Only a few instructions may be replaced while they run.
        asm.emit(Base.NOP);
        for (int offset = linkage.shadowZone; offset <= linkage.deepestBang(bangSize); offset += linkage.pageSize) {
            asm.add(SCRATCH, SP, -offset);
            asm.store(3, ZR, SCRATCH, 0);
        }
        VMConstant awaited = Linkage.awaitedClass(compilation);
        if (awaited != null) {
            awaitInitialization(awaited);
        }
        record.push();
        asm.add(SP, SP, -e.lir().frame().bodySize());
        e.assembly().mark(CodeMark.FRAME_COMPLETE);
        entryBarrier(compilation.vm().config());
    }

    /** The entry of inline caches. It is placed so that it ends at the aligned entry. */
    private void checkReceiver(ObjectLayout layout) {
        Label miss = e.here();
        e.far.jump(linkage.inlineCacheMiss);
        int instructions = layout.compactHeaders ? 5 : 4;
        e.assembly().code().align(ENTRY_ALIGNMENT, instructions * Assembler.INSTRUCTION_BYTES, asm);
        e.assembly().mark(CodeMark.UNVERIFIED_ENTRY);
        if (layout.compactHeaders) {
            asm.load(3, SCRATCH, RECEIVER, layout.markOffset);
            asm.emit(Base.UBFM, 3, SCRATCH, SCRATCH, layout.classShiftInMark, Long.SIZE - 1);
        } else {
            asm.load(2, SCRATCH, RECEIVER, layout.classOffset);
        }
        asm.load(2, ENTRY_SCRATCH, SECOND_SCRATCH, linkage.speculatedClassOffset);
        asm.emit(Base.CMP, 2, SCRATCH, ENTRY_SCRATCH);
        asm.jumpIf(Cond.NE, miss);
    }

    private void awaitInitialization(VMConstant holder) {
        Label ready = new Label();
        e.assembly().constantReference(holder);
        asm.movePatchable(ENTRY_SCRATCH, 0);
        asm.add(SCRATCH, ENTRY_SCRATCH, linkage.initStateOffset);
        // Whoever sees the class initialized must also see what its initializer wrote.
        asm.emit(Base.LDAR, 0, SCRATCH, SCRATCH);
        asm.emit(Base.CMP_IMMEDIATE, 2, SCRATCH, linkage.fullyInitialized);
        asm.jumpIf(Cond.EQ, ready);
        asm.load(3, SCRATCH, ENTRY_SCRATCH, linkage.initThreadOffset);
        asm.emit(Base.CMP, 3, SCRATCH, THREAD);
        asm.jumpIf(Cond.EQ, ready);
        e.far.jump(linkage.wrongMethod);
        e.bind(ready);
    }

    /**
     * Compares the code's guard word with the thread's. A collector that patches code while it runs also counts those
     * patches in an epoch, and a thread that has not seen the last one must go through the stub, which discards the
     * instructions that it has fetched.
     */
    private void entryBarrier(VmConfig config) {
        boolean hasEpoch = config.data("BarrierSetAssembler_nmethod_patching_type")
                != config.constant("NMethodPatchingType::stw_instruction_and_data_patch");
        int size = hasEpoch ? 3 : 2;
        e.assembly().mark(CodeMark.ENTRY_BARRIER_PATCH);
        e.assembly().dataReference(e.assembly().data().reserve(Integer.BYTES));
        asm.emit(Base.LDR_LITERAL, 2, SCRATCH);
        if (hasEpoch) {
            asm.move(3, SECOND_SCRATCH, config.data("BarrierSetAssembler_patching_epoch_addr"));
            // This adds zero, but makes the second load wait for the first.
            asm.emit(Base.ADD, 3, SECOND_SCRATCH, SECOND_SCRATCH, SCRATCH, Base.LSR, Integer.SIZE);
            asm.load(2, SECOND_SCRATCH, SECOND_SCRATCH, 0);
            asm.emit(Base.ORR, 3, SCRATCH, SCRATCH, SECOND_SCRATCH, Base.LSL, Integer.SIZE);
        }
        asm.load(size, SECOND_SCRATCH, THREAD, linkage.disarmedGuard);
        asm.emit(Base.CMP, size, SCRATCH, SECOND_SCRATCH);
        Label armed = new Label();
        asm.jumpIf(Cond.NE, armed);
        Label resume = e.here();
        e.later(new Runnable() {
            @Override
            public void run() {
                e.bind(armed);
                e.far.call(linkage.entryBarrier, null);
                asm.jump(resume);
            }
        });
    }

    void leaveAndReturn() {
        leave();
        if (Linkage.usesReservedStack(compilation)) {
            Label outside = new Label();
            compareStackPointer(linkage.reservedActivation);
            asm.jumpIf(Cond.LO, outside);
            e.jumpToStub(Stubs.Shared.DELAYED_OVERFLOW);
            e.bind(outside);
        }
        Label poll = e.here();
        Label stop = new Label();
        e.assembly().mark(CodeMark.POLL_RETURN_FAR);
        compareStackPointer(linkage.pollingWord);
        asm.jumpIf(Cond.HI, stop);
        asm.emit(Base.RET);
        e.later(new Runnable() {
            @Override
            public void run() {
                e.bind(stop);
                asm.address(SECOND_SCRATCH, poll);
                asm.store(3, SECOND_SCRATCH, THREAD, linkage.savedExceptionPc);
                e.far.jump(linkage.returnPoll);
            }
        });
    }

    private void compareStackPointer(int threadField) {
        asm.load(3, SCRATCH, THREAD, threadField);
        asm.emit(Base.CMP_SP, 3, SCRATCH);
    }

    void leaveThrough(Stubs.Shared stub) {
        leave();
        e.jumpToStub(stub);
    }

    private void leave() {
        asm.add(SP, SP, e.lir().frame().bodySize());
        record.pop();
    }

    void handlers() {
        e.assembly().mark(CodeMark.EXCEPTION_HANDLER_ENTRY);
        e.jumpToStub(Stubs.Shared.FIND_HANDLER);
        e.assembly().mark(CodeMark.DEOPT_HANDLER_ENTRY);
        e.assembly().mark(CodeMark.DEOPT_MH_HANDLER_ENTRY);
        // The VM expects the handler's own address as the return address.
        asm.emit(Base.ADR, 2, LR);
        e.far.jump(linkage.unpack);
    }
}
