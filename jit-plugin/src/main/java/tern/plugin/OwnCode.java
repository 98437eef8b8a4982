package tern.plugin;

import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;

/** The code of Tern and JVMCI. It stays on C1, so that the application does not wait while Tern compiles itself. */
final class OwnCode {
    private final HotSpotJVMCIRuntime runtime;
    private final Module tern = OwnCode.class.getModule();
    private final Module jvmci = HotSpotJVMCIRuntime.class.getModule();

    OwnCode(HotSpotJVMCIRuntime runtime) {
        this.runtime = runtime;
    }

    /** Has the VM send this code straight to tier 1, without profiling it first. */
    void keepOnC1() {
        runtime.excludeFromJVMCICompilation(tern, jvmci);
    }

    /** Recognizes the requests that were queued before {@link #keepOnC1} took effect. */
    boolean contains(ResolvedJavaMethod method) {
        Module module = runtime.getMirror(method.getDeclaringClass()).getModule();
        return module == tern || module == jvmci;
    }
}
