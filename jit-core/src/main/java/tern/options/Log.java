package tern.options;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Writes to file descriptor 2. {@code System.err} belongs to the application, which may have replaced it, or may hold
 * its lock while it waits for a compilation.
 */
public final class Log {
    private static final FileOutputStream STANDARD_ERROR = new FileOutputStream(FileDescriptor.err);

    private Log() {}

    /** Writes {@code text} as it is, in one write, so that parallel compilations do not interleave. */
    public static void print(String text) {
        try {
            STANDARD_ERROR.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException _) {
            // The application has closed standard error, which leaves nowhere to report to.
        }
    }

    /** Writes one line that names Tern as its source. */
    public static void message(String line) {
        print("tern: " + line.replace('\n', ' ').replace('\r', ' ') + "\n");
    }
}
