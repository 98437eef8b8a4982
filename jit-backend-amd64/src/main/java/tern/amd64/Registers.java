package tern.amd64;

import java.util.List;
import jdk.vm.ci.amd64.AMD64;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Address;
import tern.amd64.asm.Reg;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.lir.RegisterFile;
import tern.lir.RegisterSet;

/** The roles of the registers, and the translation between the allocator's locations and the assembler's registers. */
final class Registers {
    static final Reg THREAD = Reg.R15;

    /** With compressed references, it holds what they are relative to, even if that is zero. */
    static final Reg HEAP_BASE = Reg.R12;

    static final int RAX = location(Reg.RAX);
    static final int RCX = location(Reg.RCX);
    static final int RDX = location(Reg.RDX);
    static final int RDI = location(Reg.RDI);
    static final int XMM0 = location(Reg.vector(0));

    /** Java code preserves only rbp. */
    static final RegisterSet LOST_IN_JAVA_CALL = new RegisterSet(~bits(Reg.RBP), -1, -1);

    /** What the C calling convention lets a function change. */
    static final RegisterSet LOST_IN_LEAF_CALL =
            new RegisterSet(~bits(Reg.RBX, Reg.RBP, Reg.R12, Reg.R13, Reg.R14, Reg.R15), -1, -1);

    private Registers() {}

    static RegisterFile file(Cpu cpu, boolean compressedReferences, boolean keepsFramePointer) {
        int reserved = bits(Reg.RSP, THREAD)
                | (compressedReferences ? bits(HEAP_BASE) : 0)
                | (keepsFramePointer ? bits(Reg.RBP) : 0);
        // An instruction cannot be masked by k0.
        RegisterSet allocatable = new RegisterSet(0xFFFF & ~reserved, cpu.avx512 ? -1 : 0xFFFF, cpu.avx512 ? 0xFE : 0);
        return new RegisterFile(
                allocatable,
                AMD64.cpuRegisters.subList(0, 16),
                AMD64.xmmRegistersAVX512,
                List.of(AMD64.k0, AMD64.k1, AMD64.k2, AMD64.k3, AMD64.k4, AMD64.k5, AMD64.k6, AMD64.k7));
    }

    /** A field of the current thread. */
    static Address inThread(int offset) {
        return new Address(THREAD, offset);
    }

    static int location(Reg register) {
        RegisterClass registerClass = switch (register.file()) {
            case GENERAL -> RegisterClass.GENERAL;
            case VECTOR -> RegisterClass.VECTOR;
            case MASK -> RegisterClass.MASK;
        };
        return registerClass.register(register.code());
    }

    static Reg reg(int location) {
        if (!Location.isRegister(location)) {
            throw new IllegalArgumentException("not a register: " + location);
        }
        int code = Location.code(location);
        return location == RegisterClass.GENERAL.register(code)
                ? Reg.general(code)
                : location == RegisterClass.VECTOR.register(code) ? Reg.vector(code) : Reg.mask(code);
    }

    static @Nullable Reg regOrNull(int location) {
        return Location.isRegister(location) ? reg(location) : null;
    }

    private static int bits(Reg... registers) {
        int bits = 0;
        for (Reg register : registers) {
            bits |= 1 << register.code();
        }
        return bits;
    }
}
