package tern.schedule;

import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.Binary;

/**
 * Gives each edge its own copy of a cheap value that only phis use, such as a count that several arms increment. One
 * shared node would have to be computed where their paths part, on the paths that do not need it too.
 */
public final class EdgeCopies {
    private EdgeCopies() {}

    /** Nothing may be value-numbered afterwards. */
    public static void make(Graph graph) {
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            if (graph.node(id) instanceof Binary step
                    && !step.isDead()
                    && step.userCount() > 1
                    && step.kind().isInteger()
                    && Constant.isLiteral(step.y())
                    && feedsOnlyPhis(step)) {
                while (step.userCount() > 1) {
                    Node phi = step.user(0);
                    int edge = 1;
                    while (phi.input(edge) != step) {
                        edge++;
                    }
                    phi.setInput(edge, graph.register(step.copy()));
                }
            }
        }
    }

    private static boolean feedsOnlyPhis(Node value) {
        for (int i = 0; i < value.userCount(); i++) {
            if (!(value.user(i) instanceof Phi)) {
                return false;
            }
        }
        return true;
    }
}
