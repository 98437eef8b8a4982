package tern.schedule;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Floating;
import tern.graph.Node;
import tern.graph.Phi;

/** Lists floating nodes, each once and after its inputs. It keeps its own stack, as expressions can be very deep. */
final class InputWalk {
    private final int[] nextInput;
    private final boolean[] seen;
    private final ArrayDeque<Node> path = new ArrayDeque<>();

    InputWalk(int nodeLimit) {
        nextInput = new int[nodeLimit];
        seen = new boolean[nodeLimit];
    }

    void reset() {
        Arrays.fill(nextInput, 0);
        Arrays.fill(seen, false);
    }

    void collectInputs(Node user, List<Node> into) {
        for (int i = 0; i < user.inputCount(); i++) {
            collect(user.optionalInput(i), into);
        }
    }

    /** Stops at fixed nodes and phis. */
    void collect(@Nullable Node root, List<Node> into) {
        enter(root);
        for (Node node = path.peek(); node != null; node = path.peek()) {
            if (nextInput[node.id()] < node.inputCount()) {
                enter(node.optionalInput(nextInput[node.id()]++));
            } else {
                into.add(path.pop());
            }
        }
    }

    private void enter(@Nullable Node node) {
        if (node instanceof Floating && !(node instanceof Phi) && !seen[node.id()]) {
            seen[node.id()] = true;
            path.push(node);
        }
    }
}
