package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import tern.jvm.programs.FullHeap;
import tern.jvm.programs.Guest;
import tern.jvm.programs.Hot;

/** The application cannot tell that Tern shares its JVM. */
class GuestIT {
    private static final Path BOOT_JAR = Launch.CHECKOUT.resolve("target/tern.jar");
    private static final String SERVICE = "META-INF/services/jdk.vm.ci.services.JVMCIServiceLocator";

    @TempDir
    Path scratch;

    @BeforeEach
    void buildJar() {
        assertThat(Launch.flags()).contains("tern.jar");
    }

    @Test
    void theBootJarHoldsOnlyTern() throws Exception {
        try (JarFile jar = new JarFile(BOOT_JAR.toFile())) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
                    .contains(SERVICE, "tern/shaded/asm/ClassReader.class")
                    .allMatch(name -> name.equals(SERVICE) || name.startsWith("tern/"))
                    .noneMatch(name -> name.startsWith("tern/tools/"));
        }
    }

    @Test
    void theLocatorIsJava17Bytecode() throws Exception {
        try (JarFile jar = new JarFile(BOOT_JAR.toFile())) {
            for (String name : List.of("TernLocator", "OtherJdk")) {
                byte[] bytes = jar.getInputStream(jar.getEntry("tern/plugin/locator/" + name + ".class"))
                        .readAllBytes();
                assertThat(ClassFile.of().parse(bytes).majorVersion()).isEqualTo(ClassFile.JAVA_17_VERSION);
            }
        }
    }

    @Test
    void seesItsOwnManifest() throws Exception {
        Path jar = Tools.programJar(scratch, Guest.class, "the application");

        Launch.strict(scratch, "-jar", jar, "manifest")
                .run()
                .printed("the application")
                .compiled(Hot.class, "mix");
    }

    @Test
    void makesAndUsesAnAotCache() throws Exception {
        Path jar = Tools.programJar(scratch, Guest.class, "the application");
        Path cache = scratch.resolve("app.aot");

        Launch.tern(scratch, "-XX:AOTCacheOutput=" + cache, "-jar", jar, "manifest")
                .run()
                .succeeded();

        Launch.strict(scratch, "-XX:AOTMode=on", "-XX:AOTCache=" + cache, "-jar", jar, "manifest")
                .run()
                .printed("the application")
                .compiled(Hot.class, "mix");
    }

    @Test
    void seesItsOwnAsm() throws Exception {
        String classPath = Launch.PROGRAMS + ":" + Launch.locationOf(ClassReader.class);

        Launch.strict(scratch, "-cp", classPath, Guest.class.getName(), "asm")
                .run()
                .printed("app")
                .compiled(Hot.class, "mix");
    }

    @Test
    void canStillChooseItsLogManager() throws Exception {
        Launch.strict(scratch)
                .program(Guest.class, "logging")
                .run()
                .printed("OwnLogManager")
                .compiled(Hot.class, "mix");
    }

    @Test
    void neitherJmxNorLoggingIsLoaded() throws Exception {
        Run run = Launch.strict(scratch, "-Xlog:class+load:file=classes.log")
                .program(Hot.class)
                .run();

        assertThat(run.compiled(Hot.class, "mix").err()).isEmpty();
        assertThat(Files.readAllLines(scratch.resolve("classes.log")))
                .noneMatch(line ->
                        line.matches(".* (javax\\.management|java\\.lang\\.management|java\\.util\\.logging)\\..*"));
    }

    @Test
    void mayReplaceSystemErrAndTheProperties() throws Exception {
        Run run = Launch.strict(scratch, "-Dtern.dump=*.Hot::mix")
                .program(Guest.class, "takeover")
                .run();

        assertThat(run.printed("captured 0").compiled(Hot.class, "mix").err()).contains("mix");
    }

    @Test
    void childProcessesInheritNothingOfTern() throws Exception {
        Run run = Launch.tern(scratch)
                .environment("JAVA_HOME", scratch)
                .environment("PATH", Launch.JDK.resolve("bin") + ":" + System.getenv("PATH"))
                .program(Guest.class, "environment")
                .run();

        assertThat(run.succeeded().out().lines())
                .contains("JAVA_HOME=" + scratch)
                .noneMatch(line -> line.startsWith("tern_") || line.contains("jvmci"));
    }

    @Test
    void anOlderJdkThatInheritsTheFlagsSaysSoAndRunsOn() throws Exception {
        Optional<Path> older = olderJdk();
        assumeTrue(older.isPresent(), "no JDK 17 or 21 is installed");

        Path source = Launch.CHECKOUT.resolve("jit-plugin/src/test/java/tern/jvm/programs/Hot.java");
        Tools.run("javac", "--release", "17", "-d", scratch, source);

        Run run = Launch.command(scratch, older.orElseThrow().resolve("bin/java"), "-Xbatch", Hot.class.getName())
                .environment("JAVA_TOOL_OPTIONS", Launch.flags())
                .run();

        assertThat(run.printed("" + Hot.run()).err().lines().filter(line -> !line.startsWith("Picked up")))
                .singleElement()
                .asString()
                .startsWith("tern: Tern needs JDK 25, but this is JDK ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void aFullHeapPostponesCompilation(String collector) throws Exception {
        Run run = Launch.strict(scratch, collector, "-Xmx64m", "-XX:+ExitOnOutOfMemoryError")
                .program(FullHeap.class)
                .run();

        run.printed("" + Hot.run(), "" + Hot.run()).compiled(Hot.class, "mix");
        assertThat(run.stats().postponed()).isPositive();
    }

    private static Optional<Path> olderJdk() throws IOException {
        try (Stream<Path> siblings = Files.list(Launch.JDK.getParent())) {
            for (Path jdk : siblings.filter(folder -> Files.exists(folder.resolve("bin/javac")))
                    .toList()) {
                Path release = jdk.resolve("release");
                if (Files.exists(release) && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(17|21).*")) {
                    return Optional.of(jdk);
                }
            }
        }
        return Optional.empty();
    }
}
