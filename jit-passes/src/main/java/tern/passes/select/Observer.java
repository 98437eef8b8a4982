package tern.passes.select;

import java.util.HashSet;
import java.util.Set;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.hotspot.HotSpotConstantReflectionProvider;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import tern.compiler.Compilation;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Loop;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Store;
import tern.nodes.Trap;
import tern.stamp.IntStamp;
import tern.stamp.ScalarType;

/**
 * Measures how well a branch can be predicted, by running a small predictor beside it: a table, indexed by the latest
 * outcomes, of what came next the last time. Once a loop has used up its budget, the code deoptimizes; the failed
 * speculation then tells the next compilation of the method to read the tallies instead of observing.
 */
final class Observer {
    private static final int HISTORY_BITS = 10;
    /** A tally is the table, then these cells. */
    private static final int HISTORY = 1 << HISTORY_BITS;

    private static final int SAMPLES = HISTORY + 1;
    private static final int MISSES = HISTORY + 2;
    /** Iterations, of all the method's observed loops together. */
    private static final int BUDGET = 1 << 18;

    private static final int MIN_SAMPLES = 1 << 12;
    /** Executions per call of the method from which a second compilation is worth it. */
    private static final double HOT = 24;
    /** Tells this guess from those of the method's first bytecode. */
    private static final int DETAIL = -1;

    private final Compilation compilation;
    private final Observations observations;
    private final Graph graph;
    private final Builder b;
    private final int[] iterations = new int[1];
    private final Set<Block> budgetedLoops = new HashSet<>();

    Observer(Compilation compilation, Observations observations) {
        this.compilation = compilation;
        this.observations = observations;
        graph = compilation.graph();
        b = new Builder(graph);
    }

    /** The measured share of mispredictions; or one if it is not known, in which case this code may observe it. */
    double missRate(If branch) {
        Loop loop = branch.block().loop();
        BytecodePosition position = branch.position();
        FrameState state = loop == null ? null : loop.header().state();
        if (loop == null || state == null || position == null || branch.block().frequency() < HOT) {
            return 1;
        }
        int[] tally = observations.tally(compilation.method(), position, MISSES + 1);
        Trap trap = compilation.speculate(compilation.method(), 0, DeoptimizationReason.RuntimeConstraint, DETAIL);
        if (trap == null) {
            return tally[SAMPLES] < MIN_SAMPLES ? 1 : (double) tally[MISSES] / tally[SAMPLES];
        }
        graph.setPosition(position);
        observe(branch, constant(tally));
        if (budgetedLoops.add(loop.header())) {
            limit(
                    loop.header(),
                    state,
                    new Trap(trap.reason(), DeoptimizationAction.InvalidateRecompile, trap.speculation()));
        }
        return 1;
    }

    private void observe(If branch, Node tally) {
        Node outcome = b.select(branch.condition(), b.intConstant(1), b.intConstant(0));
        Load history = read(branch.previous(), tally, b.intConstant(HISTORY));
        Node slot = b.and(history, HISTORY - 1);
        Load guess = read(history, tally, slot);
        write(guess, tally, slot, outcome);
        write(guess, tally, b.intConstant(HISTORY), b.add(b.shiftLeft(history, 1), outcome));
        add(guess, tally, SAMPLES, b.intConstant(1));
        add(guess, tally, MISSES, b.binary(BinaryOp.XOR, guess, outcome));
    }

    private void limit(Block header, FrameState state, Trap recompile) {
        Load count = add(header, constant(iterations), 0, b.intConstant(1));
        graph.insertAfter(count, new Guard(b.below(count, b.intConstant(BUDGET)), true, recompile, state));
    }

    /** Returns the old value. Threads may race, which only blurs the figures. */
    private Load add(Fixed after, Node array, int index, Node amount) {
        Load old = read(after, array, b.intConstant(index));
        write(old, array, b.intConstant(index), b.add(old, amount));
        return old;
    }

    private Load read(Fixed after, Node array, Node index) {
        return graph.insertAfter(
                after,
                new Load(
                        IntStamp.INT,
                        Location.VM,
                        ScalarType.INT,
                        MemoryOrder.PLAIN,
                        b.element(array, JavaKind.Int, index),
                        null));
    }

    private void write(Fixed after, Node array, Node index, Node value) {
        graph.insertAfter(
                after,
                new Store(
                        Location.VM, ScalarType.INT, MemoryOrder.PLAIN, b.element(array, JavaKind.Int, index), value));
    }

    private Node constant(int[] array) {
        return graph.constants()
                .of(((HotSpotConstantReflectionProvider) graph.vm().constantReflection()).forObject(array));
    }
}
