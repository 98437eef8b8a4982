package tern.aarch64;

import static tern.aarch64.asm.Assembler.SCRATCH;

import jdk.vm.ci.code.DebugInfo;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.code.Assembly;
import tern.code.Label;
import tern.hotspot.Vm;

/** Calls and jumps that leave a piece of code, in the shapes whose targets HotSpot knows how to patch. */
record FarCalls(Vm vm, Assembly assembly, Assembler asm) {
    private static final long BRANCH_REACH = 128L << 20;

    void jump(long target) {
        assembly.foreignCall(emit(false, target), target, null);
    }

    void call(long target, @Nullable DebugInfo info) {
        assembly.foreignCall(emit(true, target), target, info);
    }

    /** Emits a call or jump without recording it, and returns its start. A far target costs the scratch register. */
    Label emit(boolean calls, long target) {
        Label start = assembly.code().here();
        if (vm.codeCache().getMaxCallTargetOffset(target) < BRANCH_REACH - Long.BYTES) {
            asm.emit(calls ? Base.BL : Base.B);
        } else {
            asm.movePatchable(SCRATCH, 0);
            asm.emit(calls ? Base.BLR : Base.BR, 3, SCRATCH);
        }
        return start;
    }
}
