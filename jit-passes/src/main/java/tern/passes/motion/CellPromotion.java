package tern.passes.motion;

import java.util.ArrayList;
import java.util.List;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Loop;
import tern.nodes.Load;
import tern.passes.loop.LoopMemory;
import tern.passes.loop.SimpleLoop;

/**
 * Keeps a field or an array element whose address is invariant in a register while an innermost loop runs. Its loads
 * become a phi. If nothing can deoptimize after them, its stores become one write-back at the end of the iteration.
 * Where another access in the loop may hit the same cell, a guard before the loop checks that the objects differ.
 */
public final class CellPromotion implements Phase {
    private static final int MAX_CELLS = 6;

    @Override
    public void run(Compilation compilation) {
        for (Loop loop : compilation.graph().controlFlow().loops()) {
            SimpleLoop simple = loop.iterations() >= 2 ? SimpleLoop.of(compilation, loop) : null;
            if (simple == null
                    || !simple.hasAcyclicBody()
                    || LoopMemory.killedIn(loop).contains(Location.ANY)) {
                continue;
            }
            compilation.graph().setPosition(simple.position());
            int promoted = 0;
            for (Load load : invariantLoads(simple)) {
                if (!load.isDead() && promoted < MAX_CELLS && new LoopCell(simple, load).promote()) {
                    compilation.remark(load.position(), "the value stays in a register during the loop");
                    promoted++;
                }
            }
        }
    }

    private static List<Load> invariantLoads(SimpleLoop loop) {
        List<Load> loads = new ArrayList<>();
        for (Block block : loop.loop().blocks()) {
            for (Fixed node = block.next(); node != null && loop.isWorthLeaving(block); node = node.next()) {
                if (node instanceof Load load && load.isMovable() && loop.hasInvariantInputs(load)) {
                    loads.add(load);
                }
            }
        }
        return loads;
    }
}
