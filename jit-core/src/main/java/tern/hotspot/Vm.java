package tern.hotspot;

import jdk.vm.ci.hotspot.HotSpotCodeCacheProvider;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.VMIntrinsicMethod;
import jdk.vm.ci.meta.ConstantReflectionProvider;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.runtime.JVMCIBackend;
import org.jspecify.annotations.Nullable;
import tern.stamp.Kind;

/** The VM that Tern runs in. One instance serves all compilations. */
public final class Vm {
    private final HotSpotJVMCIRuntime runtime = HotSpotJVMCIRuntime.runtime();
    private final JVMCIBackend backend = runtime.getHostJVMCIBackend();
    private final VmConfig config = new VmConfig(runtime.getConfigStore());
    private final ObjectLayout layout = new ObjectLayout(runtime, config);

    private final int blackholeId = findBlackholeId();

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

    /** The intrinsic id that {@code -XX:CompileCommand=blackhole} gives a method. */
    public int blackholeId() {
        return blackholeId;
    }

    private int findBlackholeId() {
        for (VMIntrinsicMethod intrinsic : runtime.getConfigStore().getIntrinsics()) {
            if (intrinsic.name.equals("<blackhole>")) {
                return intrinsic.id;
            }
        }
        throw new IllegalStateException("the VM has no blackhole intrinsic");
    }

    /** An exported C function that neither reaches a safepoint nor throws. */
    public RuntimeFunction leaf(String name, Kind result) {
        return new RuntimeFunction(name, config.getAddress(name), RuntimeFunction.Entry.LEAF, result);
    }

    /** An exported C function that takes the thread and enters the VM. */
    public RuntimeFunction entering(String name, Kind result) {
        return new RuntimeFunction(name, config.getAddress(name), RuntimeFunction.Entry.VM, result);
    }

    /** The generated routine that a static field points to, or null if this CPU has none. */
    public @Nullable RuntimeFunction stub(String field, Kind result) {
        long address = config.getFieldValue(field, Long.class, null, 0L);
        return address == 0 ? null : new RuntimeFunction(field, address, RuntimeFunction.Entry.LEAF, result);
    }

    /** Reads the VM's own memory. */
    public int readByte(long address) {
        return constantReflection()
                .getMemoryAccessProvider()
                .readPrimitiveConstant(JavaKind.Byte, JavaConstant.forLong(address), 0, Byte.SIZE)
                .asInt();
    }
}
