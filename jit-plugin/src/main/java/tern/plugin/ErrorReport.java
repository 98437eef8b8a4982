package tern.plugin;

import java.io.PrintWriter;
import java.io.StringWriter;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Outcome;
import tern.compiler.Request;

/** Puts an internal error into words. */
public record ErrorReport(ResolvedJavaMethod method, int entryBci, Outcome.Failed failure) {
    /** Names the method, the phase, the cause and the place in Tern. */
    public String summary() {
        String entry = entryBci == Request.METHOD_ENTRY ? "" : " (OSR at bytecode " + entryBci + ")";
        return "internal error in phase " + failure.phase() + " while compiling " + Statistics.nameOf(method)
                + method.getSignature().toMethodDescriptor() + entry + ": " + failure.cause() + " at " + place();
    }

    /** The innermost line of Tern's own code that the error passed through. */
    public String place() {
        for (StackTraceElement frame : failure.cause().getStackTrace()) {
            if (frame.getClassName().startsWith("tern.")) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "an unknown place";
    }

    public String stackTrace() {
        StringWriter trace = new StringWriter();
        failure.cause().printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
