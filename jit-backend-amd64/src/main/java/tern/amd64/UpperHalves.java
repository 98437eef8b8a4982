package tern.amd64;

import tern.graph.FrameState;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.Compare;
import tern.nodes.Invoke;
import tern.nodes.Return;
import tern.nodes.Select;
import tern.nodes.Store;
import tern.stamp.Kind;

/**
 * An int in a register has a zero upper half, so that it can index memory and widen for free. Every 32-bit instruction
 * leaves it so, but other code need not. C code's results are always cleaned, and ints from Java code if this
 * method could notice.
 */
final class UpperHalves {
    private UpperHalves() {}

    /** Whether a parameter or a Java call's result must be cleaned. */
    static boolean matter(Node value) {
        return value.kind() == Kind.INT && isReadWhole(value);
    }

    private static boolean isReadWhole(Node value) {
        for (int i = 0; i < value.userCount(); i++) {
            Node user = value.user(i);
            boolean readsLowHalf = user instanceof Compare
                    || user instanceof Select
                    || user instanceof Invoke
                    || user instanceof Return
                    || FrameState.isPart(user)
                    || (user instanceof Store store && store.index() != value)
                    || (user instanceof Binary && !Operands.onlyAddresses(user));
            if (!readsLowHalf) {
                return true;
            }
        }
        return false;
    }
}
