package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** What a finished process left behind. The checks return the run, so that they chain. */
record Run(int exitCode, String out, String err, Path statsFile) {
    Stats stats() throws IOException {
        return Stats.read(statsFile);
    }

    Run succeeded() {
        assertThat(exitCode).as("exit code, after:%n%s%s", out, err).isZero();
        return this;
    }

    Run printed(String... lines) {
        assertThat(succeeded().out.lines()).containsExactly(lines);
        return this;
    }

    /** Checks that Tern installed code for each of the methods, and met no internal error. */
    Run compiled(Class<?> holder, String... methods) throws IOException {
        Stats stats = succeeded().stats();
        assertThat(stats.errors()).as("internal errors").isZero();
        for (String method : methods) {
            assertThat(stats.methods())
                    .as("installed methods, beside the bailouts %s", stats.bailoutReasons())
                    .contains(holder.getName() + "::" + method);
        }
        return this;
    }

    /** Checks that nothing ran, and that one line of Tern's gives the reason. Warnings of the VM may precede it. */
    void refused(String... parts) {
        assertThat(exitCode).as("exit code").isNotZero();
        assertThat(out).isEmpty();
        assertThat(err.lines().filter(line -> !line.contains("VM warning: ")))
                .singleElement()
                .asString()
                .startsWith("tern: ")
                .contains(parts);
    }
}
