package tern.amd64;

import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.VMConstant;
import tern.amd64.asm.Address;
import tern.amd64.asm.Assembler;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Plain;
import tern.amd64.asm.Reg;
import tern.amd64.asm.VecOp;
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
final class Amd64Emitter extends Emitter {
    /** Fills an immediate until the VM patches it. */
    static final int UNPATCHED = 0;

    private static final int LOOP_ALIGNMENT = 16;

    final Cpu cpu;
    final Linkage linkage;
    final Assembler asm;
    final FarCalls far;
    final FrameCode frame;
    private final Stubs stubs;

    Amd64Emitter(Compilation compilation, Lir lir, Cpu cpu, Linkage linkage, Stubs stubs) {
        super(lir, compilation.vm().codeCache());
        this.cpu = cpu;
        this.linkage = linkage;
        this.stubs = stubs;
        asm = new Assembler(assembly().code(), cpu.avx);
        far = new FarCalls(compilation.vm(), assembly(), asm);
        frame = new FrameCode(this, compilation);
    }

    /** The register or stack slot at a {@link Location}. */
    Operand operand(int location) {
        return Location.isRegister(location)
                ? Registers.reg(location)
                : new Address(Reg.RSP, lir().frame().offset(location));
    }

    /** Constant bytes, for the very next instruction to read. */
    Address data(byte[] bytes) {
        assembly().dataReference(assembly().data().add(bytes));
        return Address.PATCHED;
    }

    void copy(int size, Reg to, Operand from) {
        if (to != from) {
            asm.op(IntOp.MOV, size, to, from);
        }
    }

    void jumpToStub(Stubs.Shared stub) {
        far.jump(stubs.address(stub));
    }

    /** Other code may use SSE, which is slow while the upper parts of the vector registers are in use. */
    void clearUpperLanes() {
        if (lir().widestVector() > 16) {
            asm.plain(Plain.VZEROUPPER);
        }
    }

    @Override
    protected void emitEntry(int bangSize) {
        var listing = machineListing();
        if (listing != null) {
            asm.listTo(listing);
        }
        frame.enter(bangSize);
    }

    @Override
    protected void emitInstruction(Instruction instruction) {
        ((Amd64Instruction) instruction).emit(this);
    }

    @Override
    protected void emitMove(LirType type, int to, int from) {
        Operand target = operand(to);
        Operand source = operand(from);
        boolean stores = target instanceof Address;
        if (type.registerClass() == RegisterClass.GENERAL) {
            asm.op(IntOp.MOV, type.bytes(), target, source);
        } else if (type == LirType.MASK) {
            asm.op(stores ? VecOp.KMOVQ_STORE : VecOp.KMOVQ, 16, target, source);
        } else {
            VecOp op = stores || source instanceof Address ? Transfers.plain(type.bytes(), stores) : VecOp.MOVAPS;
            asm.op(op, Math.max(16, type.bytes()), target, source);
        }
    }

    @Override
    protected void emitConstant(LirType type, int register, Constant constant) {
        Reg target = Registers.reg(register);
        if (constant instanceof VMConstant pointer) {
            assembly().constantReference(pointer);
            if (type.bytes() == 4) {
                asm.move32(target, UNPATCHED);
            } else {
                asm.move64(target, UNPATCHED);
            }
        } else if (constant.isDefaultForKind() && target.file() == Reg.File.VECTOR) {
            // The short form clears the whole register.
            asm.op(VecOp.XORPS, 16, target, target, target);
        } else if (constant instanceof VectorConstant vector) {
            loadVector(target, type.bytes(), vector.bytes());
        } else {
            loadScalar(target, type, bits((JavaConstant) constant));
        }
    }

    private void loadScalar(Reg target, LirType type, long bits) {
        if (target.file() != Reg.File.GENERAL) {
            VecOp load = type == LirType.MASK ? VecOp.KMOVQ : Transfers.plain(type.bytes(), false);
            asm.op(load, 16, target, data(VectorConstant.repeat(bits, type.bytes(), type.bytes())));
        } else if (bits == 0) {
            asm.op(IntOp.XOR, 4, target, target);
        } else {
            asm.moveImmediate(target, type.bytes() == 4 ? Integer.toUnsignedLong((int) bits) : bits);
        }
    }

    /** Loads a vector from all of its bytes, or from the four or eight that it repeats. */
    private void loadVector(Reg target, int width, byte[] bytes) {
        VecOp load = bytes.length == width ? VecOp.MOVUPS : bytes.length == 4 ? VecOp.PBROADCASTD : VecOp.PBROADCASTQ;
        asm.op(load, width, target, data(bytes));
    }

    @Override
    protected void emitJump(Label target) {
        asm.jump(target);
    }

    @Override
    protected void emitNop() {
        asm.nop(1);
    }

    @Override
    protected void alignLoop() {
        asm.align(LOOP_ALIGNMENT, 0);
    }

    /** Exits are many, so the two words follow the call as instructions that never run, and a stub reads them. */
    @Override
    protected void emitDeoptimization(DeoptExit exit, DebugInfo info) {
        boolean speculated = exit.speculation() != 0;
        far.call(stubs.address(speculated ? Stubs.Shared.DEOPTIMIZE_SPECULATION : Stubs.Shared.DEOPTIMIZE), info);
        asm.move32(Reg.RAX, exit.actionAndReason());
        if (speculated) {
            asm.move64(Reg.RAX, exit.speculation());
        }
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
