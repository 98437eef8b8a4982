package tern.compiler;

import java.util.LinkedHashSet;
import java.util.Set;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.hotspot.HotSpotProfilingInfo;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.Assumptions;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.SpeculationLog;
import org.jspecify.annotations.Nullable;
import tern.graph.Graph;
import tern.hotspot.Speculation;
import tern.hotspot.Vm;
import tern.nodes.Trap;
import tern.options.Log;
import tern.options.Options;
import tern.target.Target;

/** Everything that the phases of one compilation share. */
public final class Compilation {
    private final Vm vm;
    private final Target target;
    private final Options options;
    private final Request request;
    private final Budget budget;
    private final Graph graph;
    private final SpeculationLog speculationLog;
    private final Assumptions assumptions = new Assumptions();
    private final Set<ResolvedJavaMethod> methods = new LinkedHashSet<>();
    private final ProfilingInfo profile;
    private final int recompilations;
    private final boolean remarks;
    private boolean unsafeAccess;
    private String phase = "parse";

    public Compilation(Vm vm, Target target, Options options, Request request) {
        this(vm, target, options, request, new Budget(Room.UNLIMITED));
    }

    Compilation(Vm vm, Target target, Options options, Request request, Budget budget) {
        this.budget = budget;
        this.vm = vm;
        this.target = target;
        this.options = options;
        this.request = request;
        graph = new Graph(vm, budget);
        speculationLog = request.method().getSpeculationLog();
        speculationLog.collectFailedSpeculations();
        profile = request.method().getProfilingInfo();
        recompilations = profile instanceof HotSpotProfilingInfo counts ? counts.getDecompileCount() : 0;
        remarks = options.remarks() != null && options.remarks().matches(request.method());
    }

    public Vm vm() {
        return vm;
    }

    public Target target() {
        return target;
    }

    public Options options() {
        return options;
    }

    public Request request() {
        return request;
    }

    public HotSpotResolvedJavaMethod method() {
        return request.method();
    }

    public Graph graph() {
        return graph;
    }

    public Assumptions assumptions() {
        return assumptions;
    }

    /** Installation passes it to the VM, after telling it of each speculation that the code still holds. */
    public SpeculationLog speculationLog() {
        return speculationLog;
    }

    /** A trap that invalidates the code and records the guess as failed; null if it has failed before. */
    public @Nullable Trap speculate(ResolvedJavaMethod method, int bci, DeoptimizationReason reason, int detail) {
        Speculation speculation = new Speculation(method, bci, reason, detail);
        return speculationLog.maySpeculate(speculation) && !keepsFailing(reason)
                ? new Trap(reason, DeoptimizationAction.InvalidateReprofile, speculation)
                : null;
    }

    /** Learning one guess per compilation takes too long in a method with thousands. Linking has no other form. */
    private boolean keepsFailing(DeoptimizationReason reason) {
        return recompilations >= Limits.RECOMPILATIONS
                && reason != DeoptimizationReason.Unresolved
                && profile.getDeoptimizationCount(reason) > 0;
    }

    /** The root, then every inlined method. Breakpoints and redefinition depend on the list. */
    public Set<ResolvedJavaMethod> methods() {
        return methods;
    }

    public void addMethod(ResolvedJavaMethod method) {
        methods.add(method);
        budget.spendBytecodes(method.getCodeSize());
    }

    /** The size of all the bytecode that was parsed. */
    public int bytecodes() {
        return budget.bytecodes();
    }

    public boolean hasUnsafeAccess() {
        return unsafeAccess;
    }

    public void noteUnsafeAccess() {
        unsafeAccess = true;
    }

    /** The phase under way, which an internal error and a remark name. */
    public String phase() {
        return phase;
    }

    public void enterPhase(String id) {
        phase = id;
        budget.check();
    }

    /** Whether it is worth building the text of a remark. */
    public boolean wantsRemarks() {
        return remarks;
    }

    /** Tells the user what the current phase did or declined at a place in their source. */
    public void remark(@Nullable BytecodePosition where, String text) {
        if (remarks) {
            StackTraceElement line = where == null
                    ? method().asStackTraceElement(0)
                    : where.getMethod().asStackTraceElement(where.getBCI());
            Log.print(line.getFileName() + ":" + line.getLineNumber() + ": " + phase + ": " + text + "\n");
        }
    }
}
