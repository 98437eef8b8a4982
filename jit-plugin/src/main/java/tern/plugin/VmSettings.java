package tern.plugin;

import jdk.vm.ci.aarch64.AArch64;
import jdk.vm.ci.amd64.AMD64;
import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.services.Services;

/** The machine and the VM's flags, as far as they decide whether Tern's code is right for this JVM. */
record VmSettings(String os, Architecture architecture, HotSpotVMConfigAccess config) {
    static VmSettings of(HotSpotJVMCIRuntime runtime) {
        return new VmSettings(
                Services.getSavedProperty("os.name"),
                runtime.getHostJVMCIBackend().getTarget().arch,
                new HotSpotVMConfigAccess(runtime.getConfigStore()));
    }

    /** Refuses every mode for which Tern would emit wrong code. The VM itself checks none of them. */
    void checkSupported() throws Refusal {
        if (!os.equals("Linux") || !(architecture instanceof AMD64 || architecture instanceof AArch64)) {
            throw new Refusal(
                    os + " on " + architecture.getName() + " is not supported; Tern needs Linux on AMD64 or AArch64");
        }
        if (architecture instanceof AMD64 amd64) {
            requireFeature(amd64, AMD64.CPUFeature.SSE4_2, "SSE4.2");
            requireFeature(amd64, AMD64.CPUFeature.POPCNT, "POPCNT");
        }
        int lockingMode = config.getFlag("LockingMode", Integer.class);
        int lightweight = config.getConstant("LockingMode::LM_LIGHTWEIGHT", Integer.class);
        if (lockingMode != lightweight) {
            throw new Refusal("-XX:LockingMode=" + lockingMode + " is not supported; use the default, " + lightweight);
        }
        if (!isOn("UseCompressedClassPointers")) {
            throw new Refusal("-XX:-UseCompressedClassPointers is not supported; leave that option out");
        }
        // Its concurrent cycles unload classes without telling JVMCI, and a later full cycle crashes on the stale
        // handles.
        if (config.getFlag("UseShenandoahGC", Boolean.class, false) && isOn("ClassUnloading")) {
            throw new Refusal("Shenandoah's class unloading can crash a JVM that uses JVMCI; add -XX:-ClassUnloading");
        }
    }

    /** Whether the application runs on while a method is compiled; not so under {@code -Xbatch} or {@code -Xcomp}. */
    boolean compilesInBackground() {
        return isOn("BackgroundCompilation");
    }

    private static void requireFeature(AMD64 cpu, AMD64.CPUFeature feature, String name) throws Refusal {
        if (!cpu.getFeatures().contains(feature)) {
            throw new Refusal("Tern needs " + name + ", which this CPU lacks or an option like -XX:UseSSE turned off");
        }
    }

    private boolean isOn(String flag) {
        return config.getFlag(flag, Boolean.class);
    }
}
