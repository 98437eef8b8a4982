package tern.jvm;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** The collectors, each paired with layouts and CPU levels so that a few runs reach every variant of the code. */
enum VmMode {
    G1("-XX:+UseG1GC", "-XX:UseAVX=3"),
    Z("-XX:+UseZGC", "-XX:UseAVX=2"),
    SHENANDOAH("-XX:+UseShenandoahGC", "-XX:UseAVX=3", "-XX:CICompilerCount=6"),
    SERIAL_WITH_BASE("-XX:+UseSerialGC", "-XX:HeapBaseMinAddress=40g", "-XX:UseAVX=1"),
    PARALLEL("-XX:+UseParallelGC", "-XX:+UseCondCardMark", "-XX:UseAVX=2"),
    G1_WIDE("-XX:+UseG1GC", "-XX:-UseCompressedOops", "-XX:UseAVX=0"),
    Z_COMPACT("-XX:+UseZGC", "-XX:+UseCompactObjectHeaders", "-XX:UseAVX=0", "-XX:CICompilerCount=6"),
    SHENANDOAH_WIDE("-XX:+UseShenandoahGC", "-XX:-UseCompressedOops", "-XX:UseAVX=2"),
    GENERATIONAL_SHENANDOAH_COMPACT_WITH_BASE(
            "-XX:+UseShenandoahGC",
            "-XX:ShenandoahGCMode=generational",
            "-XX:+UseCompactObjectHeaders",
            "-XX:HeapBaseMinAddress=40g",
            "-XX:UseAVX=1"),
    G1_COMPACT("-XX:+UseG1GC", "-XX:+UseCompactObjectHeaders", "-XX:CICompilerCount=6"),
    SERIAL_COMPACT_WIDE("-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders", "-XX:-UseCompressedOops"),
    EPSILON("-XX:+UseEpsilonGC", "-Xmx2g");

    private final String options;

    VmMode(String... options) {
        this.options = String.join(" ", options);
    }

    /** Spreads numbered runs over the modes. */
    static VmMode number(int number) {
        return values()[number % values().length];
    }

    /** The JVM's options, with a small heap. Skips the test if this JDK is built without the collector. */
    Object[] options() {
        return options(System.getProperty("os.arch"));
    }

    Object[] options(String architecture) {
        assumeTrue(!has("-XX:+UseShenandoahGC") || hasShenandoah(), "this JDK is built without Shenandoah");
        // A host that lacks an AVX level warns and takes the highest that it has; another CPU has no such option.
        List<String> all = new ArrayList<>(List.of("-Xmx64m", "-XX:-PrintWarnings", "-Xlog:disable"));
        for (String option : options.split(" ", -1)) {
            if (!option.startsWith("-XX:UseAVX") || architecture.equals("amd64")) {
                all.add(option);
            }
        }
        return all.toArray();
    }

    boolean has(String option) {
        return options.contains(option);
    }

    private static boolean hasShenandoah() {
        try {
            return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                            .getVMOption("ShenandoahGCMode")
                    != null;
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
