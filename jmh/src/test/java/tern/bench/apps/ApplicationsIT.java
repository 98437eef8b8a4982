package tern.bench.apps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.bench.TernStats;

/** The applications give under Tern, in strict mode, what they give under C2. javac's digest covers every byte. */
class ApplicationsIT {
    private static final String TERN =
            Path.of(System.getProperty("checkout"), "bin", "tern").toString();
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void agreesWithC2(Application application) throws Exception {
        assertAgreesWithC2(application, "10s");
    }

    @ParameterizedTest
    @EnumSource
    @EnabledIfSystemProperty(named = "xcomp", matches = "true", disabledReason = "slow; run bin/test -Dxcomp")
    void agreesWithC2WhenEveryMethodIsCompiledBeforeItRuns(Application application) throws Exception {
        assertAgreesWithC2(application, "2", "-Xcomp");
    }

    private void assertAgreesWithC2(Application application, String length, String... options) throws Exception {
        Path statsFile = folder.resolve("stats.json");
        List<String> tern = new ArrayList<>(List.of(TERN, "-Dtern.strict=true", "-Dtern.stats=" + statsFile));
        tern.addAll(List.of(options));

        assertThat(digest(tern, application, length)).isEqualTo(digest(List.of(JAVA), application, "1"));

        TernStats stats = TernStats.read(statsFile);
        assertThat(stats.errors()).as("internal errors").isZero();
        assertThat(stats.bailouts() * 100).as("100 times the bailouts").isLessThan(stats.requests());
        assertThat(stats.methods()).as("compiled methods").anyMatch(name -> name.startsWith(packageOf(application)));
    }

    private String digest(List<String> launcher, Application application, String length) throws Exception {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(RunApplication.class.getName(), application.id(), length));
        Path log = Files.createTempFile(folder, application.id(), ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("ends in time").isTrue();
        } finally {
            process.destroyForcibly();
        }
        List<String> lines = Files.readAllLines(log);
        assertThat(process.exitValue()).as("the status after %s", lines).isZero();
        return lines.stream()
                .filter(line -> line.startsWith("digest "))
                .findFirst()
                .orElseThrow();
    }

    private static String packageOf(Application application) {
        return switch (application) {
            case JAVAC -> "com.sun.tools.javac.";
            case H2 -> "org.h2.";
            case JACKSON -> "com.fasterxml.jackson.";
            case GUAVA -> "com.google.common.";
            case ANTLR -> "org.antlr.";
            case LZ4 -> "net.jpountz.";
        };
    }
}
