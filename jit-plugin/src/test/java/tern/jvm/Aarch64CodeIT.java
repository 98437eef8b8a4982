package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.jvm.programs.Idioms;
import tern.jvm.programs.Orderings;

/** Looks at the AArch64 code itself, since an emulator shows neither a missing barrier nor a slow instruction. */
class Aarch64CodeIT {
    private static final Pattern HEADING = Pattern.compile("== .*::(\\w+)\\(.* after emit");
    private static final Pattern INSTRUCTION = Pattern.compile(" {2}\\w{5} {6}(.*)");

    @TempDir
    Path scratch;

    /** For each method, the instructions of its blocks, each ended by a semicolon. */
    private final Map<String, String> code = new HashMap<>();

    @BeforeAll
    static void setUp(@TempDir Path scratch) throws Exception {
        ArmCpu.require(scratch, "the checks of AArch64 barriers and instructions");
    }

    @Test
    void accessesLocksAndG1KeepTheirOrder() throws Exception {
        compile(ArmCpu.NEON, Orderings.class, "-XX:+UseG1GC");

        assertThat(code.get("testVolatileLoad")).contains("ldar w").doesNotContain("dmb");
        assertThat(code.get("testVolatileStore")).contains("stlr w").doesNotContain("dmb");
        assertThat(code.get("testVolatileDouble"))
                .containsSubsequence("ldar x", "stlr x")
                .doesNotContain("dmb");
        assertThat(code.get("testAcquire")).contains("ldar w").doesNotContain("dmb");
        assertThat(code.get("testRelease")).contains("stlr w").doesNotContain("dmb");
        assertThat(code.get("testPlain")).doesNotContain("ldar", "stlr", "dmb");
        assertThat(code.get("testFences")).contains("dmb ishld;dmb ish;dmb ishst;dmb ish;");
        assertThat(code.get("testCompareAndSet")).contains("casal w");
        assertThat(code.get("testGetAndAdd")).contains("ldaddal w");
        assertThat(code.get("testGetAndSet")).contains("swpal w");
        // The header is whole before the fence, and no store follows it.
        assertThat(hotPath("testPublication")).matches(".*st[rp] [^;]*#8];dmb ishst;(?!.*st[rp] [^;]*\\[x).*");
        assertThat(hotPath("testFinalField")).containsPattern("str w\\d+, \\[x\\d+, #12];dmb ishst;");
        assertThat(hotPath("testLock")).containsPattern("casal x.*str w\\d+, \\[x\\d+, #24];.*casal x");
        // An inflated monitor is released, and only then searched for waiting threads.
        assertThat(code.get("testLock")).containsPattern("stlr xzr, [^;]*;dmb ish;ldu?r");
        // The card is read again after a full fence, before it is dirtied.
        assertThat(code.get("testReferenceStore")).containsPattern("str w.*ldrsb[^;]*;cmp.*dmb ish;ldrsb.*strb wzr");
    }

    @Test
    void atomicsWithoutLseAndPlainCardMarksKeepTheirOrder() throws Exception {
        compile(ArmCpu.NEON, Orderings.class, "-XX:+UseSerialGC", "-XX:-UseLSE");

        for (String method : List.of("testCompareAndSet", "testGetAndAdd", "testGetAndSet", "testLock")) {
            assertThat(code.get(method))
                    .containsSubsequence("ldaxr", "stlxr", "cbnz")
                    .doesNotContain("casal", "ldaddal", "swpal");
        }
        // These collectors read cards only at a safepoint.
        assertThat(code.get("testReferenceStore"))
                .containsSubsequence("str w", "strb wzr")
                .doesNotContain("dmb");
    }

    @ParameterizedTest
    @EnumSource(names = {"NEON", "SVE_128", "SVE_256", "SVE_512"})
    void idiomsTakeTheirInstructions(ArmCpu cpu) throws Exception {
        Run run = compile(cpu, Idioms.class, "-XX:+UseSerialGC", "-Dtern.remarks=*::testSumAbove");

        assertThat(code.get("testShifted")).startsWith("sub w0, w1, w2, lsl #7;");
        assertThat(code.get("testExtended")).startsWith("add x0, x1, w2, sxtw #2;");
        assertThat(code.get("testLogicalImmediate")).startsWith("and x0, x1, #0xff00ff00ff00ff;");
        assertThat(code.get("testAndNot")).startsWith("bic w0, w1, w2;");
        assertThat(code.get("testMultiplyAdd")).startsWith("madd w0, w1, w2, w3;");
        assertThat(code.get("testWideningMultiply")).startsWith("smsubl x0, w1, w2, x3;");
        assertThat(code.get("testExtract")).startsWith("ubfm w0, w1, #5, #15;");
        assertThat(code.get("testSignedExtract")).startsWith("sbfm w0, w1, #15, #26;");
        assertThat(code.get("testFunnel")).startsWith("extr x0, x1, x2, #44;");
        assertThat(code.get("testIncrement")).startsWith("cmp w1, w2;csinc w0, w3, w3, ge;");
        assertThat(code.get("testBoth")).containsSubsequence("cmp w1, w2;", "ccmp w3, #7", "csel");
        assertThat(code.get("testZero")).containsPattern("^cbn?z w1");
        assertThat(code.get("testBit")).containsPattern("^tbn?z w1, #4");
        assertThat(code.get("testElement")).contains("w2, uxtw #2;ldr w0");
        assertThat(code.get("testSwap")).containsPattern("^ldp [^;]*#16];stp [^;]*#16];");
        if (ArmCpu.IS_EMULATED) {
            assertThat(run.err()).contains(" x " + Math.max(16, cpu.sveBytes) / Integer.BYTES + " lanes");
            assertThat(code.get("testSumAbove"))
                    .contains(
                            cpu.sveBytes == 0
                                    ? List.of("cmgt v", "addv s")
                                    : List.of("cmpgt p", "/m, z", "whilelo p", "ld1w {z"));
        }
    }

    private String hotPath(String method) {
        return code.get(method).substring(0, code.get(method).indexOf("ret;"));
    }

    /** Runs a program, which must print what it prints on the host, and collects the code of its test methods. */
    private Run compile(ArmCpu cpu, Class<?> program, Object... options) throws Exception {
        Run expected = Launch.command(scratch, Launch.JDK.resolve("bin/java"), "-Xint")
                .program(program)
                .run();
        Run run = cpu.java(scratch)
                .environment("JAVA_TOOL_OPTIONS", Launch.flags())
                .with(Launch.STRICT.toArray())
                .predictable()
                .with(
                        "-XX:-TieredCompilation",
                        "-XX:CompileThresholdScaling=0.1",
                        "-Dtern.dump=" + program.getName() + "::test*")
                .with(options)
                .compileCommand("compileonly", program, "test*")
                .program(program)
                .run()
                .printed(expected.succeeded().out().strip());
        String method = null;
        for (String line : run.err().lines().toList()) {
            Matcher heading = HEADING.matcher(line);
            Matcher instruction = INSTRUCTION.matcher(line);
            if (heading.matches()) {
                method = heading.group(1);
                code.remove(method);
            } else if (line.endsWith("(slow paths)")) {
                method = null;
            } else if (method != null && line.startsWith("B")) {
                code.putIfAbsent(method, "");
            } else if (method != null && instruction.matches()) {
                code.computeIfPresent(method, (_, before) -> before + instruction.group(1) + ";");
            }
        }
        return run.compiled(program, code.keySet().toArray(String[]::new));
    }
}
