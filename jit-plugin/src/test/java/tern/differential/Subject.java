package tern.differential;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/** A method to test, as bytes that can be loaded afresh for each test. */
record Subject(String className, String methodName, ClassBytes classBytes) {
    static final String PACKAGE = "tern.differential.subjects.";

    private static final Pattern ONLY = Pattern.compile(System.getProperty("differential.only", ""));

    private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("differential.seconds", 60));

    /** Supplies the subject's own class file. */
    interface ClassBytes {
        byte[] get();
    }

    /** Every public method of the classes. Their names must differ. */
    static Stream<Subject> allOf(Class<?>... holders) {
        return Stream.of(holders).flatMap(holder -> allOf(classFile(holder.getName())));
    }

    static Stream<Subject> allOf(byte[] classFile) {
        var model = ClassFile.of().parse(classFile);
        String className = model.thisClass().asInternalName().replace('/', '.');
        return model.methods().stream()
                .filter(method ->
                        method.flags().has(AccessFlag.PUBLIC) && !nameOf(method).equals("<init>"))
                .map(method -> new Subject(className, nameOf(method), () -> classFile));
    }

    /** The class file that javac wrote, or null. */
    static byte[] classFile(String className) {
        try (InputStream in = Subject.class.getResourceAsStream("/" + className.replace('.', '/') + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    CodeModel code() {
        List<MethodModel> methods = ClassFile.of().parse(classBytes.get()).methods();
        return methods.stream()
                .filter(method -> nameOf(method).equals(methodName))
                .findFirst()
                .flatMap(MethodModel::code)
                .orElseThrow();
    }

    /**
     * A test named after this subject, unless {@code -Ddifferential.only=REGEX} leaves it out. It runs on a thread of
     * its own, so that code that loops forever or keeps a lock fails only one test.
     */
    Stream<DynamicTest> test(String variant, Executable body) {
        String name = className.substring(PACKAGE.length()) + "." + methodName + " " + variant;
        return Stream.of(
                        DynamicTest.dynamicTest(name, () -> Assertions.assertTimeoutPreemptively(PATIENCE, body, name)))
                .filter(_ -> ONLY.matcher(name).find());
    }

    private static String nameOf(MethodModel method) {
        return method.methodName().stringValue();
    }
}
