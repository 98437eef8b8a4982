package tern.passes.escape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.graph.VirtualObject;
import tern.nodes.Access;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.Load;
import tern.stamp.Kind;

/** Replaces one local object by its values. */
final class Dissolution {
    private final Graph graph;
    private final LocalObject object;
    private final SlotValues values;
    private final VirtualObject virtual;

    Dissolution(Graph graph, LocalObject object) {
        this.graph = graph;
        this.object = object;
        values = new SlotValues(graph, object);
        virtual = graph.register(new VirtualObject(object.type));
    }

    void run() {
        describeInStates();
        for (Map.Entry<Access, Integer> entry : object.accesses.entrySet()) {
            if (entry.getKey() instanceof Load load) {
                graph.setPosition(load.position());
                Node value = Convert.narrow(graph, load.type(), values.before(load, entry.getValue()));
                load.replaceUses(
                        load.kind() == Kind.REF ? graph.unique(new Pi(value, load.stamp(), load.block())) : value);
            }
        }
        for (Access access : object.accesses.keySet()) {
            graph.remove(access);
        }
        for (Node user : object.locksAndComparisons) {
            if (user instanceof Compare compare) {
                compare.replaceUses(graph.constant(Kind.INT, Pi.strip(compare.x()) == Pi.strip(compare.y()) ? 1 : 0));
            }
            graph.remove(user);
        }
        for (Node alias : object.aliases.reversed()) {
            graph.replace(alias, virtual);
        }
    }

    /** Every node whose chain of states can reach the object gets a state of its own, with the contents at that node. */
    private void describeInStates() {
        List<Node> parts = new ArrayList<>(object.stateParts);
        Set<Node> seen = new HashSet<>(parts);
        Set<Fixed> holders = new LinkedHashSet<>();
        for (int next = 0; next < parts.size(); next++) {
            for (Node user : parts.get(next).users()) {
                if (user instanceof Fixed holder) {
                    holders.add(holder);
                } else if (seen.add(user)) {
                    parts.add(user);
                }
            }
        }
        Map<Fixed, Node[]> slots = values.before(holders);
        for (Fixed holder : holders) {
            Node[] contents = new Node[1 + object.slotCount()];
            contents[0] = virtual;
            for (int slot = 0; slot < object.slotCount(); slot++) {
                contents[1 + slot] = Pi.strip(requireNonNull(slots.get(holder))[slot]);
            }
            FrameState old = requireNonNull(holder.state());
            FrameState state = old.userCount() == 1 ? old : graph.register((FrameState) old.copy());
            state.addSnapshot((VirtualObject.Snapshot) graph.unique(new VirtualObject.Snapshot(contents)));
            holder.replaceInput(old, state);
        }
    }
}
