package tern.passes.thread;

import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.passes.canonical.Canonicalizer;

/**
 * Threads edges through a merge that starts with a test of its phis, as an inlined method that returns a flag, a null
 * or a sign leaves behind. A guard moves up into the edges; a branch is bypassed by the edges that decide it.
 */
public final class BranchThreading implements Phase {
    private static final int MAX_ROUNDS = 3;

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            changed = false;
            // Threading one merge leaves the dominance among the blocks after it as it was.
            for (Block block : graph.controlFlow().blocks()) {
                Fixed test = block.next();
                if ((test instanceof If || test instanceof Guard)
                        && isForwardMerge(block)
                        && Merge.someEdgeDecides(block, test.input(0))) {
                    boolean threaded = new Merge(graph, block).thread();
                    compilation.remark(
                            test.position(),
                            threaded
                                    ? "edges that decide this test bypass it"
                                    : "too much depends on the merge before this test");
                    changed |= threaded;
                }
            }
            Canonicalizer.canonicalize(graph);
        }
    }

    private static boolean isForwardMerge(Block block) {
        for (Block predecessor : block.predecessors()) {
            if (predecessor.index() >= block.index()) {
                return false;
            }
        }
        return !block.phis().isEmpty();
    }
}
