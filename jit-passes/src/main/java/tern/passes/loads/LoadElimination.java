package tern.passes.loads;

import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Convert;
import tern.nodes.Store;
import tern.passes.loop.LoopMemory;
import tern.stamp.Kind;

/** Walks the blocks in order with the memory contents known on each path, and replaces the loads that they answer. */
public final class LoadElimination implements Phase {
    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        List<Block> blocks = graph.controlFlow().blocks();
        KnownMemory[] atEnd = new KnownMemory[blocks.size()];
        for (Block block : blocks) {
            KnownMemory known = atStart(graph, block, atEnd);
            for (Fixed node = block.next(), next; node != null; node = next) {
                next = node.next();
                visit(graph, node, known);
            }
            atEnd[block.index()] = known;
        }
    }

    private static KnownMemory atStart(Graph graph, Block block, KnownMemory[] atEnd) {
        if (block.predecessorCount() == 0) {
            return new KnownMemory();
        }
        KnownMemory[] incoming = new KnownMemory[block.predecessorCount()];
        boolean complete = true;
        for (int i = 0; i < incoming.length; i++) {
            incoming[i] = atEnd[block.predecessor(i).index()];
            complete &= block.predecessor(i).index() < block.index();
        }
        if (complete) {
            return incoming.length == 1 ? incoming[0].copy() : KnownMemory.merge(graph, block, incoming);
        }
        Loop loop = block.loop();
        Block preheader = loop != null && block.isLoopHeader() ? loop.preheader() : null;
        if (loop == null || preheader == null) {
            return new KnownMemory();
        }
        KnownMemory known = atEnd[preheader.index()].copy();
        for (Location location : LoopMemory.killedIn(loop)) {
            known.kill(location);
        }
        return known;
    }

    private static void visit(Graph graph, Fixed node, KnownMemory known) {
        Cell cell = Cell.accessedBy(node);
        if (cell == null) {
            Location killed = node.invalidated();
            if (killed != null) {
                known.kill(killed);
            }
        } else if (node instanceof Store store) {
            known.write(cell, store.value());
        } else {
            Node value = known.read(cell);
            if (value == null) {
                known.add(cell, node);
                return;
            }
            graph.setPosition(node.position());
            value = Convert.narrow(graph, cell.type(), value);
            graph.replace(
                    node, node.kind() == Kind.REF ? graph.unique(new Pi(value, node.stamp(), node.block())) : value);
        }
    }
}
