package tern.hotspot;

import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.SpeculationLog;

/**
 * A guess that compiled code makes at one bytecode. When it fails, the VM records it with the root method.
 *
 * @param detail tells guesses of one reason at one bytecode apart
 */
public record Speculation(ResolvedJavaMethod method, int bci, DeoptimizationReason reason, int detail)
        implements SpeculationLog.SpeculationReason {
    @Override
    public SpeculationLog.SpeculationReasonEncoding encode(
            java.util.function.Supplier<SpeculationLog.SpeculationReasonEncoding> supplier) {
        SpeculationLog.SpeculationReasonEncoding encoding = supplier.get();
        encoding.addMethod(method);
        encoding.addShort(bci);
        encoding.addByte(reason.ordinal());
        encoding.addInt(detail);
        return encoding;
    }

    // The generated methods would bootstrap method handles on the compiler thread.

    @Override
    public boolean equals(Object other) {
        return other instanceof Speculation that
                && bci == that.bci
                && reason == that.reason
                && detail == that.detail
                && method.equals(that.method);
    }

    @Override
    public int hashCode() {
        return (method.hashCode() * 31 + bci) * 31 + detail;
    }

    @Override
    public String toString() {
        return reason + " at " + method.getName() + "@" + bci;
    }
}
