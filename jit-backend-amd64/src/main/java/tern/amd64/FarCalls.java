package tern.amd64;

import jdk.vm.ci.code.DebugInfo;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Assembler;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Reg;
import tern.code.Assembly;
import tern.code.Label;
import tern.hotspot.Vm;

/** Calls and jumps that leave a piece of code, in the shapes whose targets HotSpot knows how to patch. */
record FarCalls(Vm vm, Assembly assembly, Assembler asm) {
    /** Jumps to an address in the code cache. */
    void jump(long target) {
        Label start = assembly.code().here();
        asm.jumpFar();
        assembly.foreignCall(start, target, null);
    }

    void call(long target, @Nullable DebugInfo info) {
        assembly.foreignCall(emitCall(target), target, info);
    }

    /** Emits a call without recording it, and returns its start. A target outside the code cache may cost rax. */
    Label emitCall(long target) {
        Label start = assembly.code().here();
        long reach = vm.codeCache().getMaxCallTargetOffset(target);
        if (reach == (int) reach) {
            asm.call(0);
        } else {
            asm.move64(Reg.RAX, 0);
            asm.op(IntOp.CALL, 8, Reg.RAX);
        }
        return start;
    }
}
