package tern.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Rebuilds floating nodes with some of their inputs replaced. What does not depend on a replacement is shared. */
public final class Substitution {
    private final Graph graph;
    private final Map<Node, Node> results = new HashMap<>();
    private final Set<Node> affected;

    /** @param affected the floating nodes that may depend on a replaced one; no other is looked into */
    public Substitution(Graph graph, Set<Node> affected) {
        this.graph = graph;
        this.affected = affected;
    }

    public void put(Node old, Node replacement) {
        results.put(old, replacement);
    }

    /** Replaces a block's phis by their values on one edge. */
    public Substitution alongEdge(Block block, int edge) {
        for (Phi phi : block.phis()) {
            put(phi, phi.value(edge));
        }
        return this;
    }

    public Node apply(Node node) {
        Node result = results.get(node);
        if (result != null || !affected.contains(node)) {
            return result == null ? node : result;
        }
        result = graph.unique((Floating) withInputsReplaced(node.copy()));
        results.put(node, result);
        return result;
    }

    /** An unregistered twin of a fixed node, with its inputs replaced. */
    public Fixed copyOf(Fixed node) {
        return (Fixed) withInputsReplaced(node.copy());
    }

    private Node withInputsReplaced(Node copy) {
        for (int i = 0; i < copy.inputCount(); i++) {
            Node input = copy.optionalInput(i);
            copy.setInput(i, input == null ? null : apply(input));
        }
        return copy;
    }
}
