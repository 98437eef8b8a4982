package tern.bench.apps;

import java.util.Locale;
import java.util.concurrent.Callable;
import tern.bench.WrongResultException;

/** The application benchmarks. */
public enum Application {
    JAVAC,
    H2,
    JACKSON,
    GUAVA,
    ANTLR,
    LZ4;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Prepares the workload and runs it once, while the JVM is still cold. The operation that this returns runs it
     * again, and throws unless it gives the same digest.
     */
    Callable<Long> start() throws Exception {
        Workload workload = createWorkload();
        long first = workload.run();
        return () -> {
            long digest = workload.run();
            WrongResultException.checkEqual(digest, first, "the digest");
            return digest;
        };
    }

    private Workload createWorkload() throws Exception {
        return switch (this) {
            case JAVAC -> new JavacWorkload();
            case H2 -> new H2Workload();
            case JACKSON -> new JacksonWorkload();
            case GUAVA -> new GuavaWorkload();
            case ANTLR -> new AntlrWorkload();
            case LZ4 -> new Lz4Workload();
        };
    }
}
