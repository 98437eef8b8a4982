package tern.passes.loop;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.meta.DeoptimizationReason;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Floating;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Substitution;
import tern.nodes.Guard;
import tern.nodes.Trap;

/** A loop with one way in, one way back and a state at its header, so that checks can be moved in front of it. */
public final class SimpleLoop {
    /** Deeper expressions count as varying, which bounds the recursion. */
    private static final int MAX_DEPTH = 100;
    /** Keeps a loop's guesses apart from those of its first bytecode. */
    private static final int LOOP_DETAILS = 16;

    private final Compilation compilation;
    private final Graph graph;
    private final Loop loop;
    private final Block preheader;
    private final Block latch;
    private final FrameState headerState;
    private final Map<Node, Boolean> invariance = new HashMap<>();
    private @Nullable FrameState entryState;

    private SimpleLoop(Compilation compilation, Loop loop, Block preheader, Block latch, FrameState headerState) {
        this.compilation = compilation;
        this.graph = compilation.graph();
        this.loop = loop;
        this.preheader = preheader;
        this.latch = latch;
        this.headerState = headerState;
    }

    public static @Nullable SimpleLoop of(Compilation compilation, Loop loop) {
        Block preheader = loop.preheader();
        Block latch = loop.latch();
        FrameState state = loop.header().state();
        return preheader == null || latch == null || state == null
                ? null
                : new SimpleLoop(compilation, loop, preheader, latch, state);
    }

    public Graph graph() {
        return graph;
    }

    public Loop loop() {
        return loop;
    }

    public Block header() {
        return loop.header();
    }

    public Block preheader() {
        return preheader;
    }

    public Block latch() {
        return latch;
    }

    public @Nullable BytecodePosition position() {
        return headerState.position();
    }

    /** Whether a block runs in every iteration that is completed. */
    public boolean alwaysRuns(Block block) {
        return block.dominates(latch);
    }

    /** Whether every completed iteration runs one of these blocks. */
    public boolean alwaysRunsOneOf(Set<Block> blocks) {
        return !reaches(header(), latch, blocks);
    }

    /** Whether one iteration of an acyclic body can get from one block to another without those in a set. */
    public boolean reaches(Block from, Block to, Set<Block> avoided) {
        Set<Block> reached = new HashSet<>();
        for (Block block : loop.blocks()) {
            if (!avoided.contains(block) && (block == from || !Collections.disjoint(reached, block.predecessors()))) {
                reached.add(block);
            }
        }
        return reached.contains(to);
    }

    /** Whether a block's work would be done less often in front of the loop. */
    public boolean isWorthLeaving(Block block) {
        return block.frequency() >= preheader.frequency() || alwaysRuns(block);
    }

    public boolean hasInvariantInputs(Fixed node) {
        for (int i = 0; i < node.inputCount(); i++) {
            Node input = node.optionalInput(i);
            if (input != null && !isInvariant(input)) {
                return false;
            }
        }
        return true;
    }

    public boolean isInvariant(Node node) {
        return isInvariant(node, 0);
    }

    private boolean isInvariant(Node node, int depth) {
        if (node instanceof Fixed fixed) {
            return !loop.contains(fixed.block());
        }
        Boolean known = invariance.get(node);
        if (known == null) {
            boolean invariant = depth < MAX_DEPTH;
            // A phi's first input, its block, decides.
            for (int i = 0; invariant && i < (node instanceof Phi ? 1 : node.inputCount()); i++) {
                Node input = node.optionalInput(i);
                invariant = input == null || isInvariant(input, depth + 1);
            }
            known = invariant;
            invariance.put(node, known);
        }
        return known;
    }

    /** A guess about this loop as a whole, or null if it has failed before. */
    public @Nullable Trap speculate(DeoptimizationReason reason, int detail) {
        return compilation.speculate(headerState.method(), headerState.bci(), reason, LOOP_DETAILS + detail);
    }

    /** The state at the start of the iteration in which the header's phis have these values. */
    public FrameState stateWith(Node[] values) {
        Set<Node> dependents = new HashSet<>();
        collectVarying(headerState, dependents);
        Substitution substitution = new Substitution(graph, dependents);
        for (int i = 0; i < values.length; i++) {
            substitution.put(header().phis().get(i), values[i]);
        }
        substitution.put(header(), preheader);
        return (FrameState) substitution.apply(headerState);
    }

    /** The values with which the header's phis start. */
    public Node[] entryValues() {
        Node[] values = new Node[header().phis().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = header().phis().get(i).valueFrom(preheader);
        }
        return values;
    }

    /** Whether the back edge closes the only cycle; an irreducible one inside is not a loop of its own. */
    public boolean hasAcyclicBody() {
        for (Block block : loop.blocks()) {
            for (Block predecessor : block.predecessors()) {
                if (block != header() && predecessor.index() >= block.index()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds the floating nodes, up to the phis, that a node needs and that change with the iteration. */
    public void collectVarying(@Nullable Node node, Set<Node> into) {
        if (node instanceof Floating && !(node instanceof Phi) && !isInvariant(node) && into.add(node)) {
            for (int i = 0; i < node.inputCount(); i++) {
                collectVarying(node.optionalInput(i), into);
            }
        }
    }

    /** Adds a guard before the loop. If it fails, the interpreter runs the loop from its start. */
    public Guard guardEntry(Node condition, boolean expected, Trap trap) {
        if (entryState == null) {
            entryState = stateWith(entryValues());
        }
        Guard guard = graph.insertAfter(preheader.end().previous(), new Guard(condition, expected, trap, entryState));
        graph.touch(guard);
        return guard;
    }
}
