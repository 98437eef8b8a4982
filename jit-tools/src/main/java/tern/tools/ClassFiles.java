package tern.tools;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tern.plugin.Spelling;

/** Reads the class files of a module, a jar or a folder. */
final class ClassFiles {
    private static final String SUFFIX = ".class";

    private final Map<String, byte[]> byName = new TreeMap<>();

    private ClassFiles() {}

    /**
     * The class files of {@code target}, by the binary names of their classes.
     *
     * @throws IOException with a message for the user, also if there are none
     */
    static Map<String, byte[]> of(String target) throws IOException {
        ClassFiles files = new ClassFiles();
        Optional<ResolvedModule> module = ModuleLayer.boot().configuration().findModule(target);
        Path path = Path.of(target);
        if (module.isPresent()) {
            files.readModule(module.get());
        } else if (Files.isDirectory(path)) {
            files.readFolder(path);
        } else if (Files.exists(path)) {
            files.readJar(path);
        } else if (target.contains("/") || target.endsWith(".jar")) {
            throw new IOException("there is no file " + target);
        } else {
            throw new IOException("there is no module or file " + target + "; did you mean "
                    + Spelling.nearest(target, systemModules()) + "?");
        }
        if (files.byName.isEmpty()) {
            throw new IOException(target + " holds no classes");
        }
        return files.byName;
    }

    private static List<String> systemModules() {
        return ModuleFinder.ofSystem().findAll().stream()
                .map(module -> module.descriptor().name())
                .sorted()
                .toList();
    }

    private void readModule(ResolvedModule module) throws IOException {
        try (ModuleReader reader = module.reference().open();
                Stream<String> entries = reader.list()) {
            for (String entry : entries.filter(ClassFiles::isClass).toList()) {
                add(entry, reader.open(entry).orElseThrow());
            }
        }
    }

    private void readFolder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String entry = folder.toRealPath().relativize(file).toString();
                if (isClass(entry)) {
                    add(entry, Files.newInputStream(file));
                }
            }
        }
    }

    /** Of a multi-release jar, takes the same versions as the class loader. */
    private void readJar(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion())) {
            for (JarEntry entry : jar.versionedStream().toList()) {
                if (isClass(entry.getName())) {
                    add(entry.getName(), jar.getInputStream(entry));
                }
            }
        } catch (ZipException e) {
            throw new IOException(path + " is not a readable jar: " + e.getMessage(), e);
        }
    }

    private void add(String entry, InputStream content) throws IOException {
        try (content) {
            String name = entry.substring(0, entry.length() - SUFFIX.length()).replace('/', '.');
            byName.put(name, content.readAllBytes());
        }
    }

    private static boolean isClass(String entry) {
        return entry.endsWith(SUFFIX) && !entry.startsWith("META-INF/") && !entry.endsWith("module-info.class");
    }
}
