package tern.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.site.Call;
import jdk.vm.ci.code.site.ConstantReference;
import jdk.vm.ci.code.site.DataPatch;
import jdk.vm.ci.code.site.DataSectionReference;
import jdk.vm.ci.code.site.ExceptionHandler;
import jdk.vm.ci.code.site.ImplicitExceptionDispatch;
import jdk.vm.ci.code.site.Infopoint;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.code.site.Mark;
import jdk.vm.ci.code.site.Reference;
import jdk.vm.ci.code.site.Site;
import jdk.vm.ci.hotspot.HotSpotForeignCallTarget;
import jdk.vm.ci.meta.InvokeTarget;
import jdk.vm.ci.meta.VMConstant;
import org.jspecify.annotations.Nullable;

/**
 * A method or stub under construction: its code, its data, and the sites that HotSpot patches or looks up. A site is
 * recorded just <em>before</em> its instruction is emitted, except for calls, which are recorded just after.
 */
public final class Assembly {
    private final CodeBuffer code = new CodeBuffer();
    private final DataSection data = new DataSection();
    private final List<PendingSite> sites = new ArrayList<>();
    private boolean hasPositions;

    /** A site whose offsets are not known yet. */
    private interface PendingSite {
        Site place(CodeBuffer code);
    }

    private record PendingMark(Label at, CodeMark mark) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new Mark(code.offset(at), mark);
        }
    }

    private record PendingPatch(Label at, Reference reference) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new DataPatch(code.offset(at), reference);
        }
    }

    private record PendingCall(
            Label start,
            Label end,
            InvokeTarget target,
            boolean direct,
            @Nullable DebugInfo info) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new Call(target, code.offset(start), code.offset(end) - code.offset(start), direct, info);
        }
    }

    private record PendingPoll(Label at, DebugInfo info) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new Infopoint(code.offset(at), info, InfopointReason.SAFEPOINT);
        }
    }

    private record PendingFault(Label at, Label target, DebugInfo info) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new ImplicitExceptionDispatch(code.offset(at), code.offset(target), info);
        }
    }

    private record PendingHandler(Label at, Label handler) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new ExceptionHandler(code.offset(at), code.offset(handler));
        }
    }

    private record PendingPosition(Label at, BytecodePosition position) implements PendingSite {
        @Override
        public Site place(CodeBuffer code) {
            return new Infopoint(code.offset(at), new DebugInfo(position), InfopointReason.BYTECODE_POSITION);
        }
    }

    public CodeBuffer code() {
        return code;
    }

    public DataSection data() {
        return data;
    }

    public void mark(CodeMark mark) {
        sites.add(new PendingMark(code.here(), mark));
    }

    /** Has the VM write an object or metadata pointer into the next instruction's immediate. */
    public void constantReference(VMConstant constant) {
        sites.add(new PendingPatch(code.here(), new ConstantReference(constant)));
    }

    /** Has the VM point the next instruction's pc-relative operand at an offset of the data section. */
    public void dataReference(int offset) {
        DataSectionReference reference = new DataSectionReference();
        reference.setOffset(offset);
        sites.add(new PendingPatch(code.here(), reference));
    }

    /**
     * Has the VM aim the call or jump that was emitted since {@code start} at {@code address}.
     *
     * @param info the reference map and frames, if the callee can reach a safepoint
     */
    public void foreignCall(Label start, long address, @Nullable DebugInfo info) {
        call(start, new HotSpotForeignCallTarget(address), true, info);
    }

    void call(Label start, InvokeTarget target, boolean direct, @Nullable DebugInfo info) {
        sites.add(new PendingCall(start, code.here(), target, direct, info));
    }

    void poll(DebugInfo info) {
        sites.add(new PendingPoll(code.here(), info));
    }

    void fault(Label target, DebugInfo info) {
        sites.add(new PendingFault(code.here(), target, info));
    }

    /** Tells profilers where the code before this point came from. */
    void position(BytecodePosition position) {
        sites.add(new PendingPosition(code.here(), position));
        hasPositions = true;
    }

    void handler(Label pad) {
        sites.add(new PendingHandler(code.here(), pad));
    }

    /** Ends a stub, whose frame of {@code totalFrameSize} bytes includes the return address. */
    public MachineCode finish(int totalFrameSize) {
        return finish(totalFrameSize, MachineCode.NO_RESCUE_SLOT);
    }

    MachineCode finish(int totalFrameSize, int rescueOffset) {
        byte[] bytes = code.finish();
        List<Site> placed = new ArrayList<>(sites.size());
        for (PendingSite site : sites) {
            placed.add(site.place(code));
        }
        return new MachineCode(
                bytes, hasPositions ? dropCrowded(placed) : placed, data, totalFrameSize, rescueOffset, "");
    }

    /** The VM keeps one description for each address, so a mere position yields to a safepoint. */
    private static List<Site> dropCrowded(List<Site> placed) {
        BitSet described = new BitSet();
        for (Site site : placed) {
            if (site instanceof Infopoint point && point.debugInfo != null && !isPosition(site)) {
                described.set(site.pcOffset + (site instanceof Call call ? call.size : 0));
            }
        }
        List<Site> kept = new ArrayList<>(placed.size());
        for (Site site : placed) {
            if (!isPosition(site)) {
                kept.add(site);
            } else if (!described.get(site.pcOffset)) {
                described.set(site.pcOffset);
                kept.add(site);
            }
        }
        return kept;
    }

    private static boolean isPosition(Site site) {
        return site instanceof Infopoint point && point.reason == InfopointReason.BYTECODE_POSITION;
    }
}
