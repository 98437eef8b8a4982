package tern.passes.escape;

import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Graph;
import tern.hotspot.Debugging;
import tern.nodes.Allocation;
import tern.passes.canonical.Canonicalizer;

/**
 * Removes the allocations whose every use is an access at a known offset, a lock, a comparison or a frame state. An
 * object that is stored only in such an object follows in the next round. Paths that were pruned do not count, so an
 * object that escapes only there is created by the deoptimization.
 */
public final class ScalarReplacement implements Phase {
    private static final int MAX_ROUNDS = 5;

    @Override
    public void run(Compilation compilation) {
        // JVMCI gives the VM no way to show a debugger an object that does not exist.
        if (Debugging.of(compilation.vm(), compilation.request().compileState()).readsLocals()) {
            return;
        }
        Graph graph = compilation.graph();
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            changed = false;
            for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
                if (graph.node(id) instanceof Allocation allocation && !allocation.isDead()) {
                    LocalObject object = LocalObject.of(graph.vm().layout(), allocation);
                    if (object != null) {
                        compilation.remark(allocation.position(), "the object is never allocated");
                        new Dissolution(graph, object).run();
                        changed = true;
                    }
                }
            }
            Canonicalizer.canonicalize(graph);
        }
    }
}
