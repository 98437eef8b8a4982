package tern.aarch64;

import static tern.aarch64.asm.Assembler.SCRATCH;

import java.util.List;
import jdk.vm.ci.aarch64.AArch64;
import tern.lir.RegisterClass;
import tern.lir.RegisterFile;
import tern.lir.RegisterSet;

/** The roles of the general registers, by their codes. */
final class Registers {
    static final int EXCEPTION = 0;
    static final int RECEIVER = 1;
    static final int EXCEPTION_PC = 3;

    /** Like {@link Assembler#SCRATCH}, which far calls overwrite. Inline caches pass their data in it. */
    static final int SECOND_SCRATCH = 9;

    static final int HEAP_BASE = 27;
    static final int THREAD = 28;
    static final int FP = 29;
    static final int LR = 30;

    /** C preserves x19 to x28. It also preserves some vector registers, but only their low halves. */
    static final RegisterSet LOST_IN_LEAF_CALL = new RegisterSet((1 << 19) - 1, -1, -1);

    /** Only p0 to p7 can govern an instruction, and the VM's own code expects p7 to be all true. */
    private static final int PREDICATES = 0x7F;

    private Registers() {}

    static RegisterFile file(Cpu cpu, boolean compressedReferences) {
        int general = (1 << (compressedReferences ? HEAP_BASE : THREAD)) - 1;
        int scratch = 1 << SCRATCH | 1 << SECOND_SCRATCH;
        RegisterSet allocatable = new RegisterSet(general & ~scratch, -1, cpu.sve ? PREDICATES : 0);
        return new RegisterFile(allocatable, AArch64.cpuRegisters, AArch64.simdRegisters, List.of());
    }

    /** The allocator's name for a general register. */
    static int location(int code) {
        return RegisterClass.GENERAL.register(code);
    }
}
