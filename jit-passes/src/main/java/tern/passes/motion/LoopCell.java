package tern.passes.motion;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import jdk.vm.ci.meta.DeoptimizationReason;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.Fence;
import tern.nodes.If;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.MonitorExit;
import tern.nodes.Poll;
import tern.nodes.Relation;
import tern.nodes.Store;
import tern.nodes.Trap;
import tern.nodes.WriteBack;
import tern.passes.loads.Cell;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;

/** One cell with an invariant address, and what a loop does to it. */
final class LoopCell {
    private static final int MAX_ALIAS_TESTS = 3;

    private final SimpleLoop loop;
    private final Graph graph;
    private final Load sample;
    private final Cell cell;
    private final Set<Fixed> accesses = new HashSet<>();
    private final Set<Block> storing = new HashSet<>();
    /** The bases of the other accesses that hit the cell if they are the same object. */
    private final Set<Node> writtenBases = new LinkedHashSet<>();

    private boolean readElsewhere;

    /** @param sample a load of the cell that would be safe before the loop */
    LoopCell(SimpleLoop loop, Load sample) {
        this.loop = loop;
        this.sample = sample;
        graph = loop.graph();
        cell = requireNonNull(Cell.accessedBy(sample));
    }

    boolean promote() {
        Set<Node> readBases = new LinkedHashSet<>();
        if (!findAccesses(readBases)) {
            return false;
        }
        boolean sinks =
                !storing.isEmpty() && !readElsewhere && cell.type().kind().isInteger() && nothingObservesStores();
        if (sinks) {
            writtenBases.addAll(readBases);
        }
        if (!guardAliases()) {
            return false;
        }
        rewrite(sinks);
        return true;
    }

    private boolean findAccesses(Set<Node> readBases) {
        for (Block block : loop.loop().blocks()) {
            for (Fixed node = block.next(); node != null; node = node.next()) {
                Cell other = Cell.accessedBy(node);
                Location killed = node.invalidated();
                boolean writes = killed != null && killed.overlaps(cell.location());
                if (other == null) {
                    // Calls and raw loads may read any memory.
                    readElsewhere |= node instanceof Call
                            || node instanceof Fence
                            || (node instanceof Access access
                                    && access.location().overlaps(cell.location()));
                    if (writes) {
                        return false;
                    }
                } else if (other.isSame(cell)) {
                    accesses.add(node);
                    if (writes) {
                        storing.add(block);
                    }
                } else if (other.mayOverlap(cell)) {
                    boolean testable = other.location() == cell.location()
                            && other.base() != cell.base()
                            && other.base().kind() == Kind.REF
                            && loop.isInvariant(other.base());
                    if (testable) {
                        (writes ? writtenBases : readBases).add(other.base());
                    } else if (writes) {
                        return false;
                    } else {
                        readElsewhere = true;
                    }
                }
            }
        }
        return true;
    }

    /** Whether no path from a store to the end of the iteration can deoptimize, throw or release a lock. */
    private boolean nothingObservesStores() {
        Set<Block> stale = new HashSet<>();
        for (Block block : loop.loop().blocks()) {
            boolean stored = block != loop.header() && !Collections.disjoint(stale, block.predecessors());
            for (Fixed node = block.next(); node != null; node = node.next()) {
                boolean closesLoop = node instanceof Poll && block == loop.latch();
                if (stored
                        && !closesLoop
                        && ((node.state() != null && !(node instanceof If)) || node instanceof MonitorExit)) {
                    return false;
                }
                stored |= node instanceof Store && accesses.contains(node);
            }
            if (stored) {
                stale.add(block);
            }
        }
        return true;
    }

    private boolean guardAliases() {
        Trap trap = writtenBases.size() <= MAX_ALIAS_TESTS ? loop.speculate(DeoptimizationReason.Aliasing, 0) : null;
        if (trap == null) {
            return writtenBases.isEmpty();
        }
        for (Node base : writtenBases) {
            loop.guardEntry(Compare.of(graph, Relation.EQ, cell.base(), base), false, trap);
        }
        return true;
    }

    private void rewrite(boolean sinks) {
        Load initial = graph.insertAfter(loop.preheader().end().previous(), (Load) sample.copy());
        Phi current = graph.newPhi(loop.header(), sample.stamp());
        Map<Block, Node> atEnd = new HashMap<>();
        for (Block block : loop.loop().blocks()) {
            Node value = block == loop.header() ? current : merged(block, atEnd);
            for (Fixed node = block.next(), next; node != null; node = next) {
                next = node.next();
                if (node instanceof Store store && accesses.contains(store)) {
                    value = graph.unique(
                            new Pi(Convert.narrow(graph, cell.type(), store.value()), sample.stamp(), block));
                    if (sinks) {
                        graph.remove(store);
                    }
                } else if (accesses.contains(node)) {
                    graph.replace(node, value);
                }
            }
            atEnd.put(block, value);
        }
        Node next = requireNonNull(atEnd.get(loop.latch()));
        for (Block predecessor : loop.header().predecessors()) {
            current.addValue(predecessor == loop.latch() ? next : initial);
        }
        if (sinks) {
            writeBack(initial, current, atEnd);
        }
    }

    private Node merged(Block block, Map<Block, Node> atEnd) {
        Node[] values = new Node[block.predecessorCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = requireNonNull(atEnd.get(block.predecessor(i)));
        }
        return Join.phi(graph, block, values);
    }

    /**
     * A path that did not store must not write, not even the old value, which could erase another thread's. Once the
     * loop has changed the cell, though, writing again only delays its own last store, and keeps the test predictable.
     */
    private void writeBack(Load initial, Phi current, Map<Block, Node> atEnd) {
        Builder b = new Builder(graph);
        for (Block block : loop.loop().blocks()) {
            Node value = requireNonNull(atEnd.get(block));
            for (int i = 0; value != current && i < block.end().successorCount(); i++) {
                Block successor = block.end().successor(i);
                boolean repeats = successor == loop.header();
                if (repeats || !loop.loop().contains(successor)) {
                    Node difference = repeats && loop.alwaysRunsOneOf(storing)
                            ? null
                            : b.binary(
                                    BinaryOp.OR,
                                    b.binary(BinaryOp.XOR, value, initial),
                                    b.binary(BinaryOp.XOR, current, initial));
                    Fixed last = block.end().previous();
                    Fixed before = !repeats ? successor : last instanceof Poll ? last.previous() : last;
                    graph.insertAfter(
                            before,
                            new WriteBack(cell.location(), cell.type(), initial.address(), current, value, difference));
                }
            }
        }
    }
}
