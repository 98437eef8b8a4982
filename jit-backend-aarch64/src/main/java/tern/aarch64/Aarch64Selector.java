package tern.aarch64;

import static tern.aarch64.Registers.EXCEPTION;
import static tern.aarch64.Registers.THREAD;
import static tern.aarch64.asm.Assembler.SP;

import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;
import tern.code.Selector;
import tern.code.Stubs;
import tern.compiler.Compilation;
import tern.graph.Fixed;
import tern.graph.FrameArea;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.lir.Instruction;
import tern.lir.LirType;
import tern.lir.RegisterFile;
import tern.lir.RegisterSet;
import tern.nodes.Access;
import tern.nodes.Binary;
import tern.nodes.ClearMemory;
import tern.nodes.Compress;
import tern.nodes.Convert;
import tern.nodes.Deoptimize;
import tern.nodes.Divide;
import tern.nodes.Fence;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Invoke;
import tern.nodes.Poll;
import tern.nodes.Return;
import tern.nodes.RuntimeCall;
import tern.nodes.Select;
import tern.nodes.SpinWait;
import tern.nodes.Unary;
import tern.nodes.Uncompress;
import tern.nodes.Unwind;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.stamp.Kind;

/** Selects calls and exits itself, and hands every other node to the patterns for its sort. */
final class Aarch64Selector extends Selector {
    /** The C convention's integer argument registers, less the one in which a stub passes the thread. */
    private static final int STUB_ARGUMENTS = 7;

    final Cpu cpu;
    final Operands operands;
    final Addresses addresses;
    final IntPatterns integers;
    private final Stubs stubs;
    private final ConditionPatterns conditions;
    private final FloatPatterns floats;
    private final MemoryPatterns memory;
    private @Nullable VectorPatterns vectors;

    Aarch64Selector(Compilation compilation, RegisterFile registers, Cpu cpu, Stubs stubs) {
        super(compilation, registers);
        this.cpu = cpu;
        this.stubs = stubs;
        operands = new Operands(this);
        addresses = new Addresses(this);
        integers = new IntPatterns(this);
        conditions = new ConditionPatterns(this);
        floats = new FloatPatterns(this);
        memory = new MemoryPatterns(this);
    }

    Instruction emit(Step... steps) {
        return add(new Sequence(steps));
    }

    /** Appends the instruction that gives a node's value, at the node's own size. */
    void define(Node node, Op op, int... inputs) {
        emit(new Step(op, Operands.size(node), inputs).into(value(node)));
    }

    /** Appends a step with an intermediate result, and returns that. */
    int compute(LirType type, Step step) {
        int result = temp(type);
        emit(step.into(result));
        return result;
    }

    /** Most methods have no vectors, and then load none of their classes. */
    VectorPatterns vectors() {
        if (vectors == null) {
            vectors = VectorPatterns.of(this);
        }
        return vectors;
    }

    @Override
    protected void select(Node node) {
        if (node instanceof Fixed) {
            selectFixed(node);
        } else if (node instanceof Select select) {
            conditions.select(select);
        } else if (node instanceof Uncompress || node instanceof Compress) {
            memory.recode(node);
        } else if (!(node instanceof Binary
                || node instanceof Convert
                || node instanceof Unary
                || node instanceof FusedMultiplyAdd)) {
            vectors().select(node);
        } else if (node.kind().isFloating() || node.input(0).kind().isFloating()) {
            floats.select(node);
        } else {
            integers.select(node);
        }
    }

    private void selectFixed(Node node) {
        if (node instanceof VectorLoad || node instanceof VectorStore) {
            vectors().select(node);
        } else if (node instanceof Access access) {
            memory.access(access);
        } else if (node instanceof Guard guard) {
            add(new ControlCode.Check(conditions.question(guard.condition()), guard.expected()))
                    .exitTo(exit(guard));
        } else if (node instanceof If branch) {
            add(new ControlCode.Branch(conditions.question(branch.condition()), branch.probability(0) > 0.5));
        } else if (node instanceof Invoke invoke) {
            invoke(invoke);
        } else if (node instanceof RuntimeCall call) {
            runtimeCall(call);
        } else if (node instanceof Return exit) {
            passResult(exit, add(new ControlCode.Leave(false)));
        } else if (node instanceof Deoptimize) {
            add(new ControlCode.Exit()).exitTo(exit(node));
        } else if (node instanceof Unwind unwind) {
            add(new ControlCode.Leave(true)).useFixed(value(unwind.exception()), Registers.location(EXCEPTION));
        } else if (node instanceof Poll poll) {
            add(new ControlCode.SafepointPoll()).safepoint(state(poll.state()));
        } else if (node instanceof Divide divide) {
            integers.divide(divide);
        } else if (node instanceof Fence fence) {
            memory.fence(fence);
        } else if (node instanceof ClearMemory clear) {
            memory.clear(clear);
        } else if (node instanceof SpinWait) {
            emit(new Step(cpu.spinsWithIsb ? Base.ISB : Base.YIELD, 0));
        } else {
            throw unsupported(node);
        }
    }

    static IllegalStateException unsupported(Object what) {
        return new IllegalStateException("no AArch64 instruction for " + what);
    }

    private void invoke(Invoke node) {
        Instruction call = new ControlCode.JavaCall(node.target(), node.dispatch());
        call(node, call, HotSpotCallingConventionType.JavaCall, arguments(node));
        call.clobber(RegisterSet.ALL);
        add(call);
    }

    private void runtimeCall(RuntimeCall node) {
        RuntimeFunction function = node.function();
        Instruction call = new ControlCode.ForeignCall(function.name(), stubs.address(function));
        call(node, call, convention(node, STUB_ARGUMENTS), arguments(node));
        call.clobber(node.state() == null ? Registers.LOST_IN_LEAF_CALL : RegisterSet.ALL);
        add(call);
    }

    @Override
    public int addressOf(FrameArea area) {
        return operands.plus(pinned(Registers.location(SP)), areaOffset(area));
    }

    @Override
    protected LirType vectorType(Node node) {
        return node.kind() == Kind.MASK && cpu.sve ? LirType.MASK : LirType.vector(cpu.vectorBytes);
    }

    @Override
    protected int threadRegister() {
        return Registers.location(THREAD);
    }

    @Override
    protected Instruction branchOnKey(int key, int low, int high) {
        return new ControlCode.Branch(conditions.inRange(key, low, high), false);
    }

    @Override
    protected Instruction jumpTable(int key, int low, int[] successors) {
        return new ControlCode.TableJump(key, low, successors);
    }
}
