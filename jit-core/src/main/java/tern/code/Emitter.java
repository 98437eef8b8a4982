package tern.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.hotspot.HotSpotCodeCacheProvider;
import jdk.vm.ci.hotspot.HotSpotForeignCallTarget;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.lir.DeoptExit;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.Jump;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirPrinter;
import tern.lir.LirState;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Marker;
import tern.lir.Move;
import tern.lir.StackArgument;

/**
 * Turns one allocated method into bytes. This class lays out the blocks, shares deoptimization exits and records debug
 * information; an instruction set extends it with the encodings. The code has this order: {@link #emitEntry}, the
 * blocks, slow paths, deoptimization exits, {@link #emitUnwindPad} if a call needs it, {@link #emitHandlers}.
 */
public abstract class Emitter {
    /** More than the fixed part of an interpreter frame on any CPU. */
    private static final int INTERPRETER_FRAME_WORDS = 24;

    /** Less than a page, so that the exact size makes no difference to the stack bang. */
    private static final int COVERED_BY_FIRST_BANG = 3072;

    private final Lir lir;
    private final HotSpotCodeCacheProvider codeCache;
    private final Assembly assembly = new Assembly();
    private final CodeBuffer code = assembly.code();
    private final BlockLayout layout;
    private final DebugInfoBuilder debugInfo;
    private final Label[] labels;

    /** Whether a profiler wants the source of every instruction, and not only of safepoints. */
    private final boolean describeAll;

    private final List<Runnable> slowPaths = new ArrayList<>();
    private final List<Exit> exits = new ArrayList<>();
    private final Map<LirState, Exit> lastExitOfState = new HashMap<>();
    private @Nullable Label unwindPad;
    private @Nullable Label lastReturnAddress;
    private @Nullable Listing listing;
    private LirBlock block;
    private @Nullable LirBlock nextBlock;
    private boolean faultRecorded;

    /** The code of a deoptimization, which guards share when their values are in the same places. */
    private static final class Exit {
        final Label label = new Label();
        final DeoptExit target;
        final int[] locations;
        final @Nullable Exit previousOfState;

        Exit(DeoptExit target, int[] locations, @Nullable Exit previousOfState) {
            this.target = target;
            this.locations = locations;
            this.previousOfState = previousOfState;
        }

        boolean serves(DeoptExit other, int[] places) {
            return target.actionAndReason() == other.actionAndReason()
                    && target.speculation() == other.speculation()
                    && Arrays.equals(locations, places);
        }
    }

    /** Pads data. */
    private static final class Zeros implements CodeBuffer.Filler {
        @Override
        public void fill(CodeBuffer out, int bytes) {
            for (int i = 0; i < bytes; i++) {
                out.emit8(0);
            }
        }
    }

    protected Emitter(Lir lir, HotSpotCodeCacheProvider codeCache) {
        this.lir = lir;
        this.codeCache = codeCache;
        this.describeAll = codeCache.shouldDebugNonSafepoints();
        this.layout = new BlockLayout(lir);
        this.debugInfo = new DebugInfoBuilder(lir, codeCache.getTarget().arch);
        this.block = lir.blocks().get(0);
        this.labels = new Label[lir.blocks().size()];
        for (LirBlock placed : layout.order()) {
            labels[placed.id()] = new Label();
        }
    }

    /**
     * Emits the entry points, the stack bang, the frame and the entry barrier.
     *
     * @param bangSize the bytes of stack that the frame, or the interpreter frames that replace it, may need
     */
    protected abstract void emitEntry(int bangSize);

    /** Emits one of the instruction set's own instructions. One that ends a block jumps to all of its successors. */
    protected abstract void emitInstruction(Instruction instruction);

    /** Copies between two {@link Location}s of one register class, at most one of which is a stack slot. */
    protected abstract void emitMove(LirType type, int to, int from);

    /** Loads a constant into a register. It may change the flags, but no other allocatable register. */
    protected abstract void emitConstant(LirType type, int register, Constant constant);

    protected abstract void emitJump(Label target);

    /** Emits the shortest instruction that does nothing. */
    protected abstract void emitNop();

    /** Pads so that a hot loop starts well. */
    protected abstract void alignLoop();

    /**
     * Stores the exit's two words in the thread and calls the VM's uncommon trap, recording that call with
     * {@link Assembly#foreignCall} and {@code info}. It must leave every allocatable register as it is.
     */
    protected abstract void emitDeoptimization(DeoptExit exit, DebugInfo info);

    /** Emits the landing pad that takes the thread's exception, removes the frame and passes it to the caller. */
    protected abstract void emitUnwindPad();

    /** Emits the exception handler and the deoptimization handlers, with their marks. */
    protected abstract void emitHandlers();

    public final Lir lir() {
        return lir;
    }

    public final Assembly assembly() {
        return assembly;
    }

    public final Label here() {
        return code.here();
    }

    public final void bind(Label label) {
        code.bind(label);
    }

    /** The bits of a literal: sign-extended, or zero for null. */
    protected static long bits(JavaConstant constant) {
        JavaKind kind = constant.getJavaKind();
        if (kind == JavaKind.Float) {
            return Float.floatToRawIntBits(constant.asFloat());
        }
        if (kind == JavaKind.Double) {
            return Double.doubleToRawLongBits(constant.asDouble());
        }
        return constant.isNull() ? 0 : constant.asLong();
    }

    /** Takes each machine instruction's text and label, just before its bytes; null if no listing is wanted. */
    protected final @Nullable BiConsumer<String, @Nullable Label> machineListing() {
        return listing == null ? null : listing::machineInstruction;
    }

    /** The label of the current block's successor. A branch's first successor is the one for a true condition. */
    public final Label successor(int index) {
        return labels[layout.destination(block.successors().get(index)).id()];
    }

    /** Whether the code after the current block is that successor's. */
    public final boolean fallsThroughTo(int index) {
        return layout.destination(block.successors().get(index)) == nextBlock;
    }

    /** Continues at a successor, with a jump unless it comes next. */
    public final void jumpTo(int index) {
        if (!fallsThroughTo(index)) {
            emitJump(successor(index));
        }
    }

    /** Runs {@code emission} after the last block: for rare paths of one instruction, and for jump tables. */
    public final void later(Runnable emission) {
        slowPaths.add(emission);
    }

    /** Places a table of the current block's successors after the code, as four-byte distances from its start. */
    public final Label jumpTable(int[] successors) {
        Label start = new Label();
        Label[] entries = new Label[successors.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = successor(successors[i]);
        }
        later(new Runnable() {
            @Override
            public void run() {
                code.align(Integer.BYTES, 0, new Zeros());
                code.bind(start);
                for (Label entry : entries) {
                    code.emitDistance(start, entry);
                }
            }
        });
        return start;
    }

    /** Where an instruction with an {@link Instruction#exit} branches in order to deoptimize. */
    public final Label exit(Instruction instruction) {
        DeoptExit target = Objects.requireNonNull(instruction.exit());
        Exit last = lastExitOfState.get(target.state());
        for (Exit known = last; known != null; known = known.previousOfState) {
            if (known.serves(target, instruction.stateLocations())) {
                return known.label;
            }
        }
        Exit exit = new Exit(target, instruction.stateLocations(), last);
        lastExitOfState.put(target.state(), exit);
        exits.add(exit);
        return exit.label;
    }

    /** Call this just before the memory access of any instruction that may have absorbed a null check. */
    public final void beforeAccess(Instruction instruction) {
        if (instruction.checksNull()) {
            leaveReturnAddress();
            assembly.fault(exit(instruction), debugInfo.atFault(Objects.requireNonNull(instruction.state())));
            faultRecorded = true;
        }
    }

    /** Call this just before the read of the polling page. It adds the mark too. */
    public final void beforePoll(Instruction poll) {
        leaveReturnAddress();
        assembly.mark(CodeMark.POLL_FAR);
        assembly.poll(debugInfo.atSafepoint(poll, Objects.requireNonNull(poll.state())));
    }

    /**
     * Call this just after the machine call that began at {@code start}, before the post-call nop. The call's mark
     * comes earlier. If the call's handler is {@code CATCH}, the emitter jumps to the normal successor by itself.
     */
    public final void afterJavaCall(Instruction call, Label start, ResolvedJavaMethod callee) {
        assembly.call(start, callee, true, debugInfo.atSafepoint(call, Objects.requireNonNull(call.state())));
        afterSafepointCall(call);
    }

    /** Like {@link #afterJavaCall}, for a call into the VM or a stub, which is a leaf if it has no state. */
    public final void afterRuntimeCall(Instruction call, Label start, long address) {
        LirState state = call.isSafepoint() ? call.state() : null;
        if (state == null) {
            assembly.foreignCall(start, address, null);
        } else {
            assembly.call(start, new HotSpotForeignCallTarget(address), true, debugInfo.atSafepoint(call, state));
            afterSafepointCall(call);
        }
    }

    private void afterSafepointCall(Instruction call) {
        lastReturnAddress = code.here();
        if (call.handler() == Instruction.Handler.CATCH) {
            assembly.handler(successor(1));
        } else if (call.handler() == Instruction.Handler.UNWIND) {
            if (unwindPad == null) {
                unwindPad = new Label();
            }
            assembly.handler(unwindPad);
        }
    }

    /** The VM keeps one description for each address, and a call's is at its return address. */
    private void leaveReturnAddress() {
        if (lastReturnAddress != null && code.isAt(lastReturnAddress)) {
            emitNop();
        }
    }

    final MachineCode emit(boolean withListing) {
        listing = withListing ? new Listing(code) : null;
        heading("entry, with a frame of " + lir.frame().totalSize() + " bytes");
        emitEntry(Math.max(lir.frame().totalSize(), interpreterFrameSize()));
        List<LirBlock> order = layout.order();
        for (int i = 0; i < order.size(); i++) {
            block = order.get(i);
            nextBlock = i + 1 < order.size() ? order.get(i + 1) : null;
            emitBlock();
        }
        emitOutOfLine();
        int rescueSlot = lir.frame().rescueSlot();
        MachineCode result = assembly.finish(
                lir.frame().totalSize(),
                rescueSlot == Location.NONE
                        ? MachineCode.NO_RESCUE_SLOT
                        : lir.frame().offset(rescueSlot));
        return listing == null ? result : result.withListing(listing.render());
    }

    /** The most stack that a deoptimization needs. The VM checks for overflow only on entry. */
    private int interpreterFrameSize() {
        Set<LirState> seen = new HashSet<>();
        int size = 0;
        for (LirBlock each : lir.blocks()) {
            for (Instruction instruction : each.instructions()) {
                LirState state = instruction.state();
                if (state != null && seen.add(state)) {
                    int bound = interpreterFrameBound(state);
                    if (bound > Math.max(size, COVERED_BY_FIRST_BANG)) {
                        bound = codeCache.interpreterFrameSize(DebugInfoBuilder.shapeOf(state));
                    }
                    size = Math.max(size, bound);
                }
            }
        }
        return size;
    }

    /** An overestimate, which spares most states the call into the VM. */
    private static int interpreterFrameBound(LirState state) {
        int words = 0;
        for (LirState frame = state; frame != null; frame = frame.caller()) {
            LirState.Activation at = frame.activation();
            words += INTERPRETER_FRAME_WORDS
                    + at.locals()
                    + at.method().getMaxStackSize()
                    + 2 * at.locks().size();
        }
        return words * Frame.WORD;
    }

    private void emitBlock() {
        if (layout.isAligned(block)) {
            alignLoop();
        }
        code.bind(labels[block.id()]);
        if (listing != null) {
            listing.heading(LirPrinter.header(block));
        }
        for (Instruction instruction : block.instructions()) {
            if (listing != null && !(instruction instanceof Jump && fallsThroughTo(0))) {
                listing.instruction(
                        new LirPrinter(lir).instruction(instruction), LirPrinter.source(instruction.position()));
            }
            dispatch(instruction);
        }
    }

    private void dispatch(Instruction instruction) {
        if (instruction instanceof Move move) {
            if (move.from() == Location.CONSTANT) {
                emitConstant(move.type(), move.to(), lir.constant(move.constant()));
            } else {
                emitMove(move.type(), move.to(), move.from());
            }
        } else if (instruction instanceof Jump) {
            jumpTo(0);
        } else if (instruction instanceof StackArgument argument) {
            emitMove(lir.type(argument.value(0)), argument.slot(), argument.location(0));
        } else if (!(instruction instanceof Marker)) {
            faultRecorded = false;
            emitInstruction(instruction);
            if (instruction.checksNull() && !faultRecorded) {
                throw new IllegalStateException(instruction + " dropped the null check that it absorbed");
            }
            if (instruction.handler() == Instruction.Handler.CATCH) {
                jumpTo(0);
            }
            BytecodePosition position = instruction.position();
            if (describeAll && position != null && position.getBCI() >= 0) {
                assembly.position(position);
            }
        }
    }

    private void emitOutOfLine() {
        outOfLine("slow paths", !slowPaths.isEmpty());
        for (int i = 0; i < slowPaths.size(); i++) {
            slowPaths.get(i).run();
        }
        outOfLine("deoptimization exits", !exits.isEmpty());
        for (Exit exit : exits) {
            code.bind(exit.label);
            emitDeoptimization(exit.target, debugInfo.atExit(exit.target.state(), exit.locations));
        }
        if (unwindPad != null) {
            outOfLine("unwind pad", true);
            code.bind(unwindPad);
            emitUnwindPad();
        }
        outOfLine("handlers", true);
        // A frame whose return address is the deoptimization handler's counts as deoptimized already.
        emitNop();
        emitHandlers();
    }

    private void outOfLine(String part, boolean present) {
        if (listing != null && present) {
            listing.instruction("(" + part + ")", "");
        }
    }

    private void heading(String text) {
        if (listing != null) {
            listing.heading(text);
        }
    }
}
