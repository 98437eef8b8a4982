package tern.differential;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import tern.compiler.Compiler;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.differential.fixtures.Events;
import tern.hotspot.Vm;
import tern.options.MethodPattern;
import tern.options.Options;
import tern.passes.Pipeline;
import tern.plugin.Targets;

/** The compiler under test, in strict mode, on the calling thread. */
final class Tern {
    private static final Vm VM = new Vm();
    private static final Compiler COMPILER = new Compiler(VM, Targets.of(VM), Pipeline.standard(), options());

    static {
        methodsOf(Events.class).forEach(HotSpotResolvedJavaMethod::setNotInlinableOrCompilable);
    }

    private Tern() {}

    /** The properties that help to narrow a failure down work here as they do under {@code bin/tern}. */
    private static Options options() {
        Options options = Options.defaults()
                .withStrict(true)
                .withDisabled(Set.of(System.getProperty("tern.disable", "").split(",", -1)));
        String dump = System.getProperty("tern.dump");
        return dump == null ? options : options.withDump(MethodPattern.parse(dump));
    }

    static HotSpotResolvedJavaMethod resolve(Method method) {
        return (HotSpotResolvedJavaMethod) VM.metaAccess().lookupJavaMethod(method);
    }

    /** The methods and constructors that have bytecode. The class is not linked for this. */
    static List<HotSpotResolvedJavaMethod> methodsOf(Class<?> holder) {
        ResolvedJavaType type = VM.type(holder);
        return Stream.concat(Stream.of(type.getDeclaredMethods(false)), Stream.of(type.getDeclaredConstructors(false)))
                .filter(method -> !method.isAbstract() && !method.isNative())
                .map(HotSpotResolvedJavaMethod.class::cast)
                .toList();
    }

    static Outcome compile(HotSpotResolvedJavaMethod method, int entryBci) {
        return COMPILER.compile(
                new Request(method, entryBci, 0, method.allocateCompileId(entryBci), Request.Mode.INSTALL));
    }

    /** Makes Tern's code the method's own, or fails the test. */
    static Outcome.Compiled install(HotSpotResolvedJavaMethod method, int entryBci) {
        Outcome outcome = compile(method, entryBci);
        if (outcome instanceof Outcome.Declined declined && declined.retry()) {
            outcome = compile(method, entryBci); // A class that was loaded meanwhile broke an assumption.
        }
        return switch (outcome) {
            case Outcome.Compiled compiled -> compiled;
            case Outcome.Declined declined -> throw new AssertionError("declined: " + declined.reason());
            case Outcome.Failed(String phase, Throwable cause) ->
                throw new AssertionError("internal error in " + phase + ": " + cause, cause);
        };
    }
}
