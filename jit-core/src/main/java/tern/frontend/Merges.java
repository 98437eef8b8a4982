package tern.frontend;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.compiler.Bailout;
import tern.frontend.bytecode.BytecodeBlock;
import tern.frontend.bytecode.MethodBody;
import tern.graph.Block;
import tern.graph.FrameState;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.Poll;
import tern.stamp.Stamp;

/** Joins the paths that lead to each block of one method, and gives loop headers their phis. */
final class Merges {
    /** The inliner's guess at how often a loop's body runs; the real figure needs the whole loop. */
    private static final double ITERATIONS = 8;

    private final MethodParser parser;
    private final MethodBody body;
    private final Builder builder;
    private final Graph graph;
    private final @Nullable Target[] targets;
    private final BitSet pending = new BitSet();

    private static final class Target {
        final List<Edge> edges = new ArrayList<>(2);
        /** At an OSR entry, the edges by which the loops around it come in. */
        final List<Edge> reentries = new ArrayList<>(0);

        @Nullable
        Edge header;

        @Nullable
        Edge outerHeader;

        boolean parsed;
    }

    Merges(MethodParser parser, MethodBody body, Builder builder) {
        this.parser = parser;
        this.body = body;
        this.builder = builder;
        graph = builder.graph();
        targets = new Target[body.blocks().size()];
    }

    void add(BytecodeBlock block, Edge edge, boolean backward) {
        Target target = targets[block.order()];
        if (target == null) {
            target = new Target();
            targets[block.order()] = target;
            pending.set(block.order());
        }
        if (target.parsed && target.header == null) {
            throw new IllegalStateException("a second edge into a parsed block");
        }
        (target.outerHeader != null && !backward ? target.reentries : target.edges).add(edge);
    }

    /** The earliest block that has been reached and not parsed. */
    @Nullable
    BytecodeBlock next() {
        int order = pending.nextSetBit(0);
        return order < 0 ? null : body.blocks().get(order);
    }

    /** Moves the parser to the start of a block. */
    void enter(BytecodeBlock block) {
        pending.clear(block.order());
        Target target = requireNonNull(targets[block.order()]);
        target.parsed = true;
        merge(block, target.edges);
        target.edges.clear();
        if (block.isLoopHeader()) {
            if (block.order() == 0 && parser.isOsrRoot()) {
                // Without a header of their own, the loops around the entry would fuse with the one that it starts.
                target.outerHeader = beginLoop(block);
            }
            target.header = beginLoop(block);
        }
    }

    /** Gives each loop one latch, which polls. */
    void closeLoops() {
        for (int order = 0; order < targets.length; order++) {
            Target target = targets[order];
            if (target != null) {
                closeLoop(body.blocks().get(order), target.header, target.edges);
                closeLoop(body.blocks().get(order), target.outerHeader, target.reentries);
            }
        }
    }

    private void merge(BytecodeBlock block, List<Edge> edges) {
        Edge first = edges.getFirst();
        parser.placeAt(block);
        if (edges.size() == 1) {
            parser.start(first);
            return;
        }
        List<Block> sources = new ArrayList<>(edges.size());
        double frequency = 0;
        FrameState replay = first.replay();
        for (Edge edge : edges) {
            sources.add(edge.source());
            frequency += edge.frequency();
            replay = edge.replay() == replay ? replay : null;
        }
        Block merge = Join.merge(builder, sources);
        Frame frame = first.frame();
        for (int slot = 0; slot < frame.size(); slot++) {
            frame.set(
                    slot, slot < frame.localCount() && !parser.keepsLocal(slot) ? null : mergeSlot(merge, edges, slot));
        }
        parser.start(new Edge(merge, frame, frequency, replay));
    }

    private @Nullable Node mergeSlot(Block merge, List<Edge> edges, int slot) {
        Node[] values = new Node[edges.size()];
        for (int i = 0; i < values.length; i++) {
            Node value = edges.get(i).frame().get(slot);
            if (value == null || (i > 0 && value.kind() != values[0].kind())) {
                return null;
            }
            values[i] = value;
        }
        return Join.phi(graph, merge, values);
    }

    private Edge beginLoop(BytecodeBlock block) {
        Edge entry = parser.suspend();
        Frame frame = entry.frame();
        Block header = Join.merge(builder, List.of(entry.source()));
        // Seen from an OSR entry, an inner loop may hold the outer ones, which release its locks and take others.
        boolean relocks = body.isIrreducible() || parser.isOsrRoot();
        for (int slot = 0; slot < frame.size(); slot++) {
            Node value = frame.get(slot);
            boolean local = slot < frame.localCount();
            if (local && !parser.keepsLocal(slot)) {
                frame.set(slot, null);
            } else if (value != null && (local ? block.loopChanges(slot) : !frame.isLock(slot) || relocks)) {
                Phi phi = graph.newPhi(header, Stamp.of(value.kind()));
                phi.addValue(value);
                frame.set(slot, phi);
            }
        }
        double frequency = entry.frequency() * (body.isIrreducible() ? 1 : ITERATIONS);
        parser.resume(new Edge(header, new Frame(frame), frequency, null));
        header.setState(parser.replayState());
        return new Edge(header, frame, frequency, null);
    }

    private void closeLoop(BytecodeBlock block, @Nullable Edge header, List<Edge> backEdges) {
        if (header == null) {
            return;
        }
        if (backEdges.isEmpty()) {
            header.source().setState(null);
            return;
        }
        merge(block, backEdges);
        builder.append(new Poll(parser.stateBefore()));
        Edge latch = parser.suspend();
        graph.terminate(latch.source(), new Goto(header.source()));
        for (int slot = 0; slot < header.frame().size(); slot++) {
            Node atHeader = header.frame().get(slot);
            Node value = latch.frame().get(slot);
            if (atHeader instanceof Phi phi && phi.block() == header.source()) {
                // A local that is kept only for a debugger may have been reused for another kind.
                phi.addValue(value != null && value.kind() == phi.kind() ? value : graph.constant(phi.kind(), 0));
            } else if (header.frame().isLock(slot)
                    && Pi.strip(requireNonNull(value)) != Pi.strip(requireNonNull(atHeader))) {
                throw new Bailout("the method's monitors are unbalanced");
            }
        }
    }
}
