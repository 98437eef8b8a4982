package tern.tools.fuzz;

import java.util.List;
import java.util.stream.Stream;

/** A collector, an object layout, a CPU level and a mode of Tern to run programs under. */
record Configuration(String name, List<String> options) {
    /** Concurrent class unloading leaves JVMCI's handles dangling, and a degenerated cycle then follows them. */
    private static final String SHENANDOAH = "-XX:+UseShenandoahGC -XX:-ClassUnloading";

    /** A level of AVX that the CPU lacks falls back to its highest. */
    static final List<Configuration> ALL = List.of(
            of("g1", "-XX:+UseG1GC"),
            of("serial-avx2", "-XX:+UseSerialGC -XX:UseAVX=2"),
            of("parallel-compact-stress", "-XX:+UseParallelGC -XX:+UseCompactObjectHeaders -Dtern.stress=deopt"),
            of("z", "-XX:+UseZGC -XX:MaxVectorSize=32"),
            of("shenandoah-avx2", SHENANDOAH + " -XX:UseAVX=2"),
            of(
                    "shenandoah-generational-compact",
                    SHENANDOAH + " -XX:ShenandoahGCMode=generational -XX:+UseCompactObjectHeaders"),
            of(
                    "g1-wide-sse",
                    "-XX:+UseG1GC -XX:-UseCompressedOops -XX:UseAVX=0 -XX:-UseCountLeadingZerosInstruction"
                            + " -XX:-UseCountTrailingZerosInstruction"),
            of("serial-based-avx1", "-XX:+UseSerialGC -XX:HeapBaseMinAddress=64g -XX:UseAVX=1 -Dtern.select=select"),
            of("g1-compact-avx2-stress", "-XX:+UseG1GC -XX:+UseCompactObjectHeaders -XX:UseAVX=2 -Dtern.stress=deopt"),
            of(
                    "parallel-wide-unprofiled",
                    "-XX:+UseParallelGC -XX:-UseCompressedOops -XX:ProfileMaturityPercentage=100"),
            of(
                    "serial-safepoints",
                    "-XX:+UseSerialGC -XX:+SafepointALot -XX:GuaranteedSafepointInterval=1 -XX:TLABSize=2k -XX:-ResizeTLAB"
                            + " -Dtern.select=select"));

    private static Configuration of(String name, String options) {
        return new Configuration(name, List.of(options.split(" ")));
    }

    static Configuration named(String name) {
        return ALL.stream()
                .filter(configuration -> configuration.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown configuration '" + name + "' (valid: "
                        + String.join(
                                ", ", ALL.stream().map(Configuration::name).toList()) + ")"));
    }

    /** All that a worker's JVM needs beyond the flags that load Tern. */
    List<String> workerOptions() {
        return Stream.concat(Worker.JVM_OPTIONS.stream(), options.stream()).toList();
    }
}
