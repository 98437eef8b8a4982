package tern.nodes;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.meta.JavaKind;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.graph.Terminator;
import tern.hotspot.ObjectLayout;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** Appends code to the end of an open block. The parser, the intrinsics and lowering all write through one. */
public final class Builder {
    public static final double RARELY = 1e-3;
    public static final double OFTEN = 0.9;

    private final Graph graph;
    private @Nullable Block block;
    private int effects;

    public Builder(Graph graph) {
        this.graph = graph;
    }

    public Graph graph() {
        return graph;
    }

    /** False after a terminator, until the builder is moved to another block. */
    public boolean isOpen() {
        return block != null;
    }

    public Block block() {
        return requireNonNull(block);
    }

    public void moveTo(@Nullable Block open) {
        block = open;
    }

    /** Stops writing to the current block without ending it. */
    public Block suspend() {
        Block open = block();
        block = null;
        return open;
    }

    /** Grows with each node that must not be executed twice. */
    public int effects() {
        return effects;
    }

    public <T extends Fixed> T append(T node) {
        effects += node.killed() == null ? 0 : 1;
        return graph.insertAfter(block().last(), node);
    }

    /** Appends a node, unless its value is already known. */
    public Node compute(Fixed node) {
        Node known = graph.improve(node);
        return known == node ? append(node) : known;
    }

    public void end(Terminator terminator) {
        graph.terminate(suspend(), terminator);
    }

    /** Branches. Returns the open block in which the condition holds, and goes on in the other. */
    public Block leaveIf(Node condition, double probability) {
        Block taken = graph.newBlock();
        Block notTaken = graph.newBlock();
        end(new If(condition, taken, notTaken, probability));
        block = notTaken;
        return taken;
    }

    /** Returns the anchor for what relies on the condition. */
    public Fixed guard(Node condition, Trap trap, FrameState state) {
        return Constant.is(condition, 1) ? block() : append(new Guard(condition, true, trap, state));
    }

    public Node pi(Node value, Stamp fact, Fixed anchor) {
        return graph.unique(new Pi(value, fact, anchor));
    }

    public Node intConstant(long value) {
        return graph.constant(Kind.INT, value);
    }

    public Node longConstant(long value) {
        return graph.constant(Kind.LONG, value);
    }

    public Node thread() {
        return graph.unique(new ThreadPointer(graph.entry()));
    }

    public Node binary(BinaryOp op, Node x, Node y) {
        return Binary.of(graph, op, x, y);
    }

    public Node binary(BinaryOp op, Node x, long y) {
        return Binary.of(graph, op, x, y);
    }

    public Node add(Node x, Node y) {
        return binary(BinaryOp.ADD, x, y);
    }

    public Node add(Node x, long y) {
        return binary(BinaryOp.ADD, x, y);
    }

    public Node subtract(Node x, Node y) {
        return binary(BinaryOp.SUB, x, y);
    }

    public Node and(Node x, long y) {
        return binary(BinaryOp.AND, x, y);
    }

    public Node shiftLeft(Node x, int count) {
        return binary(BinaryOp.SHL, x, count);
    }

    public Node unary(UnaryOp op, Node x) {
        return Unary.of(graph, op, x);
    }

    public Node cast(Kind to, Node value) {
        return Convert.cast(graph, to, value);
    }

    public Node zeroExtend(Node value) {
        return Convert.of(graph, Convert.Op.ZERO_EXTEND, Kind.LONG, value);
    }

    public Node select(Node condition, Node ifTrue, Node ifFalse) {
        return Select.of(graph, condition, ifTrue, ifFalse);
    }

    public Node equal(Node x, Node y) {
        return Compare.of(graph, Relation.EQ, x, y);
    }

    public Node less(Node x, Node y) {
        return Compare.of(graph, Relation.LT, x, y);
    }

    public Node below(Node x, Node y) {
        return Compare.of(graph, Relation.BELOW, x, y);
    }

    /** Also tests a reference for null. */
    public Node isZero(Node value) {
        return Compare.isZero(graph, value);
    }

    public Node isNonZero(Node value) {
        return not(isZero(value));
    }

    public Node isNegative(Node value) {
        return less(value, graph.constant(value.kind(), 0));
    }

    public Node not(Node condition) {
        return Not.of(graph, condition);
    }

    /** The int 1 if a condition holds, else 0. */
    public Node materialize(Node condition, double probability) {
        if (condition instanceof Constant) {
            return condition;
        }
        Join result = new Join(this);
        result.jumpIf(condition, probability, intConstant(1));
        result.jump(intConstant(0));
        return result.bindValue();
    }

    public Node load(Location location, ScalarType type, Address address) {
        return load(type.stamp(), location, type, address);
    }

    /** A plain load that stays in the current block. */
    public Node load(Stamp stamp, Location location, ScalarType type, Address address) {
        return compute(new Load(stamp, location, type, MemoryOrder.PLAIN, address, block()));
    }

    public void store(Location location, ScalarType type, Address address, Node value) {
        append(new Store(location, type, MemoryOrder.PLAIN, address, value));
    }

    /** The address of a field of one of the VM's records, by its C++ name. */
    public Address vmField(Node record, String name) {
        return Address.of(record, graph.vm().config().offset(name));
    }

    public Node arrayLength(Node array) {
        Address address = Address.of(array, graph.vm().layout().lengthOffset);
        // No array has more elements than this, so a few can be added to a length or an index without overflow.
        IntStamp lengths = IntStamp.range(Kind.INT, 0, Integer.MAX_VALUE - 2);
        return compute(new Load(lengths, Location.ARRAY_LENGTH, ScalarType.INT, MemoryOrder.PLAIN, address, null));
    }

    /** The address of an element, for an int index that is not negative. */
    public Address element(Node array, JavaKind kind, Node index) {
        ObjectLayout layout = graph.vm().layout();
        return new Address(array, index, layout.arrayScale(kind), layout.arrayBase(kind));
    }

    /** An address as a number, valid until the next safepoint. */
    public Node pointer(Address address) {
        Node base = address.base();
        Node sum = base.kind() == Kind.REF ? append(new PointerCast(IntStamp.LONG, base)) : base;
        Node index = address.index();
        if (index != null) {
            sum = add(sum, shiftLeft(index.kind() == Kind.INT ? zeroExtend(index) : index, address.scale()));
        }
        return add(sum, address.offset());
    }
}
