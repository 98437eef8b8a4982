package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tern.jvm.programs.Echo;
import tern.jvm.programs.Hot;

/**
 * {@code bin/tern} builds its jars when they are missing or stale. These tests use a small checkout at an awkward path,
 * and a stand-in for Maven that counts its runs and hands over the real jars.
 */
class RebuildIT {
    private static final String MAVEN = """
        #!/bin/sh
        echo "run$JAVA_TOOL_OPTIONS" >> builds
        echo "chatter of the build"
        [ ! -e broken ] || exit 1
        sleep 0.3
        mkdir -p jit-plugin/target/fast jit-tools/target/fast
        cp "$REAL_JARS/tern.jar" jit-plugin/target/fast && cp "$REAL_JARS/tern-tools.jar" jit-tools/target/fast
        """;

    @TempDir
    Path scratch;

    private Path checkout;
    private Path source;

    @BeforeEach
    void createCheckout() throws IOException {
        assertThat(Launch.flags()).as("the real jars are built").isNotBlank();
        checkout = scratch.resolve("it's a $checkout");
        for (String file : List.of("bin/tern", "bin/lib/jdk.sh", "bin/lib/build.sh", "pom.xml", "jit-core/pom.xml")) {
            Files.createDirectories(checkout.resolve(file).getParent());
            Files.copy(Launch.CHECKOUT.resolve(file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        source = Files.createDirectories(checkout.resolve("jit-core/src/main")).resolve("Source.java");
        Files.writeString(source, "first");
        Path bin = Files.createDirectory(scratch.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("tern"), bin.relativize(checkout.resolve("bin/tern")));
        assertThat(Files.writeString(bin.resolve("mvn"), MAVEN).toFile().setExecutable(true))
                .isTrue();
    }

    @Test
    void buildsOnlyWhenASourceChangesOrGoes() throws Exception {
        Run first = tern().program(Hot.class).run().printed("" + Hot.run());
        assertThat(first.err()).startsWith("tern: building").hasLineCount(1);
        assertThat(tern("--print-flags").run().succeeded().err()).isEmpty();
        assertThat(builds()).hasSize(1);

        Files.writeString(source, "second");
        tern("--print-flags").run().succeeded();
        assertThat(builds()).hasSize(2);

        Files.delete(source);
        tern("--print-flags").run().succeeded();
        assertThat(builds()).hasSize(3);
    }

    @Test
    void concurrentLaunchesShareOneBuild() throws Exception {
        List<Launch.Running> launches = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            launches.add(tern().program(Hot.class).start());
        }
        for (Launch.Running launch : launches) {
            launch.finish().printed("" + Hot.run());
        }
        assertThat(builds()).hasSize(1);
    }

    @Test
    void theBuildTakesNeitherTheApplicationsInputNorItsOptions() throws Exception {
        Run run = tern().environment("JAVA_TOOL_OPTIONS", "-Dfor=application")
                .program(Echo.class)
                .input("typed")
                .run();

        assertThat(run.err()).contains("-Dfor=application").endsWith("typed");
        assertThat(builds()).containsExactly("run");
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        Path broken = Files.createFile(checkout.resolve("broken"));
        Run run = tern().program(Hot.class).run();
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("chatter of the build").endsWith("tern: the build failed\n");

        Files.delete(broken);
        tern().program(Hot.class).run().printed("" + Hot.run());
    }

    @Test
    void printedFlagsAreQuotedForTheJvmAndForAShell() throws Exception {
        String flags = tern("-Dtern.stats=my stats.json", "--print-flags")
                .run()
                .succeeded()
                .out()
                .strip();
        Path java = Launch.JDK.resolve("bin/java");

        Launch.command(scratch, java, "-version")
                .environment("JAVA_TOOL_OPTIONS", flags)
                .run()
                .succeeded();
        Files.delete(scratch.resolve("my stats.json"));
        Launch.command(scratch, "sh", "-c", "\"$0\" " + flags + " -version", java)
                .run()
                .succeeded();
        assertThat(scratch.resolve("my stats.json")).isNotEmptyFile();
    }

    private Launch tern(Object... arguments) {
        return Launch.command(scratch, scratch.resolve("bin/tern"))
                .with(arguments)
                .environment("PATH", scratch.resolve("bin") + ":" + System.getenv("PATH"))
                .environment("REAL_JARS", Launch.CHECKOUT.resolve("target"));
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds"));
    }
}
