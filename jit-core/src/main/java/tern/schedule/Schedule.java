package tern.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.ControlFlow;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.Call;
import tern.nodes.Catch;
import tern.nodes.Condition;
import tern.nodes.Parameter;
import tern.nodes.Uncompress;

/**
 * A place for every node, found by Click's global code motion. A floating node goes to the least frequent block between
 * its inputs and its uses, and there just before the first node that needs it.
 *
 * <p>Constants and the parts of frame states have no place: whoever uses them builds them. Phis belong to their block
 * but are not in its list. Parameters come first in the entry block. The graph must hold no dead code.
 */
public final class Schedule {
    /** Computing a value earlier lengthens its live range, so it must save a good share of executions. */
    private static final double HOIST_GAIN = 0.75;

    private final Graph graph;
    private final ControlFlow controlFlow;
    private final @Nullable Block[] places;
    private final List<List<Node>> lists = new ArrayList<>();
    /** The floating nodes, each after its inputs. */
    private final List<Node> floating = new ArrayList<>();

    private final InputWalk walk;

    public Schedule(Graph graph) {
        this.graph = graph;
        controlFlow = graph.controlFlow();
        places = new Block[graph.nodeLimit()];
        walk = new InputWalk(graph.nodeLimit());
        placeEarly();
        placeLate();
        order();
    }

    public Graph graph() {
        return graph;
    }

    public ControlFlow controlFlow() {
        return controlFlow;
    }

    /** In reverse postorder. */
    public List<Block> blocks() {
        return controlFlow.blocks();
    }

    /** A block's fixed and floating nodes in order, the terminator last. */
    public List<Node> nodes(Block block) {
        return lists.get(block.index());
    }

    /** Where a value is computed; the entry for a constant. */
    public Block blockOf(Node node) {
        if (node instanceof Fixed fixed) {
            return fixed.block();
        }
        return node instanceof Phi phi ? phi.block() : requireNonNull(places[node.id()]);
    }

    private void placeEarly() {
        for (Block block : blocks()) {
            for (Fixed node = block; node != null; node = node.next()) {
                walk.collectInputs(node, floating);
            }
            for (Phi phi : block.phis()) {
                walk.collectInputs(phi, floating);
            }
        }
        for (Node node : floating) {
            Block earliest = graph.entry();
            for (int i = 0; i < node.inputCount(); i++) {
                Node input = node.optionalInput(i);
                if (input != null) {
                    Block available = input instanceof Call call && call.next() instanceof Catch edge
                            ? edge.normal()
                            : blockOf(input);
                    earliest = available.dominatorDepth() > earliest.dominatorDepth() ? available : earliest;
                }
            }
            places[node.id()] = earliest;
        }
    }

    private void placeLate() {
        for (int i = floating.size() - 1; i >= 0; i--) {
            Node node = floating.get(i);
            if (node instanceof Constant || node instanceof Parameter) {
                continue;
            }
            Block latest = commonUse(node);
            // The back end repeats a condition at each user, and a state is needed wherever it is used.
            boolean staysLate = FrameState.isPart(node) || node instanceof Condition || node instanceof Uncompress;
            places[node.id()] = staysLate && !leavesLoop(node, latest) ? latest : leastFrequent(blockOf(node), latest);
        }
    }

    /** Unpacking a reference is nearly free and often folds into an address, but not worth repeating in a loop. */
    private boolean leavesLoop(Node node, Block latest) {
        Loop loop = latest.loop();
        return node instanceof Uncompress && loop != null && !loop.contains(blockOf(node));
    }

    private Block commonUse(Node node) {
        Block common = null;
        for (int u = 0; u < node.userCount(); u++) {
            Node user = node.user(u);
            if (user instanceof Phi phi) {
                for (int i = 0; i < phi.valueCount(); i++) {
                    if (phi.value(i) == node) {
                        common = widen(common, phi.block().predecessor(i));
                    }
                }
            } else {
                common = widen(common, blockOf(user));
            }
        }
        return requireNonNull(common);
    }

    private static Block widen(@Nullable Block common, Block use) {
        return common == null ? use : ControlFlow.commonDominator(common, use);
    }

    private static Block leastFrequent(Block earliest, Block latest) {
        Block best = latest;
        // Only leaving a loop makes a dominator less frequent.
        for (Block block = latest; block != earliest && block.dominatorDepth() > earliest.dominatorDepth(); ) {
            Loop loop = block.loop();
            if (loop == null || loop.contains(earliest)) {
                break;
            }
            block = requireNonNull(loop.header().dominator());
            if (block.frequency() < best.frequency() * HOIST_GAIN) {
                best = block;
            }
        }
        return best;
    }

    private void order() {
        List<List<Node>> waiting = new ArrayList<>();
        for (int i = 0; i < blocks().size(); i++) {
            waiting.add(new ArrayList<>());
            lists.add(new ArrayList<>());
        }
        walk.reset();
        for (Node node : floating) {
            if (node instanceof Parameter) {
                walk.collect(node, nodes(graph.entry()));
            }
            waiting.get(blockOf(node).index()).add(node);
        }
        for (Block block : blocks()) {
            orderBlock(block, waiting.get(block.index()));
        }
    }

    /** Dominators were ordered before, so whatever a node needs and the walk has not seen belongs to this block. */
    private void orderBlock(Block block, List<Node> placedHere) {
        List<Node> found = new ArrayList<>();
        List<Node> list = nodes(block);
        Fixed closing = block.end() instanceof Catch edge ? edge.call() : block.end();
        for (Fixed node = block; node != null; node = node.next()) {
            if (node == closing) {
                for (Node rest : placedHere) {
                    walk.collect(rest, found);
                }
            }
            walk.collectInputs(node, found);
            for (Node input : found) {
                if (!(input instanceof Constant) && !FrameState.isPart(input)) {
                    list.add(input);
                }
            }
            found.clear();
            if (node != block) {
                list.add(node);
            }
        }
    }
}
