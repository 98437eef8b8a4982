package tern.jvm.programs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.logging.LogManager;

/** Has Tern compile something, and then reports on the part of its JVM that the argument names. */
public final class Guest {
    /** The log manager that the application chooses late. */
    public static final class OwnLogManager extends LogManager {}

    public static void main(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        if (args[0].equals("takeover")) {
            System.setErr(new PrintStream(captured, true, StandardCharsets.UTF_8));
            Properties properties = new Properties(System.getProperties());
            properties.setProperty("tern.nonsense", "set by the application");
            System.setProperties(properties);
        }
        int result = Hot.run();
        switch (args[0]) {
            case "manifest" -> {
                try (InputStream in = Guest.class.getClassLoader().getResourceAsStream(JarFile.MANIFEST_NAME)) {
                    System.out.println(new Manifest(in).getMainAttributes().getValue("Implementation-Title"));
                }
            }
            case "asm" ->
                System.out.println(Class.forName("org.objectweb.asm.ClassReader")
                        .getClassLoader()
                        .getName());
            case "logging" -> {
                System.setProperty("java.util.logging.manager", OwnLogManager.class.getName());
                System.out.println(LogManager.getLogManager().getClass().getSimpleName());
            }
            case "takeover" -> System.out.println("captured " + captured.size());
            case "environment" -> {
                TreeMap<String, String> variables = new TreeMap<>(System.getenv());
                variables.forEach((name, value) -> System.out.println(name + "=" + value));
            }
            case "hook" ->
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(Workout.checksum())));
            case "halt" -> Runtime.getRuntime().halt(0);
            case "wait" -> {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook ran")));
                System.out.println("waiting in " + ProcessHandle.current().pid());
                Thread.sleep(Long.MAX_VALUE);
            }
            default -> throw new IllegalArgumentException(args[0] + " after " + result);
        }
    }
}
