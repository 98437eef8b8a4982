package tern.passes.motion;

import java.util.Set;
import jdk.vm.ci.meta.DeoptimizationReason;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Loop;
import tern.nodes.Guard;
import tern.nodes.Load;
import tern.nodes.LoadClass;
import tern.nodes.LoadMirror;
import tern.nodes.RuntimeCall;
import tern.nodes.Trap;
import tern.passes.loop.LoopMemory;
import tern.passes.loop.SimpleLoop;

/**
 * Hoists invariant loads and guards, inner loops first. Pure nodes follow by themselves when the graph is scheduled.
 *
 * <p>A hoisted guard may fail although the loop would never have reached it. That is a speculation on the loop: after
 * it has failed once, such guards stay where they are.
 */
public final class LoopMotion implements Phase {
    @Override
    public void run(Compilation compilation) {
        for (Loop loop : compilation.graph().controlFlow().loops()) {
            SimpleLoop simple = SimpleLoop.of(compilation, loop);
            int hoisted = simple == null ? 0 : hoist(simple);
            if (simple != null && hoisted > 0 && compilation.wantsRemarks()) {
                compilation.remark(simple.position(), "hoisted " + hoisted + " loads and checks out of the loop");
            }
        }
    }

    private static int hoist(SimpleLoop loop) {
        Set<Location> killed = LoopMemory.killedIn(loop.loop());

        int hoisted = 0;
        for (Block block : loop.loop().blocks()) {
            if (!loop.isWorthLeaving(block)) {
                continue;
            }
            for (Fixed node = block.next(), next; node != null; node = next) {
                next = node.next();
                if (node instanceof Guard guard) {
                    hoisted += hoistGuard(loop, guard) ? 1 : 0;
                } else if (readsUnchangedMemory(node, killed) && loop.hasInvariantInputs(node)) {
                    node.moveToEndOf(loop.preheader());
                    hoisted++;
                }
            }
        }
        return hoisted;
    }

    private static boolean hoistGuard(SimpleLoop loop, Guard guard) {
        Trap trap = loop.isInvariant(guard.condition())
                ? loop.speculate(DeoptimizationReason.RuntimeConstraint, loop.alwaysRuns(guard.block()) ? 0 : 1)
                : null;
        if (trap != null) {
            loop.graph().setPosition(guard.position());
            loop.graph().replace(guard, loop.guardEntry(guard.condition(), guard.expected(), trap));
        }
        return trap != null;
    }

    private static boolean readsUnchangedMemory(Fixed node, Set<Location> killed) {
        if (node instanceof Load load && load.isMovable()) {
            for (Location location : killed) {
                if (location.overlaps(load.location())) {
                    return false;
                }
            }
            return true;
        }
        return node instanceof LoadClass
                || node instanceof LoadMirror
                || (node instanceof RuntimeCall call && call.isRemovable());
    }
}
