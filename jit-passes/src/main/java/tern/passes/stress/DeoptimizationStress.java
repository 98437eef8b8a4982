package tern.passes.stress;

import jdk.vm.ci.meta.DeoptimizationReason;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.Trap;
import tern.stamp.ScalarType;

/** Under {@code -Dtern.stress=deopt}, leaves for the interpreter now and then in the state of a guard that holds. */
public final class DeoptimizationStress implements Phase {
    /** About one execution of a guard in this many leaves. */
    private static final int PERIOD = 1021;

    @Override
    public void run(Compilation compilation) {
        if (!compilation.options().stressDeopt()) {
            return;
        }
        Graph graph = compilation.graph();
        Builder b = new Builder(graph);
        // The VM keeps this word of each thread for the JVMCI compiler.
        Address counter = b.vmField(b.thread(), "JavaThread::_jvmci_reserved0");
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            if (graph.node(id) instanceof Guard guard && !guard.isDead()) {
                b.moveTo(guard.block());
                Block rest = graph.splitAfter(guard.previous());
                Node next = b.add(
                        b.binary(BinaryOp.MUL, b.load(Location.VM, ScalarType.INT, counter), 1_664_525), 1_013_904_223);
                b.store(Location.VM, ScalarType.INT, counter, next);
                b.guard(
                        b.below(b.intConstant(Integer.divideUnsigned(-1, PERIOD)), next),
                        Trap.keepingCode(DeoptimizationReason.None),
                        guard.state());
                b.end(new Goto(rest));
            }
        }
    }
}
