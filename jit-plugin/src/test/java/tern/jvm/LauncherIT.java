package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tern.jvm.programs.Echo;
import tern.jvm.programs.Guest;
import tern.jvm.programs.Hot;

/** {@code bin/tern} behaves as {@code java} does, and answers its own flags. */
class LauncherIT {
    @TempDir
    Path scratch;

    @Test
    void passesArgumentsStreamsAndExitCode() throws Exception {
        Run run = Launch.tern(scratch)
                .program(Echo.class, "two words", "", "*", "--help", "--print-flags")
                .input("typed\n")
                .run();

        assertThat(run.out().lines()).containsExactly("[two words]", "[]", "[*]", "[--help]", "[--print-flags]");
        assertThat(run.err()).isEqualTo("typed\n");
        assertThat(run.exitCode()).isEqualTo(Echo.EXIT_CODE);
    }

    @Test
    void flagsAfterAJarASourceFileOrAnArgumentFileReachTheApplication() throws Exception {
        Path jar = Tools.programJar(scratch, Echo.class, "echo");
        Path source = Launch.CHECKOUT.resolve("jit-plugin/src/test/java/tern/jvm/programs/Echo.java");
        Files.writeString(scratch.resolve("arguments"), "-jar app.jar");

        assertThat(Launch.tern(scratch, "-jar", jar, "--help").run().out()).isEqualTo("[--help]\n");
        assertThat(Launch.tern(scratch, source, "--version").run().out()).isEqualTo("[--version]\n");
        assertThat(Launch.tern(scratch, "@arguments", "--companion").run().out())
                .isEqualTo("[--companion]\n");
    }

    @Test
    void flagsAfterAModuleReachTheApplication() throws Exception {
        Run run = Launch.tern(scratch, "-m", "jdk.compiler/com.sun.tools.javac.Main", "--version")
                .run();

        assertThat(run.succeeded().out()).startsWith("javac 25");
    }

    @Test
    void signalsReachTheJvm() throws Exception {
        try (Launch.Running running =
                Launch.strict(scratch).program(Guest.class, "wait").start()) {
            running.awaitOutput("waiting");
            running.process().destroy();
            Run run = running.finish();

            assertThat(run.out().lines())
                    .containsExactly("waiting in " + running.process().pid(), "hook ran");
            assertThat(run.exitCode()).isEqualTo(128 + 15);
            assertThat(run.stats().methods()).isNotNull();
        }
    }

    @Test
    void answersHelpAndVersion() throws Exception {
        assertThat(Launch.tern(scratch, "-cp", "lib", "--help")
                        .run()
                        .succeeded()
                        .out())
                .contains("--compile-all", "-Dtern.stats");
        assertThat(Launch.tern(scratch, "--version").run().succeeded().out()).matches("Tern \\d\\S+\nJDK 25.* at .+\n");
    }

    @ParameterizedTest
    @CsvSource({
        "--companion Main, --companion is not available",
        "--explain A::b Main, --explain is not available",
        "--make-jdk out, --make-jdk is not available",
        "--compile-all, needs the name of a module",
        "--compile-all java.sql extra, is out of place",
        "--print-flags --compile-all java.sql, cannot be combined"
    })
    void refusesInOneLine(String arguments, String reason) throws Exception {
        Launch.tern(scratch, (Object[]) arguments.split(" ", -1)).run().refused(reason);
    }

    @Test
    void findsAJdkOnThePathWhenJavaHomeIsAnother() throws Exception {
        Path bin = Files.createDirectory(scratch.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("java"), Launch.JDK.resolve("bin/java"));

        Run run = Launch.tern(scratch, "--version")
                .environment("JAVA_HOME", scratch)
                .environment("PATH", bin + ":" + System.getenv("PATH"))
                .run();

        assertThat(run.succeeded().out()).endsWith(" at " + Launch.JDK.toRealPath() + "\n");
    }

    @Test
    void printedFlagsWorkAsJavaToolOptions() throws Exception {
        assertThat(Launch.flags()).doesNotContain("\n").contains("-XX:+EnableJVMCI", "-Djvmci.Compiler=tern");

        Launch.command(scratch, Launch.JDK.resolve("bin/java"), "-Xbatch", "-Dtern.stats=stats.json")
                .environment("JAVA_TOOL_OPTIONS", Launch.flags())
                .program(Hot.class)
                .run()
                .printed("" + Hot.run())
                .compiled(Hot.class, "mix");
    }

    @Test
    void thePlainJavaLineOfTheReadmeRunsOnTern() throws Exception {
        String readme = Files.readString(Launch.CHECKOUT.resolve("README.md")).replace("\\\n", "");
        String line = readme.lines()
                .filter(text -> text.startsWith("java -XX:"))
                .findFirst()
                .orElseThrow();
        String flags =
                Launch.flags().replace(Launch.CHECKOUT.toRealPath() + "/", "").replace("\"", "");
        assertThat(line).isEqualToNormalizingWhitespace("java " + flags + " -jar app.jar");
        Files.createSymbolicLink(scratch.resolve("target"), Launch.CHECKOUT.resolve("target"));
        Tools.programJar(scratch, Hot.class, "hot");

        Launch.command(scratch, "sh", "-c", line)
                .environment("PATH", Launch.JDK.resolve("bin") + ":" + System.getenv("PATH"))
                .environment("JDK_JAVA_OPTIONS", "-Xbatch -Dtern.stats=stats.json")
                .run()
                .printed("" + Hot.run())
                .compiled(Hot.class, "mix");
    }
}
