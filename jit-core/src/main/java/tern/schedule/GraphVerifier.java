package tern.schedule;

import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.FrameState;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Terminator;
import tern.nodes.Binary;
import tern.nodes.Call;
import tern.nodes.Catch;
import tern.nodes.Compare;
import tern.nodes.Condition;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Not;
import tern.nodes.Select;
import tern.nodes.Store;
import tern.stamp.Kind;

/** Checks the graph's invariants, and that a schedule exists in which every value comes before its uses. */
public final class GraphVerifier {
    private final Graph graph;
    private final Schedule schedule;
    /** A node's place within its block, counted from one; zero for phis and constants. */
    private final int[] places;

    private GraphVerifier(Graph graph) {
        this.graph = graph;
        schedule = new Schedule(graph);
        places = new int[graph.nodeLimit()];
    }

    /** The graph must hold no dead code. */
    public static void verify(Graph graph) {
        verifyEdges(graph);
        new GraphVerifier(graph).verifyBlocks();
    }

    private static void verifyEdges(Graph graph) {
        int[] uses = new int[graph.nodeLimit()];
        for (int id = 0; id < uses.length; id++) {
            Node node = graph.node(id);
            for (int i = 0; !node.isDead() && i < node.inputCount(); i++) {
                Node input = node.optionalInput(i);
                if (input != null) {
                    check(input.id() >= 0 && !input.isDead(), node, "uses a node that is not in the graph");
                    uses[input.id()]++;
                }
            }
        }
        for (int id = 0; id < uses.length; id++) {
            check(
                    graph.node(id).isDead() || graph.node(id).userCount() == uses[id],
                    graph.node(id),
                    "has a wrong list of users");
        }
    }

    private void verifyBlocks() {
        check(graph.entry().predecessorCount() == 0, graph.entry(), "is the entry but has a predecessor");
        for (Block block : schedule.blocks()) {
            int place = 0;
            for (Node node : schedule.nodes(block)) {
                places[node.id()] = ++place;
            }
        }
        for (Block block : schedule.blocks()) {
            verifySuccessors(block);
            for (Phi phi : block.phis()) {
                check(phi.valueCount() == block.predecessorCount(), phi, "needs one value per predecessor");
                for (int i = 0; i < phi.valueCount(); i++) {
                    check(phi.value(i).kind() == phi.kind(), phi, "mixes kinds");
                    verifyAvailable(phi.value(i), phi, block.predecessor(i), Integer.MAX_VALUE);
                }
            }
            for (Node node : schedule.nodes(block)) {
                verifyOperands(node);
                verifyInputs(node, block, places[node.id()]);
            }
        }
    }

    private static void verifySuccessors(Block block) {
        Terminator end = block.end();
        for (int i = 0; i < end.successorCount(); i++) {
            Block successor = end.successor(i);
            check(successor.predecessors().contains(block), end, "is not among its successor's predecessors");
            check(end instanceof Goto || successor.predecessorCount() == 1, end, "has a critical edge");
        }
        if (end instanceof Catch) {
            check(
                    end.previous() instanceof Call call && call.onException() == Call.OnException.CATCH,
                    end,
                    "does not follow its call");
        }
    }

    private static void verifyOperands(Node node) {
        if (node instanceof Binary binary) {
            check(
                    binary.y().kind()
                            == (binary.op().isShift() ? Kind.INT : binary.x().kind()),
                    node,
                    "mixes kinds");
        } else if (node instanceof Compare compare) {
            check(compare.x().kind() == compare.y().kind(), node, "mixes kinds");
        } else if (node instanceof Store store) {
            check(store.value().kind() == store.type().kind(), node, "stores a value of the wrong kind");
        }
        boolean asks = node instanceof If || node instanceof Guard || node instanceof Select || node instanceof Not;
        for (int i = 0; i < node.inputCount(); i++) {
            Node input = node.optionalInput(i);
            check(
                    (asks && i == 0)
                            ? input instanceof Condition || input instanceof Constant
                            : !(input instanceof Condition),
                    node,
                    "confuses a condition with a value");
        }
    }

    private void verifyInputs(Node user, Block block, int place) {
        for (int i = 0; i < user.inputCount(); i++) {
            Node input = user.optionalInput(i);
            if (input != null && FrameState.isPart(input)) {
                verifyInputs(input, block, place);
            } else if (input != null) {
                verifyAvailable(input, user, block, place);
            }
        }
    }

    private void verifyAvailable(Node value, Node user, Block block, int place) {
        Block home = schedule.blockOf(value);
        if (home == block ? places[value.id()] >= place : !home.dominates(block)) {
            throw new IllegalStateException(
                    user + " in " + block.name() + " is not dominated by " + value + " in " + home.name());
        }
    }

    private static void check(boolean holds, Node node, String complaint) {
        if (!holds) {
            throw new IllegalStateException(node + " " + complaint);
        }
    }
}
