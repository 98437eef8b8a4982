package tern.passes.escape;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.Access;
import tern.nodes.Convert;
import tern.nodes.Store;

/**
 * The value of each slot of a local object at any point that its allocation dominates, with phis made on demand.
 * Redundant phis are left to canonicalization.
 */
final class SlotValues {
    private record OpenPhi(Phi phi, int slot) {}

    private final Graph graph;
    private final LocalObject object;
    private final Set<Block> writers = new HashSet<>();
    private final Map<Block, @Nullable Node[]> atStart = new HashMap<>();
    private final Map<Fixed, Node[]> described = new HashMap<>();
    private final ArrayDeque<OpenPhi> open = new ArrayDeque<>();
    /** The only store to each slot, where there is just one. */
    private final @Nullable Store[] onlyStore;

    private final int[] storeCount;

    SlotValues(Graph graph, LocalObject object) {
        this.graph = graph;
        this.object = object;
        onlyStore = new Store[object.slotCount()];
        storeCount = new int[object.slotCount()];
        writers.add(object.allocation.block());
        for (Map.Entry<Access, Integer> entry : object.accesses.entrySet()) {
            if (entry.getKey() instanceof Store store) {
                writers.add(store.block());
                onlyStore[entry.getValue()] = storeCount[entry.getValue()]++ == 0 ? store : null;
            }
        }
    }

    /** The value just before a node runs; for a block, at its start. */
    Node before(Fixed node, int slot) {
        Node value = find(node, slot);
        for (OpenPhi pending = open.poll(); pending != null; pending = open.poll()) {
            for (Block predecessor : pending.phi.block().predecessors()) {
                pending.phi.addValue(find(predecessor.end(), pending.slot));
            }
        }
        return value;
    }

    /** All slots before each of the nodes. In the order of the code, each search ends at the node before. */
    Map<Fixed, Node[]> before(Collection<Fixed> nodes) {
        for (Fixed node : nodes) {
            Node[] contents = new Node[object.slotCount()];
            for (int slot = 0; slot < contents.length; slot++) {
                contents[slot] = before(node, slot);
            }
            described.put(node, contents);
        }
        Map<Fixed, Node[]> result = new HashMap<>(described);
        // The values may be loads, which are about to be replaced.
        described.clear();
        return result;
    }

    private Node find(Fixed start, int slot) {
        if (storeCount[slot] == 0) {
            return zero(slot);
        }
        Store only = onlyStore[slot];
        if (only != null && only.block() == object.allocation.block() && start.block() != only.block()) {
            return stored(only, slot);
        }
        for (Fixed node = start; ; node = node.block().predecessor(0).end()) {
            Block block = node.block();
            while (node != block && writers.contains(block)) {
                node = node.previous();
                if (node == object.allocation) {
                    return zero(slot);
                }
                Node[] contents = described.get(node);
                if (contents != null) {
                    return contents[slot];
                }
                if (node instanceof Store store && object.accesses.getOrDefault(store, -1) == slot) {
                    return stored(store, slot);
                }
            }
            if (block.predecessorCount() > 1) {
                return phiAt(block, slot);
            }
        }
    }

    private Node zero(int slot) {
        return graph.constant(object.slotType(slot).kind(), 0);
    }

    private Node stored(Store store, int slot) {
        return Convert.narrow(graph, object.slotType(slot), store.value());
    }

    private Node phiAt(Block merge, int slot) {
        @Nullable Node[] phis = atStart.get(merge);
        if (phis == null) {
            phis = new Node[object.slotCount()];
            atStart.put(merge, phis);
        }
        Node known = phis[slot];
        if (known != null) {
            return known;
        }
        Phi phi = graph.newPhi(merge, object.slotType(slot).stamp());
        phis[slot] = phi;
        open.add(new OpenPhi(phi, slot));
        return phi;
    }
}
