package tern.jvm;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.jvm.programs.Churn;
import tern.jvm.programs.Unloading;

/** Compiled code against collectors that run all the time. */
class CollectorsIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(
            names = {"EPSILON", "G1_COMPACT", "SERIAL_COMPACT_WIDE"},
            mode = EnumSource.Mode.EXCLUDE)
    void barriersLoseNoObject(VmMode mode) throws Exception {
        Launch.strict(scratch, mode.options())
                .with(restless(mode).toArray())
                .compileCommand("dontinline", Churn.class, "test*")
                .program(Churn.class, 60)
                .run()
                .printed("intact")
                .compiled(
                        Churn.class,
                        "testStores",
                        "testAtomics",
                        "testReferents",
                        "testCopies",
                        "testHandles",
                        "testLocks");
    }

    @ParameterizedTest
    @EnumSource(names = {"G1", "Z"})
    void compiledClassesAreUnloaded(VmMode mode) throws Exception {
        Launch.strict(scratch, mode.options())
                .program(Unloading.class)
                .run()
                .printed("1320000", "unloaded", "1320000", "unloaded", "1320000", "unloaded")
                .compiled(Unloading.Plugin.class, "applyAsInt")
                .compiled(Unloading.class, "call");
    }

    @Test
    void shenandoahIsRefusedWithClassUnloading() throws Exception {
        Launch.tern(scratch, VmMode.SHENANDOAH.options())
                .with("-XX:+ClassUnloading")
                .program(Unloading.class)
                .run()
                .refused("-XX:-ClassUnloading");
    }

    /** Makes a collector start one cycle after the other, and move all that it can. */
    private static List<String> restless(VmMode mode) {
        if (mode.has("-XX:+UseZGC")) {
            return List.of(
                    "-XX:ZCollectionIntervalMinor=0.01",
                    "-XX:ZCollectionIntervalMajor=0.05",
                    "-XX:ZFragmentationLimit=0");
        }
        if (mode.has("-XX:ShenandoahGCMode=generational")) {
            return List.of("-XX:ShenandoahGuaranteedYoungGCInterval=5", "-XX:ShenandoahGuaranteedOldGCInterval=50");
        }
        if (mode.has("-XX:+UseShenandoahGC")) {
            return List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:ShenandoahGCHeuristics=aggressive");
        }
        return List.of(
                "-Xmn2m",
                "-XX:MaxTenuringThreshold=1",
                "-XX:-G1UseAdaptiveIHOP",
                "-XX:InitiatingHeapOccupancyPercent=0");
    }
}
