package tern.compiler;

import jdk.vm.ci.code.BailoutException;
import jdk.vm.ci.code.InstalledCode;
import tern.code.CodeGenerator;
import tern.code.Installer;
import tern.code.MachineCode;
import tern.frontend.Frontend;
import tern.graph.DeadCode;
import tern.graph.Graph;
import tern.hotspot.Vm;
import tern.lower.Unanchoring;
import tern.options.Log;
import tern.options.Options;
import tern.schedule.EdgeCopies;
import tern.schedule.GraphPrinter;
import tern.schedule.GraphVerifier;
import tern.schedule.Schedule;
import tern.target.Target;

/** Runs compilations: parse, the plan's phases, schedule, generate, install. It may be used by several threads. */
public final class Compiler {
    private final Vm vm;
    private final Target target;
    private final Plan plan;
    private final Options options;

    public Compiler(Vm vm, Target target, Plan plan, Options options) {
        this.vm = vm;
        this.target = target;
        this.plan = plan;
        this.options = options;
    }

    /** Never throws. */
    public Outcome compile(Request request) {
        return compile(request, Room.UNLIMITED);
    }

    /** Compiles within a share of the heap, and never throws. */
    public Outcome compile(Request request, Room room) {
        Compilation compilation = null;
        try {
            compilation = new Compilation(vm, target, options, request, new Budget(room));
            return run(compilation);
        } catch (Bailout limit) {
            return new Outcome.Declined(String.valueOf(limit.getMessage()), limit.retry());
        } catch (BailoutException refusal) {
            return new Outcome.Declined(String.valueOf(refusal.getMessage()), !refusal.isPermanent());
        } catch (Throwable fault) {
            // A strict run wants to see where: the cause may as well be a recursion without end.
            if (fault instanceof StackOverflowError && !options.strict()) {
                return new Outcome.Declined("the compiler thread's stack is too small for the method", false);
            }
            return new Outcome.Failed(compilation == null ? "start" : compilation.phase(), fault);
        }
    }

    private Outcome run(Compilation compilation) {
        Graph graph = compilation.graph();
        Request request = compilation.request();
        boolean dumps = options.dump() != null && options.dump().matches(request.method());
        Frontend.parse(compilation);
        inspect(compilation, dumps);
        int parsedNodes = graph.nodeLimit();
        for (Plan.Step step : plan.steps()) {
            if (!step.optional() || !options.disabled().contains(step.id())) {
                compilation.enterPhase(step.id());
                step.phase().run(compilation);
                inspect(compilation, dumps);
            }
        }
        compilation.enterPhase("schedule");
        Unanchoring.run(graph);
        EdgeCopies.make(graph);
        inspect(compilation, dumps);
        Schedule schedule = new Schedule(graph);
        MachineCode code = CodeGenerator.generate(compilation, schedule, dumps);
        if (dumps) {
            Log.print(heading(compilation) + code.listing());
        }
        if (request.mode() == Request.Mode.EXHAUSTIVE) {
            return new Outcome.Compiled(null, compilation.bytecodes(), code.size());
        }
        compilation.enterPhase("install");
        InstalledCode installed = new Installer(vm).install(compilation, code);
        if (!request.isOsr()) {
            request.method().getProfilingInfo().setCompilerIRSize(Graph.class, parsedNodes);
        }
        return new Outcome.Compiled(installed, compilation.bytecodes(), code.size());
    }

    private void inspect(Compilation compilation, boolean dumps) {
        if (dumps || options.strict()) {
            DeadCode.remove(compilation.graph());
        }
        if (dumps) {
            Log.print(heading(compilation) + GraphPrinter.print(new Schedule(compilation.graph())));
        }
        if (options.strict()) {
            GraphVerifier.verify(compilation.graph());
        }
    }

    private static String heading(Compilation compilation) {
        Request request = compilation.request();
        return "== " + request.method().format("%H::%n(%p)")
                + (request.isOsr() ? " from bci " + request.entryBci() : "") + " after " + compilation.phase() + "\n";
    }
}
