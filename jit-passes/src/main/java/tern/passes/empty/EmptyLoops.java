package tern.passes.empty;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Terminator;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Poll;
import tern.passes.canonical.Canonicalizer;
import tern.passes.loop.CountedLoop;
import tern.passes.loop.Induction;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;

/** Replaces a counted loop that has no effect, and carries only inductions, by the values that it ends with. */
public final class EmptyLoops implements Phase {
    /** Each round may leave the next loop of a nest empty. */
    private static final int MAX_ROUNDS = 4;

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            changed = false;
            for (Loop loop : graph.controlFlow().loops()) {
                SimpleLoop simple = loop.isInnermost() && isIdle(loop) ? SimpleLoop.of(compilation, loop) : null;
                if (simple != null && simple.hasAcyclicBody() && skipToLastIteration(simple)) {
                    compilation.remark(simple.position(), "the loop only counts, and is removed");
                    changed = true;
                }
            }
            Canonicalizer.canonicalize(graph);
        }
    }

    /** Whether the loop does nothing but poll and branch, and has a single exit. */
    private static boolean isIdle(Loop loop) {
        int exits = 0;
        for (Block block : loop.blocks()) {
            Terminator end = block.end();
            for (Fixed node = block.next(); node != end; node = node.next()) {
                if (!(node instanceof Poll)) {
                    return false;
                }
            }
            for (int i = 0; i < end.successorCount(); i++) {
                exits += loop.contains(end.successor(i)) ? 0 : 1;
            }
        }
        return exits == 1;
    }

    /** Enters the loop with the values for which its test fails. Canonicalization then finds no way back. */
    private static boolean skipToLastIteration(SimpleLoop loop) {
        Graph graph = loop.graph();
        graph.setPosition(loop.position());
        List<Phi> phis = loop.header().phis();
        Induction[] inductions = inductions(loop, phis);
        CountedLoop counted = inductions == null ? null : CountedLoop.of(loop);
        if (inductions == null || counted == null) {
            return false;
        }
        Builder b = new Builder(graph);
        Node trips = counted.trips(b);
        int entry = loop.header().predecessors().indexOf(loop.preheader());
        for (int i = 0; i < inductions.length; i++) {
            Node advance = b.binary(BinaryOp.MUL, trips, inductions[i].step());
            phis.get(i)
                    .setValue(
                            entry,
                            b.add(inductions[i].first(), b.cast(phis.get(i).kind(), advance)));
        }
        boolean leavesIfTrue = counted.test().ifTrue() != counted.body();
        counted.test().replaceInput(counted.test().condition(), graph.constant(Kind.INT, leavesIfTrue ? 1 : 0));
        return true;
    }

    /** Null if one of the phis changes in another way. */
    private static Induction @Nullable [] inductions(SimpleLoop loop, List<Phi> phis) {
        Induction[] inductions = new Induction[phis.size()];
        for (int i = 0; i < inductions.length; i++) {
            Induction induction = Induction.of(loop, phis.get(i));
            if (induction == null) {
                return null;
            }
            inductions[i] = induction;
        }
        return inductions;
    }
}
