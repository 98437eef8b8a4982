package tern.aarch64;

import java.util.Set;
import jdk.vm.ci.aarch64.AArch64.CPUFeature;
import tern.hotspot.VmConfig;

/** The instructions that code may use, as the CPU and the VM's flags decide. */
final class Cpu {
    static final int NEON_BYTES = 16;

    /** The widest vector that the allocator has a type for. */
    private static final int MAX_SVE_BYTES = 64;

    /** The atomics of the Large System Extensions. */
    final boolean lse;

    final boolean sve;

    /** With SVE this is the length of a register, which the VM sets to {@code -XX:MaxVectorSize}. */
    final int vectorBytes;

    /** Whether a return address is signed while it is on the stack. */
    final boolean signsReturns;

    /** Whether a 64-bit multiply-add can go wrong directly after a memory access, as on an early Cortex-A53. */
    final boolean separatesMultiplyAdd;

    /** Whether a spinning thread should drain its pipeline, on cores where {@code yield} does nothing. */
    final boolean spinsWithIsb;

    Cpu(Set<CPUFeature> features, VmConfig config) {
        int maxVectorSize = (int) config.number("MaxVectorSize");
        lse = config.isOn("UseLSE");
        sve = config.number("UseSVE") > 0 && maxVectorSize >= NEON_BYTES && maxVectorSize <= MAX_SVE_BYTES;
        vectorBytes = sve ? maxVectorSize : Math.min(maxVectorSize, NEON_BYTES);
        signsReturns = config.getFieldValue("VM_Version::_rop_protection", Boolean.class);
        separatesMultiplyAdd = features.contains(CPUFeature.A53MAC);
        String spin = config.getFlag("OnSpinWaitInst", String.class);
        spinsWithIsb = spin.equals("isb") || spin.equals("sb");
    }
}
