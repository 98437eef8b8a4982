package tern.bench;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a JVM wrote for {@code -Dtern.stats}. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record TernStats(long compiled, long bailouts, long errors, List<String> methods) {
    public static TernStats read(Path file) throws IOException {
        return new ObjectMapper().readValue(file.toFile(), TernStats.class);
    }

    public long requests() {
        return compiled + bailouts + errors;
    }
}
