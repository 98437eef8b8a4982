package tern.tools;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import tern.compiler.Request;
import tern.options.Log;
import tern.plugin.Session;

/** {@code bin/tern --compile-all}: compiles every method of a module or jar in full, without running or installing it. */
public final class CompileAll {
    private static final int EXIT_INTERNAL_ERROR = 1;
    private static final int EXIT_BAD_INPUT = 2;

    private CompileAll() {}

    public static void main(String[] args) throws InterruptedException {
        System.exit(run(args[0]));
    }

    private static int run(String target) throws InterruptedException {
        Map<String, byte[]> classFiles;
        try {
            classFiles = ClassFiles.of(target);
        } catch (IOException e) {
            Log.message("--compile-all: " + e.getMessage());
            return EXIT_BAD_INPUT;
        }
        Session session = Session.current();
        Report report = new Report(target, session.statistics());
        List<HotSpotResolvedJavaMethod> methods = link(classFiles, report);
        Workers.forEach(methods, "compiled", "methods", method -> {
            Request request = new Request(method, Request.METHOD_ENTRY, 0, 0, Request.Mode.EXHAUSTIVE);
            report.add(method, session.compile(request));
        });
        System.out.print(report.text());
        if (report.hasErrors()) {
            return EXIT_INTERNAL_ERROR;
        }
        return report.linkedNothing() ? EXIT_BAD_INPUT : 0;
    }

    /** Links all classes before the first compilation, so that every method is compiled against the same hierarchy. */
    private static List<HotSpotResolvedJavaMethod> link(Map<String, byte[]> classFiles, Report report)
            throws InterruptedException {
        Linker linker = new Linker(report);
        Queue<HotSpotResolvedJavaMethod> methods = new ConcurrentLinkedQueue<>();
        Workers.forEach(
                List.copyOf(classFiles.entrySet()),
                "linked",
                "classes",
                file -> methods.addAll(linker.link(file.getKey(), file.getValue())));
        return List.copyOf(methods);
    }
}
