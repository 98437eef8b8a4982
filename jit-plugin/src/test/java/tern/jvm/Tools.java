package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.spi.ToolProvider;

/** The JDK's own tools, for tests that need a jar or classes of their own. */
final class Tools {
    private Tools() {}

    static void run(String tool, Object... arguments) {
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
                .as(tool)
                .isZero();
    }

    /** Packs the test programs into a runnable jar with the given {@code Implementation-Title}. */
    static Path programJar(Path scratch, Class<?> main, String title) throws IOException {
        Path manifest = Files.writeString(scratch.resolve("manifest.txt"), "Implementation-Title: " + title + "\n");
        Path jar = scratch.resolve("app.jar");
        run("jar", "-cfme", jar, manifest, main.getName(), "-C", Launch.PROGRAMS, "tern/jvm/programs");
        return jar;
    }

    /** A jar that names a test program as an agent that redefines classes. The class path supplies the program. */
    static Path agentJar(Path scratch, Class<?> agent) throws IOException {
        Path manifest = Files.writeString(
                scratch.resolve("agent.txt"), "Premain-Class: " + agent.getName() + "\nCan-Redefine-Classes: true\n");
        Path jar = scratch.resolve("agent.jar");
        run("jar", "-cfm", jar, manifest);
        return jar;
    }
}
