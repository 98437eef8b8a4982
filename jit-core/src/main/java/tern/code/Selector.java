package tern.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import jdk.vm.ci.meta.JavaConstant;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.FrameArea;
import tern.graph.FrameState;
import tern.graph.Goto;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Terminator;
import tern.hotspot.RuntimeFunction;
import tern.lir.DeoptExit;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Jump;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirState;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Marker;
import tern.lir.RegisterFile;
import tern.lir.StackArgument;
import tern.nodes.Call;
import tern.nodes.Catch;
import tern.nodes.Deoptimize;
import tern.nodes.Guard;
import tern.nodes.KeepAlive;
import tern.nodes.Parameter;
import tern.nodes.PointerCast;
import tern.nodes.Return;
import tern.nodes.RuntimeCall;
import tern.nodes.Switch;
import tern.nodes.ThreadPointer;
import tern.nodes.Uncompress;
import tern.schedule.Schedule;
import tern.stamp.Kind;

/**
 * Turns a scheduled graph into LIR. An instruction set extends it with its patterns.
 *
 * <p>The walk goes backward, users before definitions, and a node without effects is selected only if someone asked for
 * its {@link #value}. So a pattern folds a node simply by asking for that node's inputs instead.
 */
public abstract class Selector {
    private static final int UNASKED = -1;

    private final Compilation compilation;
    private final Lir lir;
    private final CallingConventions conventions;
    private final StateTranslator states;
    private final AccessFolding folding;
    private final int[] values;
    private final Map<Node, Integer> areas = new HashMap<>();
    private final int[] pinned = new int[Location.REGISTERS];
    private final List<Parameter> parameters = new ArrayList<>();
    private final IntList received = new IntList();

    /** The instructions of the node being selected. */
    private final List<Instruction> pending = new ArrayList<>();

    private Node current;
    private @Nullable Schedule schedule;

    @SuppressWarnings("this-escape") // The translator only stores the reference.
    protected Selector(Compilation compilation, RegisterFile registers) {
        this.compilation = compilation;
        int nodes = compilation.graph().nodeLimit();
        lir = new Lir(registers);
        conventions = new CallingConventions(compilation.vm(), registers);
        states = new StateTranslator(compilation, this);
        folding = new AccessFolding(compilation);
        current = compilation.graph().entry();
        values = new int[nodes];
        Arrays.fill(values, UNASKED);
        Arrays.fill(pinned, UNASKED);
    }

    /**
     * Adds the instructions of a node. It is never a constant, parameter, phi, thread pointer, keep-alive, goto,
     * switch or catch, and a pointer cast only of a frame area. A call with a catch must be the last instruction added.
     */
    protected abstract void select(Node node);

    /** The type of a node of kind VECTOR or MASK. */
    protected abstract LirType vectorType(Node node);

    /** A new value with the address of an area. It is taken anew for each use: a virtual thread's frames move. */
    public abstract int addressOf(FrameArea area);

    /** The {@link Location} of the register that holds the current thread. */
    protected abstract int threadRegister();

    /** A branch to successor 0 if {@code low <= key <= high}, else to 1. Often {@code low} is high or MIN_VALUE. */
    protected abstract Instruction branchOnKey(int key, int low, int high);

    /** A jump to the successor {@code successors[key - low]}, for a key that is known to be in range. */
    protected abstract Instruction jumpTable(int key, int low, int[] successors);

    /** The value that holds a parameter as it arrives. Instructions may be added that make the node's value of it. */
    protected int receive(Parameter parameter) {
        return value(parameter);
    }

    /** Whether no pattern needs the full reference, so that frame states should not ask for it either. */
    protected boolean staysCompressed(Uncompress node) {
        return false;
    }

    public final Compilation compilation() {
        return compilation;
    }

    public final Lir lir() {
        return lir;
    }

    /** The value of an input, which is then computed; or the result of the node being selected. */
    public final int value(Node node) {
        int value = values[node.id()];
        if (value == UNASKED) {
            value = newValue(node);
            values[node.id()] = value;
        }
        return value;
    }

    private int newValue(Node node) {
        if (node instanceof Constant constant) {
            return lir.newConstant(type(node), describe(constant));
        }
        if (node instanceof Phi phi && phi.valueCount() == 1) {
            return value(phi.value(0));
        }
        return node instanceof ThreadPointer ? pinned(threadRegister()) : lir.newValue(type(node));
    }

    /** A literal becomes a {@link JavaConstant}; null is {@code NULL_POINTER} at both widths. */
    private static jdk.vm.ci.meta.Constant describe(Constant constant) {
        jdk.vm.ci.meta.Constant patched = constant.patched();
        if (patched != null) {
            return patched;
        }
        return switch (constant.kind()) {
            case INT -> JavaConstant.forInt((int) constant.bits());
            case FLOAT -> JavaConstant.forFloat(Float.intBitsToFloat((int) constant.bits()));
            case DOUBLE -> JavaConstant.forDouble(Double.longBitsToDouble(constant.bits()));
            case REF, NARROW -> JavaConstant.NULL_POINTER;
            default -> JavaConstant.forLong(constant.bits());
        };
    }

    public final LirType type(Node node) {
        return switch (node.kind()) {
            case INT -> LirType.INT;
            case LONG -> LirType.LONG;
            case FLOAT -> LirType.FLOAT;
            case DOUBLE -> LirType.DOUBLE;
            case REF -> LirType.REF;
            case NARROW -> LirType.NARROW;
            case VECTOR, MASK -> vectorType(node);
            case VOID -> throw new IllegalArgumentException(node + " has no value");
        };
    }

    /** A new value, for a temporary or an intermediate result. */
    public final int temp(LirType type) {
        return lir.newValue(type);
    }

    public final int constant(LirType type, jdk.vm.ci.meta.Constant constant) {
        return lir.newConstant(type, constant);
    }

    /** The word in a reserved register, such as the heap base. */
    public final int pinned(int register) {
        if (pinned[register] == UNASKED) {
            pinned[register] = lir.newPinned(LirType.LONG, register);
        }
        return pinned[register];
    }

    /** Makes the same bits as {@code source} the node's result. That costs a move only if the source lives on. */
    public final void alias(Node node, int source) {
        Instruction alias = add(new Marker("alias"));
        alias.defTied(value(node), alias.use(source));
    }

    /** Appends an instruction to those of the node being selected. */
    public final <T extends Instruction> T add(T instruction) {
        instruction.setPosition(current.position());
        pending.add(instruction);
        return instruction;
    }

    /** Whether {@code load} is a load that the instruction for the node being selected may perform in its place. */
    public final boolean canFold(Node load) {
        return values[load.id()] == UNASKED && folding.canFold(load, current);
    }

    /** Whether a node is scheduled in the block being selected, so that folding it does not run it more often. */
    public final boolean isLocal(Node node) {
        return Objects.requireNonNull(schedule).blockOf(node) == schedule.blockOf(current);
    }

    /**
     * Declares that an instruction performs an access: the node being selected, or a load that it folds. The instruction
     * takes over the null check just before the access, if there is one; see {@link Emitter#beforeAccess}.
     */
    public final void access(Node access, Instruction instruction) {
        folding.markDone(access);
        Guard check = folding.nullCheckOf(access);
        if (check != null && instruction.state() == null) {
            instruction.checkNull(exit(check));
            folding.markDone(check);
        }
    }

    /** Where a {@link Guard} or a {@link Deoptimize} leaves the code. */
    public final DeoptExit exit(Node node) {
        if (node instanceof Guard guard) {
            return states.exit(guard.trap(), guard.state());
        }
        return states.exit(((Deoptimize) node).trap(), ((Deoptimize) node).state());
    }

    public final LirState state(FrameState state) {
        return states.translate(state);
    }

    /**
     * Passes the arguments of a call, and gives its instruction the node's result, state and handler. The caller
     * names the clobbered registers and then {@link #add}s the instruction.
     *
     * @param node a {@link Call}, or any other node whose result a leaf function computes
     */
    public final void call(Node node, Instruction instruction, HotSpotCallingConventionType type, int[] arguments) {
        LirType[] types = new LirType[arguments.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = lir.type(arguments[i]);
        }
        int[] locations = conventions.locations(type, types);
        for (int i = 0; i < locations.length; i++) {
            if (Location.isRegister(locations[i])) {
                instruction.useFixed(arguments[i], locations[i]);
            } else {
                add(new StackArgument(arguments[i], locations[i]));
            }
        }
        if (node.kind() != Kind.VOID) {
            instruction.defFixed(value(node), returnRegister(type(node)));
        }
        if (node instanceof Call call && call.state() != null) {
            instruction.safepoint(state(Objects.requireNonNull(call.state())));
            instruction.setHandler(
                    switch (call.onException()) {
                        case UNWIND -> Instruction.Handler.UNWIND;
                        case CATCH -> Instruction.Handler.CATCH;
                        case DEOPTIMIZE -> Instruction.Handler.NONE;
                    });
        }
    }

    /** The values of a call's arguments. */
    protected final int[] arguments(Call call) {
        int[] passed = new int[call.argumentCount()];
        for (int i = 0; i < passed.length; i++) {
            passed[i] = operand(call.argument(i));
        }
        return passed;
    }

    /** The value of an input that may be a {@link FrameArea}. */
    public final int operand(Node node) {
        return node instanceof FrameArea area ? addressOf(area) : value(node);
    }

    /** Java's argument registers are C's from the second on, which leaves the first to a stub for the thread. */
    protected static HotSpotCallingConventionType convention(RuntimeCall call, int stubArguments) {
        if (call.function().entry() == RuntimeFunction.Entry.LEAF) {
            return HotSpotCallingConventionType.NativeCall;
        }
        if (call.argumentCount() > stubArguments) {
            throw new IllegalStateException(call + " has too many arguments for a stub");
        }
        return HotSpotCallingConventionType.JavaCall;
    }

    /** Gives the instruction for a return its result, if it has one. */
    protected final void passResult(Return exit, Instruction leave) {
        Node result = exit.value();
        if (result != null) {
            leave.useFixed(value(result), returnRegister(type(result)));
        }
    }

    public final int returnRegister(LirType type) {
        return conventions.result(type);
    }

    /** How far above the stack pointer a {@link FrameArea} lies. It is final at once. */
    public final int areaOffset(Node area) {
        Integer slot = areas.get(area);
        if (slot == null) {
            slot = lir.frame().allocate(((FrameArea) area).bytes());
            areas.put(area, slot);
        }
        return Location.rawOffset(slot);
    }

    final Lir run(Schedule schedule) {
        this.schedule = schedule;
        List<Block> blocks = schedule.blocks();
        lir.frame().reserveOutgoing(conventions.outgoingBytes(schedule, this));
        LirBlock[] heads = new LirBlock[blocks.size()];
        for (Block block : blocks) {
            heads[block.index()] = new LirBlock(block.frequency());
        }
        for (Block block : blocks) {
            link(block, heads);
        }
        for (int b = blocks.size() - 1; b >= 0; b--) {
            selectBlock(schedule.nodes(blocks.get(b)), heads[b]);
        }
        heads[0].instructions().addFirst(receiveParameters());
        return lir;
    }

    /** Appends a block, and the blocks of its switch, with the edges and the phis. */
    private void link(Block block, LirBlock[] heads) {
        LirBlock head = heads[block.index()];
        lir.add(head);
        for (Block predecessor : block.predecessors()) {
            if (predecessor.end() instanceof Goto) {
                heads[predecessor.index()].linkTo(head);
            }
        }
        for (Phi phi : block.predecessorCount() > 1 ? block.phis() : List.<Phi>of()) {
            int[] inputs = new int[phi.valueCount()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = value(phi.value(i));
            }
            head.phis().add(new LirBlock.Phi(value(phi), inputs));
        }
        Terminator end = block.end();
        if (end instanceof Goto) {
            head.instructions().add(new Jump());
            return;
        }
        LirBlock[] successors = new LirBlock[end.successorCount()];
        for (int i = 0; i < successors.length; i++) {
            successors[i] = heads[end.successor(i).index()];
        }
        if (end instanceof Switch choice) {
            new SwitchLowering(this, choice, successors).lower(head);
        } else {
            for (LirBlock successor : successors) {
                head.linkTo(successor);
            }
        }
    }

    private void selectBlock(List<Node> nodes, LirBlock block) {
        folding.enter(nodes);
        // Last to first. A jump or switch is there already.
        List<Instruction> instructions = block.instructions();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            current = nodes.get(i);
            if (!folding.isDone(current) && (values[current.id()] != UNASKED || !current.isRemovable())) {
                dispatch(current);
                while (!pending.isEmpty()) {
                    instructions.add(pending.removeLast());
                }
            }
        }
        Collections.reverse(instructions);
        if (nodes.getLast() instanceof Catch edge && instructions.getLast().handler() != Instruction.Handler.CATCH) {
            throw new IllegalStateException(edge.call() + " does not end its block");
        }
    }

    private void dispatch(Node node) {
        if (node instanceof Parameter parameter) {
            parameters.add(parameter);
            received.add(receive(parameter));
        } else if (node instanceof PointerCast cast) {
            alias(cast, operand(cast.value()));
        } else if (node instanceof KeepAlive keep) {
            if (!(keep.value() instanceof Constant)) {
                add(new Marker("keep alive")).useAny(value(keep.value()));
            }
        } else if (!(node instanceof Goto
                || node instanceof Switch
                || node instanceof Catch
                || node instanceof ThreadPointer)) {
            select(node);
        }
    }

    private Instruction receiveParameters() {
        int[] locations = conventions.parameters(compilation.request());
        Instruction receive = new Marker("parameters");
        for (int i = 0; i < parameters.size(); i++) {
            receive.defFixed(received.get(i), locations[parameters.get(i).index()]);
        }
        return receive;
    }
}
