package tern.plugin;

import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.options.Log;

/**
 * Turns the outcome of a compilation into the answer for HotSpot, and counts it. After a failure with retry the VM asks
 * again; after one without, it compiles the method at tier 1 and leaves it there.
 */
final class Answers {
    /** A fault that strikes many methods must not flood the application's standard error. */
    static final int REPORTED_ERRORS = 20;

    /** EX_SOFTWARE of sysexits.h, which few applications use for themselves. */
    private static final int EXIT_INTERNAL_ERROR = 70;

    private static final String HEAP_FULL = "the heap is nearly full";

    private final HotSpotCompilationRequestResult postponed = HotSpotCompilationRequestResult.failure(HEAP_FULL, true);
    private final RetryBudget budget = new RetryBudget();
    private final boolean strict;
    private final Statistics statistics;

    Answers(boolean strict, Statistics statistics) {
        this.strict = strict;
        this.statistics = statistics;
    }

    HotSpotCompilationRequestResult to(ResolvedJavaMethod method, int entryBci, Outcome outcome) {
        if (outcome instanceof Outcome.Compiled compiled) {
            budget.forget(method);
            statistics.countCompiled(method, entryBci != Request.METHOD_ENTRY, compiled);
            return HotSpotCompilationRequestResult.success(Statistics.inlinedBytecodes(method, compiled));
        }
        if (outcome instanceof Outcome.Declined declined) {
            if (declined.retry() && budget.allowsRetry(method)) {
                statistics.countRetry();
                return HotSpotCompilationRequestResult.failure(declined.reason(), true);
            }
            return bailOut(declined.reason());
        }
        Outcome.Failed failed = (Outcome.Failed) outcome;
        if (failed.cause() instanceof OutOfMemoryError) {
            return abandon(method);
        }
        return internalError(new ErrorReport(method, entryBci, failed));
    }

    /** The answer when the heap has no room to start compiling. */
    HotSpotCompilationRequestResult postpone(ResolvedJavaMethod method) {
        return budget.allowsPostponement(method) ? postponement() : bailOut(HEAP_FULL);
    }

    /** The answer when a compilation under way has outgrown the heap. The lost work counts as a retry. */
    HotSpotCompilationRequestResult abandon(ResolvedJavaMethod method) {
        return budget.allowsRetry(method) ? postponement() : bailOut(HEAP_FULL);
    }

    private HotSpotCompilationRequestResult postponement() {
        statistics.countPostponed();
        return postponed;
    }

    private HotSpotCompilationRequestResult bailOut(String reason) {
        statistics.countBailout(reason);
        return HotSpotCompilationRequestResult.failure(reason, false);
    }

    private HotSpotCompilationRequestResult internalError(ErrorReport report) {
        long errors = statistics.countError();
        if (strict) {
            Log.message(report.summary());
            Log.print(report.stackTrace());
            // Not System.exit: the application's shutdown hooks might wait for this very compilation.
            Runtime.getRuntime().halt(EXIT_INTERNAL_ERROR);
        } else if (errors <= REPORTED_ERRORS) {
            Log.message(report.summary() + "; the method stays on C1");
        } else if (errors == REPORTED_ERRORS + 1) {
            Log.message("further internal errors are only counted; see -Dtern.stats");
        }
        return HotSpotCompilationRequestResult.failure(
                "internal error in phase " + report.failure().phase(), false);
    }
}
