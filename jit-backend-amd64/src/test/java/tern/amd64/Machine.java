package tern.amd64;

import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512BW;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512CD;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512DQ;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512F;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512VL;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512_BITALG;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.AVX512_VPOPCNTDQ;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.BMI1;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.BMI2;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.FMA;
import static jdk.vm.ci.amd64.AMD64.CPUFeature.LZCNT;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jdk.vm.ci.amd64.AMD64;
import jdk.vm.ci.amd64.AMD64.CPUFeature;

/** The generations of CPUs that get different code. Each has the features of those before it. */
enum Machine {
    SSE(CPUFeature.SSE4_2),
    AVX(CPUFeature.AVX),
    AVX2(CPUFeature.AVX2, BMI1, BMI2, LZCNT, FMA),
    AVX512(AVX512F, AVX512VL, AVX512BW, AVX512DQ, AVX512CD),
    AVX512_COUNTING(AVX512_VPOPCNTDQ, AVX512_BITALG);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<CPUFeature> added;

    Machine(CPUFeature... added) {
        this.added = List.of(added);
    }

    /** The target for this generation. The test is skipped if the host cannot run its code. */
    Amd64Target target() {
        Set<CPUFeature> features = EnumSet.noneOf(CPUFeature.class);
        EnumSet.range(SSE, this).forEach(machine -> features.addAll(machine.added));
        assumeTrue(Kernel.VM.codeCache().getTarget().arch instanceof AMD64 host
                && host.getFeatures().containsAll(features));
        return new Amd64Target(Kernel.VM, features);
    }
}
