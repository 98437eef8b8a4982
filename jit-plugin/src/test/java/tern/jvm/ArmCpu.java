package tern.jvm;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;

/** The AArch64 CPUs that get different code, as QEMU emulates them. On an Arm host, each is the host's own. */
enum ArmCpu {
    /** ARMv8.0, which has no LSE atomics. */
    CORTEX_A53("cortex-a53", 0),
    NEON("neoverse-n1", 0),
    SVE_128("max,pauth=off,sve128=on", 16),
    SVE_256("max,pauth=off,sve256=on", 32),
    SVE_512("max,pauth=off,sve512=on", 64);

    static final boolean IS_EMULATED = !System.getProperty("os.arch").equals("aarch64");

    private static final Path JAVA = Launch.CHECKOUT.resolve("bin/aarch64-java");
    private static final int UNAVAILABLE = 69;
    private static final int SET_UP_SECONDS = 900;

    final int sveBytes;
    private final String model;

    ArmCpu(String model, int sveBytes) {
        this.model = model;
        this.sveBytes = sveBytes;
    }

    /** Sets the JVM up. If it cannot be had, this skips the tests and says so, or fails in continuous integration. */
    static void require(Path scratch, String tests) throws IOException, InterruptedException {
        try (Launch.Running setUp = Launch.command(scratch, JAVA, "-version").start()) {
            Run run = setUp.finish(SET_UP_SECONDS);
            if (run.exitCode() == UNAVAILABLE && !"true".equals(System.getenv("CI"))) {
                System.err.println("Skipped " + tests + ": " + run.err().strip());
                abort(run.err());
            }
            run.succeeded();
        }
    }

    /** Spreads numbered runs over the CPUs. */
    static ArmCpu number(int number) {
        return values()[number % values().length];
    }

    Launch java(Path scratch) {
        return Launch.command(scratch, JAVA).environment("QEMU_CPU", model);
    }

    /**
     * Like {@link Launch#strict}, with the very flags and jar that the host's JVM gets. Tern is slow under emulation, so
     * only the methods of a pattern reach it at the usual counts, and all others at a hundred times those.
     */
    Launch strict(Path scratch, String methods) {
        return java(scratch)
                .environment("JAVA_TOOL_OPTIONS", Launch.flags())
                .with(Launch.STRICT.toArray())
                .predictable()
                .with("-XX:Tier4InvocationThreshold=500000", "-XX:Tier4MinInvocationThreshold=60000")
                .with("-XX:Tier4CompileThreshold=1500000", "-XX:Tier4BackEdgeThreshold=4000000")
                .with("-XX:CompileCommand=CompileThresholdScaling," + methods + ",0.01")
                .with("-XX:CompileCommand=dontinline," + methods);
    }
}
