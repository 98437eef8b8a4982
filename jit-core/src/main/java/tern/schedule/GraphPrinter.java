package tern.schedule;

import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.graph.Phi;

/** Writes a graph as scheduled text, for {@code -Dtern.dump}. */
public final class GraphPrinter {
    private GraphPrinter() {}

    public static String print(Schedule schedule) {
        StringBuilder text = new StringBuilder();
        for (Block block : schedule.blocks()) {
            text.append(block.name()).append(':');
            for (Block predecessor : block.predecessors()) {
                text.append(" <- ").append(predecessor.name());
            }
            text.append("  frequency ")
                    .append((float) block.frequency())
                    .append(block.isLoopHeader() ? "  loop\n" : "\n");
            for (Phi phi : block.phis()) {
                text.append("    ").append(phi).append('\n');
            }
            for (Node node : schedule.nodes(block)) {
                text.append("    ").append(node);
                if (node instanceof Fixed fixed && fixed.state() instanceof FrameState state) {
                    text.append("  [").append(state).append(']');
                }
                text.append('\n');
            }
        }
        return text.toString();
    }
}
