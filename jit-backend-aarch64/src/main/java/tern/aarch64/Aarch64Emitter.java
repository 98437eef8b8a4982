package tern.aarch64;

import static tern.aarch64.Registers.SECOND_SCRATCH;
import static tern.aarch64.asm.Assembler.SCRATCH;
import static tern.aarch64.asm.Assembler.SP;

import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.VMConstant;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Immediates;
import tern.aarch64.asm.Neon;
import tern.aarch64.asm.Sve;
import tern.aarch64.asm.Transfer;
import tern.code.Emitter;
import tern.code.Label;
import tern.code.Linkage;
import tern.code.Stubs;
import tern.compiler.Compilation;
import tern.lir.DeoptExit;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.RegisterClass;

/** Writes one method: the allocator's moves and constants here, everything else through the instructions. */
final class Aarch64Emitter extends Emitter {
    /** Neoverse cores fetch 32 bytes at a time. */
    private static final int LOOP_ALIGNMENT = 32;

    private static final int MAX_LOOP_PADDING = 16;

    final Cpu cpu;
    final Linkage linkage;
    final Assembler asm;
    final FarCalls far;
    final FrameCode frame;
    private final Stubs stubs;

    Aarch64Emitter(Compilation compilation, Lir lir, Cpu cpu, Linkage linkage, Stubs stubs) {
        super(lir, compilation.vm().codeCache());
        this.cpu = cpu;
        this.linkage = linkage;
        this.stubs = stubs;
        asm = new Assembler(assembly().code());
        far = new FarCalls(compilation.vm(), assembly(), asm);
        frame = new FrameCode(this, compilation);
    }

    static int size(LirType type) {
        return Integer.numberOfTrailingZeros(type.bytes());
    }

    void jumpToStub(Stubs.Shared stub) {
        far.jump(stubs.address(stub));
    }

    @Override
    protected void emitEntry(int bangSize) {
        asm.listTo(machineListing());
        frame.enter(bangSize);
    }

    @Override
    protected void emitInstruction(Instruction instruction) {
        ((Aarch64Instruction) instruction).emit(this);
    }

    @Override
    protected void emitMove(LirType type, int to, int from) {
        if (Location.isStack(to)) {
            transferSlot(type, true, Location.code(from), lir().frame().offset(to));
        } else if (Location.isStack(from)) {
            transferSlot(type, false, Location.code(to), lir().frame().offset(from));
        } else {
            copy(type, Location.code(to), Location.code(from));
        }
    }

    private void copy(LirType type, int to, int from) {
        switch (type) {
            case INT, LONG, REF, NARROW -> asm.emit(Base.MOV, size(type), to, from);
            case FLOAT, DOUBLE -> asm.emit(Base.FMOV, size(type), to, from);
            case V128 -> asm.emit(Neon.ORR, 0, to, from, from);
            case V256, V512 -> asm.emit(Sve.ORR, 0, to, from, from);
            case MASK -> asm.emit(Sve.ORR_PREDICATES, 0, to, from, from, from);
        }
    }

    private void transferSlot(LirType type, boolean stores, int register, int offset) {
        Transfer plain = OffsetAccess.transferOf(type, stores);
        if (plain != null) {
            asm.transfer(plain, size(type), register, SP, offset);
            return;
        }
        asm.add(SCRATCH, SP, offset);
        if (type == LirType.MASK) {
            asm.emit(stores ? Sve.STR_PREDICATE : Sve.LDR_PREDICATE, 0, register, SCRATCH);
        } else {
            asm.emit(stores ? Sve.STR : Sve.LDR, 0, register, SCRATCH);
        }
    }

    @Override
    protected void emitConstant(LirType type, int location, Constant constant) {
        int register = Location.code(location);
        if (constant instanceof VMConstant pointer) {
            assembly().constantReference(pointer);
            if (type.bytes() == Integer.BYTES) {
                asm.movePatchableNarrow(register);
            } else {
                asm.movePatchable(register, 0);
            }
        } else if (constant instanceof VectorConstant vector) {
            vector.load(this, register);
        } else if (type.registerClass() == RegisterClass.GENERAL) {
            asm.move(size(type), register, bits((JavaConstant) constant));
        } else {
            loadFloating(size(type), register, (JavaConstant) constant);
        }
    }

    private void loadFloating(int size, int register, JavaConstant constant) {
        int small = Immediates.floating(size == 3 ? constant.asDouble() : constant.asFloat());
        if (small != Immediates.NONE) {
            asm.emit(Base.FMOV_IMMEDIATE, size, register, small);
        } else if (bits(constant) == 0) {
            asm.emit(Base.MOVI_ZERO, size, register);
        } else {
            asm.move(size, SCRATCH, bits(constant));
            asm.emit(Base.FMOV_FROM_GENERAL, size, register, SCRATCH);
        }
    }

    @Override
    protected void emitJump(Label target) {
        asm.jump(target);
    }

    @Override
    protected void emitNop() {
        asm.emit(Base.NOP);
    }

    @Override
    protected void alignLoop() {
        assembly().code().alignWithin(LOOP_ALIGNMENT, MAX_LOOP_PADDING, asm);
    }

    @Override
    protected void emitDeoptimization(DeoptExit exit, DebugInfo info) {
        asm.move(3, SECOND_SCRATCH, Aarch64Stubs.describe(exit));
        far.call(stubs.address(Stubs.Shared.DEOPTIMIZE), info);
    }

    @Override
    protected void emitUnwindPad() {
        frame.leaveThrough(Stubs.Shared.UNWIND_CAUGHT);
    }

    @Override
    protected void emitHandlers() {
        frame.handlers();
    }
}
