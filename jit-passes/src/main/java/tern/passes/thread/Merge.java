package tern.passes.thread;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.graph.Substitution;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.InstanceOf;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** One merge whose first node is a test, and the edits that thread its edges. */
final class Merge {
    /** The most floating nodes, frame states included, that are rebuilt for each outcome. */
    private static final int MAX_DEPENDENTS = 200;

    private final Graph graph;
    private final Block block;
    /** The floating nodes that depend on the block or its phis. */
    private final Set<Node> dependents = new HashSet<>();
    /** The fixed nodes and other blocks' phis that use any of those. */
    private final Set<Node> users = new LinkedHashSet<>();

    Merge(Graph graph, Block block) {
        this.graph = graph;
        this.block = block;
    }

    static boolean someEdgeDecides(Block block, Node condition) {
        for (int edge = 0; edge < block.predecessorCount(); edge++) {
            if (answerOn(block, edge, condition).isKnown()) {
                return true;
            }
        }
        return false;
    }

    private static TriState answerOn(Block block, int edge, Node condition) {
        if (condition instanceof Compare compare) {
            return compare.relation().decide(stampOn(block, edge, compare.x()), stampOn(block, edge, compare.y()));
        }
        return condition instanceof InstanceOf test
                ? test.decide((RefStamp) stampOn(block, edge, test.object()))
                : TriState.UNKNOWN;
    }

    private static Stamp stampOn(Block block, int edge, Node operand) {
        return (Pi.strip(operand) instanceof Phi phi && phi.block() == block ? phi.value(edge) : operand).stamp();
    }

    boolean thread() {
        if (!collect(block)) {
            return false;
        }
        graph.setPosition(requireNonNull(block.next()).position());
        if (block.next() instanceof Guard guard) {
            moveIntoEdges(guard);
            return true;
        }
        If branch = (If) block.end();
        if (!usersChooseASide(branch)) {
            return false;
        }
        bypass(branch);
        return true;
    }

    private boolean collect(Node node) {
        for (int i = 0; i < node.userCount(); i++) {
            Node user = node.user(i);
            if (user instanceof Fixed || (user instanceof Phi phi && phi.block() != block)) {
                users.add(user);
            } else if (dependents.add(user) && (dependents.size() > MAX_DEPENDENTS || !collect(user))) {
                return false;
            }
        }
        return true;
    }

    private void moveIntoEdges(Guard guard) {
        for (int edge = 0; edge < block.predecessorCount(); edge++) {
            Block source = block.predecessor(edge);
            Substitution onEdge = new Substitution(graph, dependents).alongEdge(block, edge);
            onEdge.put(block, source);
            Guard copy = new Guard(onEdge.apply(guard.condition()), guard.expected(), guard.trap(), (FrameState)
                    onEdge.apply(guard.state()));
            graph.touch(graph.insertAfter(source.end().previous(), copy));
        }
        graph.replace(guard, block);
    }

    /** Below the place where the two sides meet again, the phis would need further phis. */
    private boolean usersChooseASide(If branch) {
        for (Node user : users) {
            for (int i = 0; user != branch && i < user.inputCount(); i++) {
                if (isAffected(user.optionalInput(i))
                        && !branch.ifTrue().dominates(placeOf(user, i))
                        && !branch.ifFalse().dominates(placeOf(user, i))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isAffected(@Nullable Node input) {
        return input == block || dependents.contains(input);
    }

    private static Block placeOf(Node user, int input) {
        return user instanceof Phi phi ? phi.block().predecessor(input - 1) : ((Fixed) user).block();
    }

    private void bypass(If branch) {
        TriState[] answers = new TriState[block.predecessorCount()];
        for (int edge = 0; edge < answers.length; edge++) {
            answers[edge] = answerOn(block, edge, branch.condition());
        }
        Block[] sides = {branch.ifTrue(), branch.ifFalse()};
        for (Block side : sides) {
            graph.splitEdge(side);
            Substitution below = new Substitution(graph, dependents);
            below.put(block, side);
            for (Phi phi : block.phis()) {
                Phi twin = graph.newPhi(side, phi.stamp());
                twin.addValue(phi);
                below.put(phi, twin);
            }
            rewriteUsers(branch, side, below);
        }
        for (int edge = answers.length - 1; edge >= 0; edge--) {
            if (answers[edge].isKnown()) {
                Block side = sides[answers[edge].toBoolean() ? 0 : 1];
                for (int i = 0; i < block.phis().size(); i++) {
                    side.phis().get(i).addValue(block.phis().get(i).value(edge));
                }
                Block source = block.predecessor(edge);
                graph.reopen(source);
                graph.terminate(source, new Goto(side));
            }
        }
    }

    private void rewriteUsers(If branch, Block side, Substitution below) {
        for (Node user : users) {
            for (int i = 0; user != branch && i < user.inputCount(); i++) {
                if (isAffected(user.optionalInput(i)) && side.dominates(placeOf(user, i))) {
                    user.setInput(i, below.apply(user.input(i)));
                }
            }
        }
    }
}
