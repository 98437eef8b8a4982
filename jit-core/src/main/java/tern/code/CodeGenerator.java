package tern.code;

import jdk.vm.ci.code.BailoutException;
import tern.compiler.Compilation;
import tern.lir.Lir;
import tern.options.MethodPattern;
import tern.regalloc.AllocationChecker;
import tern.regalloc.RegisterAllocator;
import tern.schedule.Schedule;

/** The back end: instruction selection, register allocation, emission and verification. */
public final class CodeGenerator {
    /** Reference maps name slots in 16 bits, shared with the registers and the incoming arguments. */
    private static final int MAX_FRAME_BYTES = 56 * 1024;

    private CodeGenerator() {}

    /** Generates the code, with a listing if the dump option matches the method. */
    public static MachineCode generate(Compilation compilation, Schedule schedule) {
        MethodPattern dump = compilation.options().dump();
        return generate(compilation, schedule, dump != null && dump.matches(compilation.method()));
    }

    /** Throws a permanent {@link BailoutException} if the frame is too large for the VM. */
    public static MachineCode generate(Compilation compilation, Schedule schedule, boolean withListing) {
        Backend backend = compilation.target().backend();
        compilation.enterPhase("instructions");
        Lir lir = backend.selector(compilation).run(schedule);

        compilation.enterPhase("registers");
        RegisterAllocator.allocate(lir);
        if (lir.frame().totalSize() > MAX_FRAME_BYTES) {
            throw new BailoutException("the frame takes more than %d bytes", MAX_FRAME_BYTES);
        }
        if (compilation.options().strict()) {
            AllocationChecker.check(lir);
        }

        compilation.enterPhase("emit");
        MachineCode code = backend.emitter(compilation, lir).emit(withListing);
        CodeVerifier.verifyMethod(
                code, compilation.method().isStatic(), compilation.request().isOsr());
        return code;
    }
}
