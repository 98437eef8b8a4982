package tern.passes.predicate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Select;
import tern.nodes.Store;
import tern.passes.loads.Cell;
import tern.stamp.ScalarType;

/**
 * A branch whose two arms meet again at once and could both be run: they hold only loads that are safe on either side,
 * guards that both make, and last a store to the same address.
 */
public final class Diamond {

    /** The id under which {@code -Dtern.disable} turns all if-conversion off. */
    public static final String PHASE_ID = "predicate";

    private static final int MAX_LOADS = 3;

    private final If branch;
    private final Block merge;
    private final List<Fixed> hoisted = new ArrayList<>();
    /** Each guard of the arms, with its twin in the true arm. */
    private final Map<Guard, Guard> twins = new HashMap<>();

    private final List<Store> stores = new ArrayList<>(2);
    private int loads;

    private Diamond(If branch, Block merge) {
        this.branch = branch;
        this.merge = merge;
    }

    public static @Nullable Diamond endingAt(Block block) {
        if (block.end() instanceof If branch
                && branch.condition() instanceof Compare
                && branch.ifTrue().end() instanceof Goto left
                && branch.ifFalse().end() instanceof Goto right
                && left.target() == right.target()) {
            Diamond diamond = new Diamond(branch, left.target());
            return diamond.admit(branch.ifTrue(), branch.ifFalse())
                            && diamond.admit(branch.ifFalse(), branch.ifTrue())
                            && diamond.storesMatch()
                    ? diamond
                    : null;
        }
        return null;
    }

    public If branch() {
        return branch;
    }

    public Block merge() {
        return merge;
    }

    /** The loads that would run whichever side is taken. */
    public int loads() {
        return loads;
    }

    /** For each select that conversion needs, its value if true and if false. */
    public List<Node[]> choices() {
        List<Node[]> choices = new ArrayList<>();
        for (Phi phi : merge.phis()) {
            if (phi.valueFrom(branch.ifTrue()) != phi.valueFrom(branch.ifFalse())) {
                choices.add(new Node[] {phi.valueFrom(branch.ifTrue()), phi.valueFrom(branch.ifFalse())});
            }
        }
        if (!stores.isEmpty() && stores.getFirst().value() != stores.getLast().value()) {
            choices.add(new Node[] {stores.getFirst().value(), stores.getLast().value()});
        }
        return choices;
    }

    private boolean admit(Block arm, Block other) {
        for (Fixed node = requireNonNull(arm.next()); node != arm.end(); node = requireNonNull(node.next())) {
            Guard twin = node instanceof Guard guard && branch.state() != null ? twinOf(guard, other) : null;
            if (twin != null) {
                twins.put((Guard) node, arm == branch.ifTrue() ? (Guard) node : twin);
                hoisted.add(node);
            } else if (node instanceof Load load && load.isMovable() && ++loads <= MAX_LOADS) {
                hoisted.add(load);
            } else if (node instanceof Store store
                    && store.next() == arm.end()
                    && store.order() == MemoryOrder.PLAIN
                    && store.type() != ScalarType.REF) {
                stores.add(store);
            } else {
                return false;
            }
        }
        return anchorsOnlyChoices(arm);
    }

    private static @Nullable Guard twinOf(Guard guard, Block arm) {
        for (Fixed node = arm.next(); node != null; node = node.next()) {
            if (node instanceof Guard twin
                    && twin.condition() == guard.condition()
                    && twin.expected() == guard.expected()) {
                return twin;
            }
        }
        return null;
    }

    /** A pi of an arm may feed a phi, where a select can do without it. Whatever else relies on the arm must stay. */
    private static boolean anchorsOnlyChoices(Block arm) {
        for (Node user : arm.users()) {
            for (int i = 0; i < user.userCount(); i++) {
                if (!(user instanceof Pi && user.user(i) instanceof Phi)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean storesMatch() {
        if (stores.size() != 2) {
            return stores.isEmpty();
        }
        Cell first = Cell.accessedBy(stores.getFirst());
        return first != null && Cell.accessedBy(stores.getLast()) instanceof Cell second && first.isSame(second);
    }

    /** Leaves both arms empty and with the same values; canonicalization then removes the branch. */
    public void convert(Graph graph) {
        graph.setPosition(branch.position());
        Block head = branch.block();
        Map<Guard, Guard> moved = new HashMap<>();
        for (Fixed node : hoisted) {
            if (node instanceof Guard guard) {
                Guard first = requireNonNull(twins.get(guard));
                if (!moved.containsKey(first)) {
                    moved.put(
                            first,
                            graph.insertAfter(
                                    branch.previous(),
                                    new Guard(
                                            guard.condition(),
                                            guard.expected(),
                                            guard.trap(),
                                            requireNonNull(branch.state()))));
                }
                graph.replace(guard, requireNonNull(moved.get(first)));
            } else {
                node.moveToEndOf(head);
            }
        }
        if (!stores.isEmpty()) {
            stores.getFirst()
                    .setValue(select(
                            graph, stores.getFirst().value(), stores.getLast().value()));
            stores.getFirst().moveToEndOf(head);
            graph.remove(stores.getLast());
        }
        int trueEdge = merge.predecessors().indexOf(branch.ifTrue());
        int falseEdge = merge.predecessors().indexOf(branch.ifFalse());
        for (Phi phi : merge.phis()) {
            Node chosen = select(graph, phi.value(trueEdge), phi.value(falseEdge));
            phi.setValue(trueEdge, chosen);
            phi.setValue(falseEdge, chosen);
        }
        graph.touch(branch);
    }

    private Node select(Graph graph, Node ifTrue, Node ifFalse) {
        if (ifTrue == ifFalse) {
            return ifTrue;
        }
        Node select = graph.unique(
                new Select(branch.condition(), Pi.strip(ifTrue), Pi.strip(ifFalse), branch.probability(0)));
        return graph.unique(new Pi(select, ifTrue.stamp().union(ifFalse.stamp()), branch.block()));
    }
}
