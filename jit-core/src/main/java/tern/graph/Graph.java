package tern.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.meta.ResolvedJavaField;
import org.jspecify.annotations.Nullable;
import tern.hotspot.Vm;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** The nodes of one compilation. Pure nodes are folded, simplified and value-numbered as they are added. */
public final class Graph {
    private final Vm vm;
    private final Meter meter;
    private final ArrayList<Node> nodes = new ArrayList<>(256);
    private final ArrayDeque<Node> touched = new ArrayDeque<>();
    private final Constants constants = new Constants(this);
    private final Map<ResolvedJavaField, Location> fields = new HashMap<>();
    private final List<FrameArea> lockAreas = new ArrayList<>();
    private final Block entry;
    private @Nullable BytecodePosition position;
    private @Nullable ControlFlow controlFlow;

    public Graph(Vm vm, Meter meter) {
        this.vm = vm;
        this.meter = meter;
        entry = register(new Block());
    }

    public Vm vm() {
        return vm;
    }

    public Meter meter() {
        return meter;
    }

    /** No edge leads here. */
    public Block entry() {
        return entry;
    }

    /** One more than the largest id so far. */
    public int nodeLimit() {
        return nodes.size();
    }

    /** The node with an id; it may be dead. */
    public Node node(int id) {
        return nodes.get(id);
    }

    /** Sets the bytecode that new nodes are said to come from. */
    public void setPosition(@Nullable BytecodePosition newPosition) {
        position = newPosition;
    }

    public Constants constants() {
        return constants;
    }

    /** An integer, a float by its raw bits, or with zero bits a null reference. */
    public Constant constant(Kind kind, long bits) {
        return constants.literal(kind, bits);
    }

    public Location location(ResolvedJavaField field) {
        Location location = fields.get(field);
        if (location == null) {
            boolean arenaState = field.getDeclaringClass().getName().equals("Ljdk/internal/foreign/MemorySessionImpl;")
                    && field.getName().equals("state");
            location = arenaState ? Location.ARENA_STATE : new Location("field", field);
            fields.put(field, location);
        }
        return location;
    }

    /** The frame word of the lock at a nesting depth. Frame states need it even where no node uses it. */
    public FrameArea lockArea(int depth) {
        while (lockAreas.size() <= depth) {
            lockAreas.add(register(new FrameArea(Long.BYTES)));
        }
        return lockAreas.get(depth);
    }

    /** The blocks, dominators, loops and frequencies, computed anew if an edge has changed. */
    public ControlFlow controlFlow() {
        if (controlFlow == null) {
            controlFlow = new ControlFlow(this);
        }
        return controlFlow;
    }

    /** Adds a pure node, unless it simplifies or an equal one exists. Returns the node to use. */
    public Node unique(Floating node) {
        Node better = improve(node);
        return better != node ? better : register(node);
    }

    /** A constant, a simpler node or an existing twin that can stand for {@code node}; or the node itself. */
    public Node improve(Node node) {
        node.refreshStamp();
        if (node instanceof Constant) {
            return node;
        }
        if (node.isRemovable()) {
            if (node.stamp() instanceof IntStamp range && range.isConstant()) {
                return constant(range.kind(), range.low());
            }
            if (node.stamp() instanceof RefStamp reference && reference.alwaysNull()) {
                return constant(reference.kind(), 0);
            }
        }
        Node simpler = node.simplify(this);
        return simpler == node && node instanceof Floating floating && !(node instanceof FrameState)
                ? twinOf(floating)
                : simpler;
    }

    /** A twin uses every input, so the shortest list of users is the only place to look. */
    private static Node twinOf(Floating node) {
        Node rarest = null;
        for (int i = 0; i < node.inputCount(); i++) {
            Node input = node.optionalInput(i);
            if (input != null && (rarest == null || input.userCount() < rarest.userCount())) {
                rarest = input;
            }
        }
        for (int i = 0; rarest != null && i < rarest.userCount(); i++) {
            Node other = rarest.user(i);
            if (other != node
                    && other.getClass() == node.getClass()
                    && sameInputs(node, other)
                    && node.sameOperation((Floating) other)) {
                return other;
            }
        }
        return node;
    }

    private static boolean sameInputs(Node a, Node b) {
        if (a.inputCount() != b.inputCount()) {
            return false;
        }
        for (int i = 0; i < a.inputCount(); i++) {
            if (a.optionalInput(i) != b.optionalInput(i)) {
                return false;
            }
        }
        return true;
    }

    /** Adds a node as it is. */
    public <T extends Node> T register(T node) {
        meter.spend(1, node.inputCount());
        node.register(this, nodes.size(), position);
        nodes.add(node);
        return node;
    }

    public Block newBlock() {
        return register(new Block());
    }

    /** A phi without values; the caller adds one for each predecessor. */
    public Phi newPhi(Block block, Stamp stamp) {
        Phi phi = register(new Phi(block, stamp));
        block.phis.add(phi);
        return phi;
    }

    public <T extends Fixed> T insertAfter(Fixed before, T node) {
        register(node).linkAfter(before);
        return node;
    }

    /** Ends an open block, which becomes the last predecessor of each successor. */
    public <T extends Terminator> T terminate(Block block, T end) {
        insertAfter(block.last, end);
        for (int i = 0; i < end.successorCount(); i++) {
            end.successor(i).predecessors.add(block);
        }
        touch(end);
        controlFlow = null;
        return end;
    }

    /** Removes a block's terminator, with its edges and their phi values. */
    public void reopen(Block block) {
        Terminator end = block.end();
        for (int i = 0; i < end.successorCount(); i++) {
            Block successor = end.successor(i);
            successor.removePredecessor(successor.predecessors.indexOf(block));
        }
        remove(end);
        controlFlow = null;
    }

    /** Sends the only edge into {@code successor} through a new, empty block, so that others can join it. */
    public void splitEdge(Block successor) {
        Block source = successor.predecessors.removeFirst();
        Block between = newBlock();
        Terminator end = source.end();
        for (int i = 0; i < end.successorCount(); i++) {
            if (end.successor(i) == successor) {
                end.setSuccessor(i, between);
            }
        }
        between.predecessors.add(source);
        terminate(between, new Goto(successor));
    }

    /** Moves everything after {@code last} into a new block without predecessors, and leaves the old one open. */
    public Block splitAfter(Fixed last) {
        Block tail = newBlock();
        moveChain(last, tail);
        return tail;
    }

    /** Appends a block's only successor to it. They must be joined by the only edge into that successor. */
    public void absorbSuccessor(Block block) {
        Block successor = block.end().successor(0);
        remove(block.end());
        moveChain(successor, block);
        successor.replaceUses(block);
        successor.clearInputs();
        successor.markDead();
    }

    private void moveChain(Fixed after, Block target) {
        Block source = after.block();
        for (Fixed node = after.next; node != null; node = after.next) {
            node.unlink();
            node.linkAfter(target.last);
        }
        if (target.last instanceof Terminator end) {
            for (int i = 0; i < end.successorCount(); i++) {
                List<Block> predecessors = end.successor(i).predecessors;
                predecessors.set(predecessors.indexOf(source), target);
            }
        }
        controlFlow = null;
    }

    public void replace(Node old, Node replacement) {
        old.replaceUses(replacement);
        remove(old);
    }

    /** Removes a node that has no users. */
    public void remove(Node node) {
        if (node instanceof Fixed fixed) {
            fixed.unlink();
        } else if (node instanceof Phi phi) {
            phi.block().phis.remove(phi);
        }
        node.markDead();
        node.clearInputs();
    }

    /** Asks the next canonicalization to look at a node. Changing an edge or a stamp does so by itself. */
    public void touch(Node node) {
        if (!node.queued && !node.isDead()) {
            meter.spend(0, 0);
            node.queued = true;
            touched.add(node);
        }
    }

    void touchUsers(Node node) {
        for (int i = 0; i < node.userCount(); i++) {
            touch(node.user(i));
        }
    }

    public boolean hasTouched() {
        return !touched.isEmpty();
    }

    /** Takes the live node that has waited longest since it was touched. */
    public @Nullable Node nextTouched() {
        for (Node node = touched.poll(); node != null; node = touched.poll()) {
            node.queued = false;
            if (!node.isDead()) {
                return node;
            }
        }
        return null;
    }
}
