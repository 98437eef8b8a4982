package tern.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.graph.Fixed;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Atomic;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.Load;
import tern.nodes.Store;
import tern.nodes.Uncompress;
import tern.nodes.vector.VectorLoad;

/** Knows when a load may move down into its user, and when an access may stand in for a null check. */
final class AccessFolding {
    /** The VM recognizes a fault as a null pointer only within the first page, and no page is smaller. */
    private static final int NULL_PAGE = 4096;

    private final boolean[] done;

    /** For each node of the blocks so far, how many blocks and memory effects come before it. */
    private final int[] epoch;

    /** For each node of the blocks so far, the last fixed node before it in its block. */
    private final @Nullable Node[] lastFixed;

    private int epochs;

    AccessFolding(Compilation compilation) {
        int nodes = compilation.graph().nodeLimit();
        done = new boolean[nodes];
        epoch = new int[nodes];
        lastFixed = new Node[nodes];
    }

    void enter(List<Node> nodes) {
        epochs++;
        Node last = null;
        for (Node node : nodes) {
            epoch[node.id()] = epochs;
            lastFixed[node.id()] = last;
            if (node instanceof Fixed) {
                last = node;
                epochs += isPlainLoad(node) || node instanceof Guard ? 0 : 1;
            }
        }
    }

    /** Notes that another node's instruction does this one's work. */
    void markDone(Node node) {
        done[node.id()] = true;
    }

    boolean isDone(Node node) {
        return done[node.id()];
    }

    boolean canFold(Node load, Node root) {
        if (!isPlainLoad(load) || epoch[load.id()] != epoch[root.id()] || !feedsOnly(load, root)) {
            return false;
        }
        if (nullCheckOf(load) == null) {
            return true;
        }
        // What follows the check relies on it, and an instruction has only one exit.
        boolean rootHasExit = (root instanceof Fixed fixed && fixed.state() != null) || nullCheckOf(root) != null;
        return lastFixed[root.id()] == load && !rootHasExit;
    }

    private static boolean isPlainLoad(Node node) {
        return (node instanceof Load || node instanceof VectorLoad) && ((Access) node).killed() == null;
    }

    /** A load that two instructions folded could give them different values. */
    private static boolean feedsOnly(Node load, Node root) {
        Node node = load;
        for (int depth = 0; depth < 4 && node.userCount() == 1; depth++) {
            node = node.user(0);
            if (node == root) {
                return true;
            }
        }
        return false;
    }

    /** The guard directly before an access, if it fails exactly when the access would fault. */
    @Nullable
    Guard nullCheckOf(Node node) {
        if (!(node instanceof Load || node instanceof Store || node instanceof Atomic)) {
            return null;
        }
        Access access = (Access) node;
        boolean faultsOnNull = access.index() == null && access.offset() >= 0 && access.offset() < NULL_PAGE;
        return faultsOnNull
                        && access.previous() instanceof Guard guard
                        && !guard.expected()
                        && guard.condition() instanceof Compare test
                        && test.isNullTest()
                        && packed(test.x()) == packed(access.base())
                ? guard
                : null;
    }

    private static Node packed(Node reference) {
        return reference instanceof Uncompress unpacked ? unpacked.value() : reference;
    }
}
