package tern.compiler;

import jdk.vm.ci.code.InstalledCode;
import org.jspecify.annotations.Nullable;

/** How a compilation ended. */
public sealed interface Outcome {
    /** Success. The bytecodes are those of the root and of everything inlined. */
    record Compiled(@Nullable InstalledCode code, int bytecodes, int codeSize) implements Outcome {}

    /** The method is past a stated limit, or the VM could not take the code. */
    record Declined(String reason, boolean retry) implements Outcome {}

    /** An internal error: a fault in Tern. */
    record Failed(String phase, Throwable cause) implements Outcome {}
}
