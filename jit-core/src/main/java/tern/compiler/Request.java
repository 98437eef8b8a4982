package tern.compiler;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;

/**
 * What to compile.
 *
 * @param entryBci where the interpreter enters, for on-stack replacement; else {@link #METHOD_ENTRY}
 * @param compileState the address of the VM's record of the request, or zero if the VM did not ask
 */
public record Request(HotSpotResolvedJavaMethod method, int entryBci, long compileState, int compileId, Mode mode) {
    public static final int METHOD_ENTRY = -1;

    /** What the code is for. */
    public enum Mode {
        INSTALL,
        /** Compiles every path, whatever the profile says, and installs nothing. */
        EXHAUSTIVE
    }

    public boolean isOsr() {
        return entryBci != METHOD_ENTRY;
    }
}
