package tern.amd64;

import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Reg;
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
import tern.nodes.Access;
import tern.nodes.Binary;
import tern.nodes.ClearMemory;
import tern.nodes.ColorShift;
import tern.nodes.Compress;
import tern.nodes.Convert;
import tern.nodes.Deoptimize;
import tern.nodes.Divide;
import tern.nodes.Fence;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Invoke;
import tern.nodes.Parameter;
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
final class Amd64Selector extends Selector {
    /** The C convention's integer argument registers, less the one in which a stub passes the thread. */
    private static final int STUB_ARGUMENTS = 5;

    final Cpu cpu;
    final Operands operands;
    final ConditionPatterns conditions;
    private final Stubs stubs;
    private final IntPatterns integers;
    private final FloatPatterns floats;
    private final MemoryPatterns memory;
    private @Nullable VectorPatterns vectors;

    Amd64Selector(Compilation compilation, RegisterFile registers, Cpu cpu, Stubs stubs) {
        super(compilation, registers);
        this.cpu = cpu;
        this.stubs = stubs;
        operands = new Operands(this);
        conditions = new ConditionPatterns(this);
        integers = new IntPatterns(this);
        floats = new FloatPatterns(this);
        memory = new MemoryPatterns(this);
    }

    /** Appends an instruction, which takes over the access, and so the null check, of its memory operand. */
    void emit(Amd64Instruction instruction) {
        add(instruction);
        Node access = instruction.access;
        if (access != null) {
            access(access, instruction);
        }
    }

    int pinned(Reg register) {
        return pinned(Registers.location(register));
    }

    /** Most methods have no vectors, and then load none of their classes. */
    VectorPatterns vectors() {
        if (vectors == null) {
            vectors = new VectorPatterns(this);
        }
        return vectors;
    }

    @Override
    protected void select(Node node) {
        if (node instanceof Fixed) {
            selectFixed(node);
        } else if (node instanceof Binary binary) {
            if (node.kind().isFloating()) {
                floats.binary(binary);
            } else {
                integers.binary(binary);
            }
        } else if (node instanceof Uncompress || node instanceof Compress) {
            memory.recode(node);
        } else if (node instanceof Convert convert) {
            if (node.kind().isFloating() || convert.value().kind().isFloating()) {
                floats.convert(convert);
            } else {
                integers.convert(convert);
            }
        } else if (node instanceof Select select) {
            if (node.kind().isFloating()) {
                floats.select(select);
            } else {
                conditions.select(select);
            }
        } else if (node instanceof Unary unary) {
            if (node.kind().isFloating()) {
                floats.unary(unary);
            } else {
                integers.unary(unary);
            }
        } else if (node instanceof FusedMultiplyAdd fused) {
            floats.multiplyAdd(fused);
        } else {
            vectors().select(node);
        }
    }

    private void selectFixed(Node node) {
        if (node instanceof VectorLoad || node instanceof VectorStore) {
            vectors().select(node);
        } else if (node instanceof Access access) {
            memory.access(access);
        } else if (node instanceof Guard guard) {
            Amd64Instruction check = new ConditionalCode.Check(conditions.flags(guard.condition()), guard.expected());
            check.exitTo(exit(guard));
            emit(check);
        } else if (node instanceof If branch) {
            emit(new ConditionalCode.Branch(conditions.flags(branch.condition()), branch.probability(0) > 0.5));
        } else if (node instanceof Invoke invoke) {
            invoke(invoke);
        } else if (node instanceof RuntimeCall call) {
            runtimeCall(call);
        } else if (node instanceof Return exit) {
            passResult(exit, add(new ControlCode.Leave(false)));
        } else if (node instanceof Deoptimize) {
            add(new ControlCode.Exit()).exitTo(exit(node));
        } else if (node instanceof Unwind unwind) {
            add(new ControlCode.Leave(true)).useFixed(value(unwind.exception()), Registers.RAX);
        } else if (node instanceof Poll poll) {
            add(new ControlCode.SafepointPoll(temp(LirType.LONG))).safepoint(state(poll.state()));
        } else if (node instanceof Divide divide) {
            integers.divide(divide);
        } else if (node instanceof Fence fence) {
            memory.fence(fence);
        } else if (node instanceof ClearMemory clear) {
            memory.clear(clear);

        } else if (node instanceof ColorShift shift) {
            add(new MemoryCode.PatchedShift(
                    shift.isLeft() ? IntOp.SHL : IntOp.SHR, value(shift), value(shift.value())));
        } else if (node instanceof SpinWait) {
            add(new MemoryCode.Pause());
        } else {
            throw unsupported(node);
        }
    }

    static IllegalStateException unsupported(Object what) {
        return new IllegalStateException("no AMD64 instruction for " + what);
    }

    private void invoke(Invoke node) {
        Instruction call = new ControlCode.JavaCall(node.target(), node.dispatch(), UpperHalves.matter(node));
        call(node, call, HotSpotCallingConventionType.JavaCall, arguments(node));
        call.clobber(Registers.LOST_IN_JAVA_CALL);
        add(call);
    }

    private void runtimeCall(RuntimeCall node) {
        RuntimeFunction function = node.function();

        Instruction call =
                new ControlCode.ForeignCall(function.name(), stubs.address(function), node.kind() == Kind.INT);
        call(node, call, convention(node, STUB_ARGUMENTS), arguments(node));
        call.clobber(node.state() == null ? Registers.LOST_IN_LEAF_CALL : Registers.LOST_IN_JAVA_CALL);
        add(call);
    }

    @Override
    public int addressOf(FrameArea area) {
        int address = temp(LirType.LONG);
        emit(new IntCode.OneSource(IntOp.LEA, 8, address, operands.memory(area, 0)));
        return address;
    }

    @Override
    protected int receive(Parameter parameter) {
        if (!UpperHalves.matter(parameter)) {
            return value(parameter);
        }
        int passed = temp(LirType.INT);
        emit(new IntCode.OneSource(IntOp.MOV, 4, value(parameter), Input.any(passed)));
        return passed;
    }

    @Override
    protected boolean staysCompressed(Uncompress node) {
        return operands.staysCompressed(node);
    }

    @Override
    protected LirType vectorType(Node node) {
        return node.kind() == Kind.MASK && cpu.avx512
                ? LirType.MASK
                : LirType.vector(node.shape().bytes());
    }

    @Override
    protected int threadRegister() {
        return Registers.location(Registers.THREAD);
    }

    @Override
    protected Instruction branchOnKey(int key, int low, int high) {
        return new ConditionalCode.Branch(conditions.inRange(key, low, high), false);
    }

    @Override
    protected Instruction jumpTable(int key, int low, int[] successors) {
        return new ControlCode.TableJump(key, low, successors, temp(LirType.LONG), temp(LirType.LONG));
    }
}
