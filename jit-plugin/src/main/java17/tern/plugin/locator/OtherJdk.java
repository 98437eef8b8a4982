package tern.plugin.locator;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import jdk.vm.ci.code.CompilationRequest;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.runtime.JVMCICompiler;
import jdk.vm.ci.runtime.JVMCICompilerFactory;
import jdk.vm.ci.runtime.JVMCIRuntime;

/**
 * Stands in for Tern on a JDK that it does not support. Such a JVM is usually a child process that inherited the flags
 * through {@code JAVA_TOOL_OPTIONS}, so it is told once and then left to run on C1.
 */
final class OtherJdk implements JVMCICompilerFactory, JVMCICompiler {
    private static final String NEED = "Tern needs JDK " + TernLocator.SUPPORTED_JDK;

    @Override
    public String getCompilerName() {
        return "tern";
    }

    @Override
    public void onSelection() {
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)
                .println("tern: " + NEED + ", but this is JDK "
                        + Runtime.version().feature() + "; the program runs on C1 alone");
    }

    @Override
    public JVMCICompiler createCompiler(JVMCIRuntime runtime) {
        return this;
    }

    @Override
    public CompilationRequestResult compileMethod(CompilationRequest request) {
        return HotSpotCompilationRequestResult.failure(NEED, false);
    }
}
