package tern.code;

import tern.compiler.Budget;
import tern.compiler.Compilation;
import tern.compiler.Limits;
import tern.lir.Lir;
import tern.options.MethodPattern;
import tern.regalloc.AllocationChecker;
import tern.regalloc.RegisterAllocator;
import tern.schedule.Schedule;

/** The back end: instruction selection, register allocation, emission and verification. */
public final class CodeGenerator {
    private CodeGenerator() {}

    /** Generates the code, with a listing if the dump option matches the method. */
    public static MachineCode generate(Compilation compilation, Schedule schedule) {
        MethodPattern dump = compilation.options().dump();
        return generate(compilation, schedule, dump != null && dump.matches(compilation.method()));
    }

    /** Ends the compilation if the frame or the code is past its limit. */
    public static MachineCode generate(Compilation compilation, Schedule schedule, boolean withListing) {
        Backend backend = compilation.target().backend();
        compilation.enterPhase("instructions");
        Lir lir = backend.selector(compilation).run(schedule);

        compilation.enterPhase("registers");
        RegisterAllocator.allocate(lir, compilation.graph().meter());
        Budget.check(lir.frame().totalSize(), Limits.FRAME_BYTES, "bytes of stack frame");
        if (compilation.options().strict()) {
            AllocationChecker.check(lir);
        }

        compilation.enterPhase("emit");
        MachineCode code = backend.emitter(compilation, lir).emit(withListing);
        Budget.check(code.size(), Limits.CODE_BYTES, "bytes of machine code");
        CodeVerifier.verifyMethod(
                code, compilation.method().isStatic(), compilation.request().isOsr());
        return code;
    }
}
