package tern.amd64;

import java.util.Set;
import jdk.vm.ci.amd64.AMD64.CPUFeature;

/**
 * The instructions that code may use. HotSpot has already removed the features that flags such as {@code -XX:UseAVX}
 * turn off. SSE4.2 and POPCNT are taken for granted.
 */
final class Cpu {
    final boolean avx;
    final boolean avx2;

    /** AVX-512 with all lane types, at all widths. Less than that is not used. */
    final boolean avx512;

    final boolean bmi1;
    final boolean bmi2;
    final boolean lzcnt;
    final boolean fma;

    /** Whether counting bits waits for the old value of the result register, as on many of Intel's cores. */
    final boolean countsDependOnResult;

    private final Set<CPUFeature> features;

    Cpu(Set<CPUFeature> features) {
        this.features = features;
        avx = has(CPUFeature.AVX);
        avx2 = avx && has(CPUFeature.AVX2);
        bmi1 = avx && has(CPUFeature.BMI1);
        bmi2 = avx && has(CPUFeature.BMI2);
        avx512 = avx2
                && bmi2
                && has(CPUFeature.AVX512F)
                && has(CPUFeature.AVX512VL)
                && has(CPUFeature.AVX512BW)
                && has(CPUFeature.AVX512DQ)
                && has(CPUFeature.AVX512CD);
        lzcnt = has(CPUFeature.LZCNT);
        fma = avx && has(CPUFeature.FMA);
        // Only AMD's cores have SSE4A.
        countsDependOnResult = !has(CPUFeature.SSE4A);
    }

    boolean has(CPUFeature feature) {
        return features.contains(feature);
    }
}
