package tern.frontend;

import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.meta.ConstantPool;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import tern.frontend.bytecode.Bytecode;
import tern.frontend.bytecode.BytecodeBlock;
import tern.frontend.bytecode.MethodBody;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.Builder;
import tern.nodes.Fence;
import tern.nodes.Join;
import tern.nodes.Return;
import tern.nodes.Trap;

/**
 * Parses one activation of a method: the root, or a callee at one call site. It holds the position and the frame of the
 * path under way; the classes for each family of bytecodes work on it.
 *
 * <p>Guards share frame states. As long as a path has had no side effect, the interpreter can redo it from an earlier
 * bytecode, even one in a caller, so that state (the replay state) serves every guard on the way.
 */
final class MethodParser {
    final ParseContext context;
    final Graph graph;
    final Builder builder;
    final MethodBody body;
    final ResolvedJavaMethod method;
    final ProfilingInfo profile;
    final @Nullable MethodParser caller;
    final int depth;

    private final Merges merges;
    private final Join returns;
    private final @Nullable BytecodePosition callerPosition;
    private @Nullable FrameState callerState;
    private final @Nullable FrameState inheritedReplay;
    private boolean replaySurvives = true;
    private boolean wroteFinalField;

    Frame frame;
    BytecodeBlock block;
    Bytecode bytecode;
    double frequency;
    private int index;
    private int stackAtStart;
    private int effectsAtStart;
    private @Nullable FrameState replay;
    private int effectsAtReplay;

    MethodParser(ParseContext context, MethodBody body, @Nullable MethodParser caller) {
        this.context = context;
        this.body = body;
        this.caller = caller;
        graph = context.graph;
        builder = context.builder;
        method = body.method();
        profile = context.isExhaustive() ? DefaultProfilingInfo.get(TriState.UNKNOWN) : method.getProfilingInfo();
        depth = caller == null ? 0 : caller.depth + 1;
        callerPosition = caller == null ? null : caller.position();
        frequency = caller == null ? 1 : caller.frequency;
        inheritedReplay = caller == null ? null : caller.validReplay();
        frame = new Frame(method);
        block = body.blocks().getFirst();
        bytecode = body.instruction(block.start());
        returns = new Join(builder);
        merges = new Merges(this, body, builder);
        setReplay(inheritedReplay);
        placeAt(block);
        context.compilation.addMethod(method);
        // Each block may be waiting with a frame of its own.
        graph.meter().spend(0, (long) body.blocks().size() * method.getMaxLocals());
    }

    /** Parses from the start of the method. Returns the result, if it has one and can return. */
    @Nullable
    Node parse(Node[] arguments) {
        int local = 0;
        for (Node argument : arguments) {
            frame.setLocal(local, argument);
            local += argument.kind().needsTwoSlots() ? 2 : 1;
        }
        if (method.isSynchronized()) {
            Monitors.enterMethod(
                    this, method.isStatic() ? graph.constants().mirror(method.getDeclaringClass()) : arguments[0]);
        }
        return parseBlocks();
    }

    /** Parses from the body's entry, with the frame as it stands. */
    @Nullable
    Node parseBlocks() {
        merges.add(block, suspend(), false);
        for (BytecodeBlock next = merges.next(); next != null; next = merges.next()) {
            merges.enter(next);
            parseBlock();
        }
        merges.closeLoops();
        Node[] result = returns.bind();
        if (caller != null) {
            graph.setPosition(callerPosition);
            caller.setReplay(replaySurvives ? inheritedReplay : null);
        }
        return result.length == 0 ? null : result[0];
    }

    private void parseBlock() {
        for (int next = block.start(); builder.isOpen(); next = index + 1) {
            if (next == block.end()) {
                jumpTo(nextBci());
            } else {
                begin(next);
                Bytecodes.parse(this);
            }
        }
    }

    void placeAt(BytecodeBlock start) {
        block = start;
        begin(start.start());
    }

    private void begin(int instruction) {
        index = instruction;
        bytecode = body.instruction(instruction);
        stackAtStart = frame.stackSize();
        effectsAtStart = builder.effects();
        graph.setPosition(position());
    }

    /** The next instruction, if nothing else leads to it. */
    @Nullable
    Bytecode peek() {
        return index + 1 < block.end() ? body.instruction(index + 1) : null;
    }

    /** Moves on to the next instruction, to parse it as one with the current. States stay those of the current. */
    Bytecode fuseNext() {
        return body.instruction(++index);
    }

    int nextBci() {
        return body.instruction(index + 1).bci;
    }

    BytecodePosition position() {
        return new BytecodePosition(callerPosition, method, bytecode.bci);
    }

    boolean isOsrRoot() {
        return caller == null && context.compilation.request().isOsr();
    }

    ConstantPool pool() {
        return method.getConstantPool();
    }

    /** Stops following the current path. */
    Edge suspend() {
        return new Edge(builder.suspend(), frame, frequency, validReplay());
    }

    /** A second path that starts in {@code source} with what the current one knows. */
    Edge fork(Block source, double share) {
        return new Edge(source, new Frame(frame), frequency * share, validReplay());
    }

    void resume(Edge edge) {
        builder.moveTo(edge.source());
        frame = edge.frame();
        frequency = edge.frequency();
        setReplay(edge.replay());
    }

    /** Resumes at the start of the block that the parser was placed at. */
    void start(Edge edge) {
        resume(edge);
        placeAt(block);
    }

    void jumpTo(int bci) {
        jump(suspend(), bci);
    }

    void jump(Edge edge, int bci) {
        merges.add(body.blockAt(bci), edge, bci <= bytecode.bci);
    }

    void noteFinalFieldWrite() {
        wroteFinalField = true;
    }

    void returnValue(@Nullable Node value) {
        replaySurvives &= validReplay() == inheritedReplay;
        if (wroteFinalField) {
            builder.append(new Fence(Fence.Strength.STORE_STORE));
        }
        if (method.isSynchronized()) {
            Monitors.release(this);
            replaySurvives = false;
        }
        if (caller == null) {
            builder.end(new Return(value));
        } else if (value == null) {
            returns.jump();
        } else {
            returns.jump(value);
        }
    }

    /** The locks that this frame and its callers hold. */
    int lockDepth() {
        return frame.lockCount() + (caller == null ? 0 : caller.lockDepth());
    }

    boolean keepsLocal(int local) {
        return context.debugging.readsLocals() || body.isLive(bytecode, local);
    }

    /** A guess at the current bytecode, or null if it has failed before. */
    @Nullable
    Trap speculate(DeoptimizationReason reason) {
        return context.compilation.speculate(method, bytecode.bci, reason, 0);
    }

    Fixed guard(Node condition, Trap trap) {
        return Constant.is(condition, 1) ? builder.block() : builder.guard(condition, trap, replayState());
    }

    /** A state for a guard: that of the current bytecode, or an earlier one with no side effect since. */
    FrameState replayState() {
        FrameState state = validReplay();
        if (state == null) {
            state = stateBefore();
            setReplay(builder.effects() == effectsAtStart ? state : null);
        }
        return state;
    }

    /** Called when a local changes: an older state would keep its dead value in a register. */
    void forgetOwnReplay() {
        if (replay != inheritedReplay) {
            replay = null;
        }
    }

    @Nullable
    FrameState validReplay() {
        return effectsAtReplay == builder.effects() ? replay : null;
    }

    void setReplay(@Nullable FrameState state) {
        replay = state;
        effectsAtReplay = builder.effects();
    }

    /** The state in which the current bytecode runs again. Nothing may have been pushed yet. */
    FrameState stateBefore() {
        return state(bytecode, FrameState.Resume.BEFORE, stackAtStart);
    }

    FrameState stateAfter() {
        return state(body.instruction(index + 1), FrameState.Resume.BEFORE, frame.stackSize());
    }

    FrameState state(FrameState.Resume resume) {
        return state(bytecode, resume, frame.stackSize());
    }

    private FrameState state(Bytecode at, FrameState.Resume resume, int stackSize) {
        if (caller != null && callerState == null) {
            callerState = caller.state(FrameState.Resume.DURING_CALL);
        }
        @Nullable Node[] inputs = frame.snapshot(stackSize);
        inputs[0] = callerState;
        for (int local = 0; local < frame.localCount() && !context.debugging.readsLocals(); local++) {
            if (!body.isLive(at, local) && !(local == 0 && method.isJavaLangObjectInit())) {
                inputs[1 + local] = null;
            }
        }
        return graph.register(new FrameState(method, at.bci, resume, frame.localCount(), stackSize, inputs));
    }
}
