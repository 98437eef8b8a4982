package tern.hotspot;

import jdk.vm.ci.hotspot.HotSpotCodeCacheProvider;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ConstantReflectionProvider;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.runtime.JVMCIBackend;

/** The VM that Tern runs in. One instance serves all compilations. */
public final class Vm {
    private final HotSpotJVMCIRuntime runtime = HotSpotJVMCIRuntime.runtime();
    private final JVMCIBackend backend = runtime.getHostJVMCIBackend();
    private final VmConfig config = new VmConfig(runtime.getConfigStore());
    private final ObjectLayout layout = new ObjectLayout(runtime, config);

    public HotSpotJVMCIRuntime runtime() {
        return runtime;
    }

    public HotSpotCodeCacheProvider codeCache() {
        return (HotSpotCodeCacheProvider) backend.getCodeCache();
    }

    public MetaAccessProvider metaAccess() {
        return backend.getMetaAccess();
    }

    public ConstantReflectionProvider constantReflection() {
        return backend.getConstantReflection();
    }

    public VmConfig config() {
        return config;
    }

    public ObjectLayout layout() {
        return layout;
    }

    public ResolvedJavaType type(Class<?> javaClass) {
        return metaAccess().lookupJavaType(javaClass);
    }
}
