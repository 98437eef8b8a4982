package tern.plugin;

import java.util.concurrent.locks.LockSupport;
import jdk.vm.ci.code.CompilationRequest;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCICompiler;
import tern.compiler.Outcome;
import tern.compiler.Request;
import tern.compiler.Room;

/** Takes HotSpot's tier-4 requests, on its compiler threads, to the compiler. */
final class TopTier implements JVMCICompiler {
    /** Without a pause, the compiler thread would spin on requests that it can only postpone. */
    private static final long PAUSE_NANOS = 20_000_000;

    private final CompilationRequestResult ownCodeAnswer =
            HotSpotCompilationRequestResult.failure("Tern's own code stays on C1", false);
    private final CompilationRequestResult lastResort =
            HotSpotCompilationRequestResult.failure("no memory or stack was left even for an answer", false);
    private final HeapBudget heap = new HeapBudget();
    private final Session session;
    private final Answers answers;
    private final OwnCode ownCode;
    private final boolean mayPause;

    /** A compiler thread may pause only where the application is not waiting for it. */
    TopTier(Session session, OwnCode ownCode, boolean mayPause) {
        this.session = session;
        this.answers = new Answers(session.options().strict(), session.statistics());
        this.ownCode = ownCode;
        this.mayPause = mayPause;
    }

    Session session() {
        return session;
    }

    /** Never throws: after a few exceptions, HotSpot would switch the compiler off for good. */
    @Override
    public CompilationRequestResult compileMethod(CompilationRequest request) {
        try {
            return answer((HotSpotCompilationRequest) request);
        } catch (VirtualMachineError _) {
            return lastResort;
        }
    }

    private CompilationRequestResult answer(HotSpotCompilationRequest request) {
        HotSpotResolvedJavaMethod method = request.getMethod();
        if (ownCode.contains(method)) {
            return ownCodeAnswer;
        }
        boolean started;
        try (HeapBudget.Share share = heap.new Share()) {
            started = share.open();
            if (started) {
                Outcome outcome = compile(request, share);
                if (!share.wasRefused()) {
                    return answers.to(method, request.getEntryBCI(), outcome);
                }
            }
        }
        if (mayPause) {
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return started ? answers.abandon(method) : answers.postpone(method);
    }

    private Outcome compile(HotSpotCompilationRequest request, Room room) {
        return session.compile(
                new Request(
                        request.getMethod(),
                        request.getEntryBCI(),
                        request.getJvmciEnv(),
                        request.getId(),
                        Request.Mode.INSTALL),
                room);
    }
}
