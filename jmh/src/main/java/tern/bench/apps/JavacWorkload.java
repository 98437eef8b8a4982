package tern.bench.apps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import tern.bench.WrongResultException;

/**
 * Compiles a program in memory: records, generics, lambdas and pattern matching from a template, and generated
 * imperative methods. The digest is the start of a SHA-256 over every byte of every class file.
 */
final class JavacWorkload implements Workload {
    private static final int MODULES = 6;
    private static final int METHODS_PER_MODULE = 16;
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:all");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager platform = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final List<JavaFileObject> sources = new ArrayList<>();

    JavacWorkload() throws IOException {
        platform.setLocation(StandardLocation.CLASS_PATH, List.of());
        String template = template();
        RandomMethods methods = new RandomMethods(1);
        for (int i = 0; i < MODULES; i++) {
            String text = template.replace("$THIS", Integer.toString(i))
                    .replace("$PREVIOUS", Integer.toString(Math.max(0, i - 1)))
                    .replace("$METHODS", methods.next(METHODS_PER_MODULE));
            sources.add(SimpleJavaFileObject.forSource(URI.create("memory:///Module" + i + ".java"), text));
        }
    }

    private static String template() throws IOException {
        try (InputStream in = JavacWorkload.class.getResourceAsStream("Module.java.template")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
        }
    }

    @Override
    public long run() throws NoSuchAlgorithmException {
        ClassFiles output = new ClassFiles(platform);
        boolean compiled =
                javac.getTask(null, output, null, OPTIONS, null, sources).call();
        WrongResultException.check(compiled && output.byName.size() > MODULES, "the program compiles");
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        output.byName.values().forEach(bytes -> sha.update(bytes.toByteArray()));
        return ByteBuffer.wrap(sha.digest()).getLong();
    }

    /** Keeps javac's output in memory. */
    private static final class ClassFiles extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> byName = new TreeMap<>();

        ClassFiles(JavaFileManager platform) {
            super(platform);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///" + name + kind.extension), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return byName.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
                }
            };
        }
    }
}
