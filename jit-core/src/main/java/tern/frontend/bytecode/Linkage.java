package tern.frontend.bytecode;

import jdk.vm.ci.meta.ConstantPool;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Signature;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * What the VM has linked an invoke bytecode to. A linked {@code invokedynamic}, method handle or var handle site calls a
 * static adapter, whose last argument is the appendix and does not come from the stack.
 */
public record Linkage(
        JavaMethod method, boolean hasReceiver, @Nullable JavaConstant appendix) {
    public static Linkage of(ResolvedJavaMethod caller, Bytecode invoke) {
        ConstantPool pool = caller.getConstantPool();
        JavaMethod method = pool.lookupMethod(invoke.operand, invoke.opcode, caller);
        boolean isStatic = invoke.opcode == Opcodes.INVOKESTATIC || invoke.opcode == Opcodes.INVOKEDYNAMIC;
        if (!isStatic && !(method instanceof ResolvedJavaMethod adapter && adapter.isStatic())) {
            return new Linkage(method, true, null);
        }
        boolean adapted = invoke.opcode != Opcodes.INVOKESTATIC && method instanceof ResolvedJavaMethod;
        return new Linkage(method, false, adapted ? pool.lookupAppendix(invoke.operand, invoke.opcode) : null);
    }

    /** The operand stack slots that the arguments take. */
    public int stackSlots() {
        Signature signature = method.getSignature();
        int slots = (hasReceiver ? 1 : 0) - (appendix == null ? 0 : 1);
        for (int i = 0; i < signature.getParameterCount(false); i++) {
            slots += signature.getParameterKind(i).getSlotCount();
        }
        return slots;
    }
}
