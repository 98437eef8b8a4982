package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code bin/tern --compile-all}, on the JDK, on other languages' bytecode and on awkward input. */
class CompileAllIT {
    private static final String LIBRARY = """
        import java.lang.invoke.*;

        class Base {}

        class Derived extends Base {}

        interface Noisy {
            Object FIELD = Library.shout();

            void run();

            default void twice() { run(); run(); }
        }

        enum Colour {
            RED, GREEN;

            static { Library.shout(); }
        }

        record Point(int x, int y) {}

        class Library {
            static { shout(); }

            static Object shout() {
                System.out.println("APPLICATION CODE RAN");
                return null;
            }

            static Runnable lambda(int x) { return () -> System.out.println("x is " + x); }

            static Noisy noisyLambda() { return () -> {}; }

            static int handles(MethodHandle method, VarHandle field) throws Throwable {
                return (int) method.invokeExact("text") + (int) field.get(new int[1], 0);
            }

            static int match(Object value) {
                return switch (value) {
                    case Colour.RED -> 1;
                    case Point point -> point.x();
                    default -> 0;
                };
            }
        }
        """;

    @TempDir
    Path scratch;

    @Test
    void compilesAModule() throws Exception {
        Run run = compileAll("java.logging");

        assertNearlyAllCompiled(run, 400);
        assertThat(run.err()).contains("tern: linked ", "tern: compiled ");
        assertThat(run.out()).contains("java.logging: compiled " + run.stats().compiled() + " of ");
        assertThat(run.stats().methods()).as("installed methods").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"kotlin-stdlib, 9000", "scala-library, 40000"})
    void compilesAStandardLibrary(String library, int methods) throws Exception {
        Run run = compileAll(Launch.CHECKOUT.resolve("jit-plugin/target/libraries/" + library + ".jar"));

        assertNearlyAllCompiled(run, methods);
        assertThat(run.out()).doesNotContain("cannot be linked");
    }

    @Test
    void linksWhatItCanWithoutRunningTheApplication() throws Exception {
        buildLibrary();
        Run run = compileAll("library.jar", "-cp", "dependency", "-Xlog:class+load:file=classes.log");

        assertNearlyAllCompiled(run, 20);
        assertThat(Files.readString(scratch.resolve("classes.log")))
                .as("the classes that linking spins")
                .contains(" Library$$Lambda", " Library$$TypeSwitch");
        assertThat(run.out()).doesNotContain("APPLICATION CODE RAN", "cannot be linked");
        assertThat(run.out().lines().filter(line -> line.startsWith(" ")).map(String::strip))
                .as("the one site left unresolved, in noisyLambda")
                .containsExactly("1  an invokedynamic whose linking would run the application's code");
    }

    @Test
    void listsClassesThatCannotBeLinked() throws Exception {
        buildLibrary();

        assertThat(compileAll("library.jar").succeeded().out())
                .contains("cannot be linked", "Derived: java.lang.NoClassDefFoundError: Base");
    }

    @ParameterizedTest
    @CsvSource({
        "java.bsae, did you mean java.base?",
        "missing.jar, there is no file missing.jar",
        "text.jar, text.jar is not a readable jar",
        "empty, empty holds no classes"
    })
    void refusesWhatItCannotRead(String target, String reason) throws Exception {
        Files.writeString(scratch.resolve("text.jar"), "not a jar");
        Files.createDirectory(scratch.resolve("empty"));

        compileAll(target).refused(reason);
    }

    private Run compileAll(Object target, Object... options) throws Exception {
        return Launch.tern(scratch, "-Dtern.strict=true", "-Dtern.stats=stats.json")
                .with(options)
                .with("--compile-all", target)
                .run();
    }

    /** Builds library.jar, and puts the class {@code Base} that it needs into a folder of its own. */
    private void buildLibrary() throws IOException {
        Path classes = scratch.resolve("classes");
        Tools.run("javac", "-d", classes, Files.writeString(scratch.resolve("Library.java"), LIBRARY));
        Files.move(
                classes.resolve("Base.class"),
                Files.createDirectory(scratch.resolve("dependency")).resolve("Base.class"));
        Tools.run("jar", "-cf", scratch.resolve("library.jar"), "-C", classes, ".");
    }

    private static void assertNearlyAllCompiled(Run run, int atLeast) throws IOException {
        Stats stats = run.succeeded().stats();
        assertThat(stats.errors()).isZero();
        assertThat(stats.compiled()).isGreaterThanOrEqualTo(atLeast);
        assertThat(stats.bailouts()).as("%s", stats.bailoutReasons()).isLessThanOrEqualTo(stats.compiled() / 1000);
    }
}
