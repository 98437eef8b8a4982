package tern.nodes;

import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import org.jspecify.annotations.Nullable;
import tern.hotspot.Speculation;

/**
 * Why compiled code hands over to the interpreter, and what becomes of the code.
 *
 * @param speculation what the VM records as failed, so that the next compilation does without it
 */
public record Trap(
        DeoptimizationReason reason,
        DeoptimizationAction action,
        @Nullable Speculation speculation) {
    /** Leaves the code installed: the case is rare, and compiling again would not avoid it. */
    public static Trap keepingCode(DeoptimizationReason reason) {
        return new Trap(reason, DeoptimizationAction.None, null);
    }

    @Override
    public String toString() {
        return reason.name();
    }
}
