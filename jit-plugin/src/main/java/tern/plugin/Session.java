package tern.plugin;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import jdk.vm.ci.code.BailoutException;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.services.Services;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compiler;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.compiler.Room;
import tern.hotspot.Vm;
import tern.options.Log;
import tern.options.Options;
import tern.passes.Pipeline;

/** Tern's life in one JVM: the options that it read at the start, its compiler, and the statistics for the end. */
public final class Session {
    private final Options options;
    private final Statistics statistics;
    private @Nullable Compiler compiler;

    private Session(Options options) {
        this.options = options;
        this.statistics = new Statistics(options.stats() != null);
    }

    /** The session of this JVM, which must have been started with {@code -Djvmci.Compiler=tern}. */
    public static Session current() {
        return ((TopTier) HotSpotJVMCIRuntime.runtime().getCompiler()).session();
    }

    /** Reads the properties as the JVM got them, since the application is free to change or replace its own. */
    static Session open() throws Refusal {
        Session session = new Session(OptionParser.parse(Services.getSavedProperties()));
        // A bad path shows now and not after a long run, and a crash leaves no figures of an earlier run behind.
        session.writeStatisticsFile("");
        return session;
    }

    public Options options() {
        return options;
    }

    public Statistics statistics() {
        return statistics;
    }

    /** Compiles one method, and never throws. The caller counts the outcome. */
    public Outcome compile(Request request) {
        return compile(request, Room.UNLIMITED);
    }

    Outcome compile(Request request, Room room) {
        long start = System.nanoTime();
        try {
            return compiler().compile(request, room);
        } catch (BailoutException noRoomForStubs) {
            return new Outcome.Declined(String.valueOf(noRoomForStubs.getMessage()), !noRoomForStubs.isPermanent());
        } catch (RuntimeException | Error cause) {
            return new Outcome.Failed("start-up", cause);
        } finally {
            statistics.addTime(System.nanoTime() - start);
        }
    }

    /** The compiler is built on first use, which keeps its classes out of the application's start-up. */
    private synchronized Compiler compiler() {
        if (compiler == null) {
            Vm vm = new Vm();
            compiler = new Compiler(vm, Targets.of(vm), Pipeline.standard(), options);
        }
        return compiler;
    }

    void close() {
        if (options.stats() != null) {
            try {
                writeStatisticsFile(statistics.toJson());
            } catch (Refusal refusal) {
                Log.message(refusal.reason());
            }
        }
    }

    private void writeStatisticsFile(String text) throws Refusal {
        Path file = options.stats();
        if (file == null) {
            return;
        }
        // Not a channel, which would close itself if the exiting thread happened to be interrupted.
        try (OutputStream out = new FileOutputStream(file.toString())) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new Refusal("-Dtern.stats: cannot write " + e.getMessage());
        }
    }
}
