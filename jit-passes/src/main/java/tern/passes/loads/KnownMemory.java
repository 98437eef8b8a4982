package tern.passes.loads;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Join;

/** The values that cells are known to hold at one point of a path. */
final class KnownMemory {
    /** Keeps the phase linear. The oldest entry is the one least worth a register. */
    private static final int CAPACITY = 48;

    private record Entry(Cell cell, Node value) {}

    private final List<Entry> entries;

    KnownMemory() {
        this(new ArrayList<>());
    }

    private KnownMemory(List<Entry> entries) {
        this.entries = entries;
    }

    KnownMemory copy() {
        return new KnownMemory(new ArrayList<>(entries));
    }

    /** Keeps the cells that are known on every edge, with a phi where their values differ. */
    static KnownMemory merge(Graph graph, Block block, KnownMemory[] incoming) {
        KnownMemory merged = new KnownMemory();
        Node[] values = new Node[incoming.length];
        for (Entry entry : incoming[0].entries) {
            int found = 0;
            while (found < incoming.length && incoming[found].read(entry.cell) instanceof Node value) {
                values[found++] = value;
            }
            if (found == incoming.length) {
                Node value = Join.phi(graph, block, values);
                merged.entries.add(value == entry.value ? entry : new Entry(entry.cell, value));
            }
        }
        return merged;
    }

    @Nullable
    Node read(Cell cell) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).cell.isSame(cell)) {
                return entries.get(i).value;
            }
        }
        return null;
    }

    void add(Cell cell, Node value) {
        if (entries.size() == CAPACITY) {
            entries.removeFirst();
        }
        entries.add(new Entry(cell, value));
    }

    void write(Cell cell, Node value) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).cell.mayOverlap(cell)) {
                entries.remove(i);
            }
        }
        add(cell, value);
    }

    void kill(Location location) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).cell.location().overlaps(location)) {
                entries.remove(i);
            }
        }
    }
}
