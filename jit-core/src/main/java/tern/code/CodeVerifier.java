package tern.code;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.site.Call;
import jdk.vm.ci.code.site.ExceptionHandler;
import jdk.vm.ci.code.site.ImplicitExceptionDispatch;
import jdk.vm.ci.code.site.Infopoint;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.code.site.Mark;
import jdk.vm.ci.code.site.Site;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.lir.Frame;

/**
 * Checks what HotSpot takes on trust. Code that breaks these rules installs without complaint and kills the VM later,
 * and the check is cheap, so it runs on all code.
 */
final class CodeVerifier {
    private static final int ABSENT = -1;
    private static final int FRAME_ALIGNMENT = 16;

    /** The VM patches both places while other threads run them, which is atomic only if they are aligned. */
    private static final int ENTRY_ALIGNMENT = 8;

    private static final int BARRIER_ALIGNMENT = 4;

    private final MachineCode code;
    private final boolean isMethod;
    private final Map<CodeMark, Integer> marks = new EnumMap<>(CodeMark.class);
    private final BitSet safepoints = new BitSet();
    private @Nullable CodeMark pendingInvoke;
    private int lastReturnAddress = ABSENT;
    private boolean invokesMethodHandle;

    private CodeVerifier(MachineCode code, boolean isMethod) {
        this.code = code;
        this.isMethod = isMethod;
    }

    static void verifyStub(MachineCode code) {
        new CodeVerifier(code, false).verifySites();
    }

    static void verifyMethod(MachineCode code, boolean isStatic, boolean isOsr) {
        CodeVerifier verifier = new CodeVerifier(code, true);
        verifier.verifySites();
        verifier.verifyEntry(isStatic, isOsr);
        verifier.verifyDeoptimization();
    }

    private void verifySites() {
        int previous = 0;
        for (Site site : code.sites()) {
            require(site.pcOffset >= previous && site.pcOffset <= code.size(), "a site is out of order");
            previous = site.pcOffset;
            if (site instanceof Mark mark) {
                verifyMark((CodeMark) mark.id, mark.pcOffset);
            } else if (site instanceof Call call) {
                verifyCall(call);
            } else if (site instanceof ImplicitExceptionDispatch fault) {
                require(fault.dispatchOffset < code.size(), "a null check leads out of the code");
                verifySafepoint(fault.pcOffset, fault.debugInfo);
            } else if (site instanceof Infopoint poll && poll.reason == InfopointReason.SAFEPOINT) {
                require(offset(CodeMark.POLL_FAR) == poll.pcOffset, "a poll has no mark");
                verifySafepoint(poll.pcOffset, poll.debugInfo);
            } else if (site instanceof ExceptionHandler handler) {
                require(handler.pcOffset == lastReturnAddress, "a handler belongs to no call");
                require(handler.handlerPos < code.size(), "a handler is outside the code");
            }
        }
        require(pendingInvoke == null, "an invoke mark has no call");
        verifyLastPoll();
    }

    private void verifyMark(CodeMark mark, int offset) {
        if (mark.isInvoke()) {
            require(pendingInvoke == null, "an invoke mark has no call");
            pendingInvoke = mark;
        } else if (mark == CodeMark.POLL_FAR) {
            verifyLastPoll();
        } else if (mark.isUnique() && has(mark)) {
            throw fault(mark + " occurs twice");
        }
        marks.put(mark, offset);
    }

    private void verifyLastPoll() {
        require(!has(CodeMark.POLL_FAR) || safepoints.get(offset(CodeMark.POLL_FAR)), "a poll has no state");
    }

    private void verifyCall(Call call) {
        if (call.target instanceof ResolvedJavaMethod callee) {
            require(pendingInvoke != null && call.debugInfo != null, "a Java call lacks its mark or its state");
            invokesMethodHandle |= !callee.isStatic()
                    && callee.isNative()
                    && callee.getDeclaringClass().getName().equals("Ljava/lang/invoke/MethodHandle;");
            pendingInvoke = null;
        }
        require(pendingInvoke == null, "a runtime call has an invoke mark");
        if (call.debugInfo != null) {
            lastReturnAddress = call.pcOffset + call.size;
            verifySafepoint(lastReturnAddress, call.debugInfo);
        }
    }

    private void verifySafepoint(int offset, DebugInfo info) {
        require(offset >= safepoints.length(), "two safepoints share an address");
        require(info.getReferenceMap() != null, "a safepoint has no reference map");
        require(info.hasFrame() || !isMethod, "a safepoint has no frames");
        safepoints.set(offset);
    }

    private void verifyEntry(boolean isStatic, boolean isOsr) {
        require(code.totalFrameSize() > 0 && code.totalFrameSize() % FRAME_ALIGNMENT == 0, "the frame is misaligned");
        int entry = need(isOsr ? CodeMark.OSR_ENTRY : CodeMark.VERIFIED_ENTRY);
        if (!isOsr) {
            require(entry % ENTRY_ALIGNMENT == 0, "the entry is misaligned");
            require(isStatic || need(CodeMark.UNVERIFIED_ENTRY) < entry, "the receiver check follows the entry");
        }
        require(need(CodeMark.ENTRY_BARRIER_PATCH) % BARRIER_ALIGNMENT == 0, "the entry barrier is misaligned");
        int complete = need(CodeMark.FRAME_COMPLETE);
        require(complete > entry, "the frame is complete before the entry");
        require(safepoints.previousSetBit(complete - 1) < 0, "a safepoint has no frame yet");
    }

    private void verifyDeoptimization() {
        if (safepoints.isEmpty()) {
            return;
        }
        need(CodeMark.EXCEPTION_HANDLER_ENTRY);
        require(!safepoints.get(need(CodeMark.DEOPT_HANDLER_ENTRY)), "a call returns to the deoptimization handler");
        if (invokesMethodHandle) {
            need(CodeMark.DEOPT_MH_HANDLER_ENTRY);
        }
        int rescue = code.rescueOffset();
        require(
                rescue >= 0 && rescue % Frame.WORD == 0 && rescue < code.totalFrameSize() - 2 * Frame.WORD,
                "the frame has no rescue slot");
    }

    private boolean has(CodeMark mark) {
        return offset(mark) != ABSENT;
    }

    private int offset(CodeMark mark) {
        return marks.getOrDefault(mark, ABSENT);
    }

    private int need(CodeMark mark) {
        if (!has(mark)) {
            throw fault(mark + " is missing");
        }
        return offset(mark);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw fault(otherwise);
        }
    }

    private static IllegalStateException fault(String problem) {
        return new IllegalStateException("unfit to install: " + problem);
    }
}
