package tern.code;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.function.Consumer;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.Location;
import jdk.vm.ci.hotspot.HotSpotReferenceMap;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaValue;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.junit.jupiter.api.Test;
import tern.hotspot.Vm;

class CodeVerifierTest {
    private static final ResolvedJavaMethod METHOD =
            new Vm().type(Runnable.class).getDeclaredMethods()[0];

    private CodeMark omitted = CodeMark.OSR_ENTRY;
    private int barrierOffset = 8;
    private int frameSize = 32;
    private int rescueOffset;
    private Consumer<Assembly> body = assembly -> call(assembly, info());

    @Test
    void soundCodePasses() {
        assertThatNoException().isThrownBy(this::verify);
    }

    @Test
    void everyEntryAndHandlerIsNeeded() {
        for (CodeMark mark : EnumSet.range(CodeMark.VERIFIED_ENTRY, CodeMark.DEOPT_HANDLER_ENTRY)) {
            if (mark != CodeMark.OSR_ENTRY) {
                omitted = mark;
                assertRefused(mark + " is missing");
            }
        }
    }

    @Test
    void theBarrierMustBeAligned() {
        barrierOffset = 9;
        assertRefused("barrier is misaligned");
    }

    @Test
    void theFrameMustBeAligned() {
        frameSize = 40;
        assertRefused("frame is misaligned");
    }

    @Test
    void aCallNeedsTheRescueSlot() {
        rescueOffset = MachineCode.NO_RESCUE_SLOT;
        assertRefused("no rescue slot");
    }

    @Test
    void aSafepointNeedsAReferenceMap() {
        body = assembly -> call(assembly, new DebugInfo(info().frame()));
        assertRefused("no reference map");
    }

    @Test
    void aPollMayNotSitAtAReturnAddress() {
        body = body.andThen(assembly -> {
            assembly.mark(CodeMark.POLL_FAR);
            assembly.poll(info());
        });
        assertRefused("share an address");
    }

    @Test
    void aJavaCallNeedsItsMark() {
        body = assembly -> assembly.call(assembly.code().here(), METHOD, true, info());
        assertRefused("lacks its mark");
    }

    private void assertRefused(String problem) {
        assertThatThrownBy(this::verify).hasMessageContaining(problem);
    }

    private void verify() {
        Assembly assembly = new Assembly();
        mark(assembly, CodeMark.VERIFIED_ENTRY, barrierOffset);
        mark(assembly, CodeMark.FRAME_COMPLETE, 0);
        mark(assembly, CodeMark.ENTRY_BARRIER_PATCH, 8);
        body.accept(assembly);
        mark(assembly, CodeMark.EXCEPTION_HANDLER_ENTRY, 8);
        mark(assembly, CodeMark.DEOPT_HANDLER_ENTRY, 8);
        CodeVerifier.verifyMethod(assembly.finish(frameSize, rescueOffset), true, false);
    }

    private void mark(Assembly assembly, CodeMark mark, int bytesAfter) {
        if (mark != omitted) {
            assembly.mark(mark);
        }
        for (int i = 0; i < bytesAfter; i++) {
            assembly.code().emit8(0);
        }
    }

    private static void call(Assembly assembly, DebugInfo info) {
        Label start = assembly.code().here();
        assembly.code().emit32(0);
        assembly.foreignCall(start, 0, info);
    }

    private static DebugInfo info() {
        DebugInfo info = new DebugInfo(
                new BytecodeFrame(null, METHOD, 0, false, true, new JavaValue[0], new JavaKind[0], 0, 0, 0));
        info.setReferenceMap(new HotSpotReferenceMap(new Location[0], new Location[0], new int[0], 8));
        return info;
    }
}
