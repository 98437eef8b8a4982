package tern.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tern.bench.Commands;

/** The compilers that can race. */
enum Jit {
    TERN,
    C2,
    GRAAL,
    C1;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The JVM options that make this the top tier. Builds or fetches the compiler if need be. */
    List<String> flags(Path checkout) throws IOException, InterruptedException {
        return switch (this) {
            case TERN -> ternFlags(checkout);
            case C2 -> List.of();
            case GRAAL -> graalFlags(checkout);
            case C1 -> List.of("-XX:TieredStopAtLevel=1");
        };
    }

    private static List<String> ternFlags(Path checkout) throws IOException, InterruptedException {
        String line = Commands.outputOf(List.of(checkout.resolve("bin/tern").toString(), "--print-flags"));
        // The line is quoted for a shell, so a shell takes it apart.
        return Commands.outputOf(List.of("sh", "-c", "printf '%s\\n' " + line))
                .lines()
                .toList();
    }

    private static List<String> graalFlags(Path checkout) throws IOException, InterruptedException {
        Path graal = checkout.resolve("jmh/target/graal");
        if (!Files.isDirectory(graal.resolve("compiler"))) {
            Commands.outputOf(List.of(checkout.resolve("bin/bench").toString(), "--fetch-graal"));
        }
        return List.of(
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:+EnableJVMCI",
                "-XX:+UseJVMCICompiler",
                "--upgrade-module-path=" + graal.resolve("compiler"),
                "--module-path=" + graal.resolve("modules"));
    }
}
