package tern.lower;

import tern.graph.Block;
import tern.graph.DeadCode;
import tern.graph.FrameState;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.If;
import tern.nodes.Load;
import tern.nodes.Uncompress;

/**
 * Drops what only served the optimizer: pis, anchors and the states of loop headers and branches. Stamps that came from a pi stay on
 * its users and still hold wherever those are used, but nothing may be simplified or value-numbered from here on.
 */
public final class Unanchoring {
    private Unanchoring() {}

    public static void run(Graph graph) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node.isDead()) {
                continue;
            }
            if (node instanceof Pi pi) {
                graph.replace(pi, Pi.strip(pi));
            } else if (node instanceof Load load) {
                load.setAnchor(null);
            } else if (node instanceof If branch) {
                branch.setState(null);
            } else if (node instanceof Block block) {
                block.setState(null);
            } else if (FrameState.isPart(node)) {
                keepCompressed(node);
            }
        }
        DeadCode.remove(graph);
    }

    /** The VM can read a compressed reference from a frame. */
    private static void keepCompressed(Node state) {
        for (int i = 0; i < state.inputCount(); i++) {
            Node value = state.optionalInput(i);
            if (value != null && Pi.strip(value) instanceof Uncompress wide) {
                state.setInput(i, wide.value());
            }
        }
    }
}
