package tern.jvm;

import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The file that {@code -Dtern.stats} writes, as a strict JSON parser reads it. */
record Stats(
        long compiled,
        long osr,
        long bailouts,
        long errors,
        long retries,
        long postponed,
        long inlinedBytecodes,
        long codeBytes,
        Map<String, Integer> bailoutReasons,
        List<String> methods) {

    static Stats read(Path file) throws IOException {
        return new GsonBuilder()
                .setStrictness(Strictness.STRICT)
                .create()
                .fromJson(Files.readString(file), Stats.class);
    }
}
