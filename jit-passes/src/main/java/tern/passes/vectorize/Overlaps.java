package tern.passes.vectorize;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tern.graph.Constant;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.Store;

/**
 * Tests, before the loop, that running a vector's loads before its stores changes no result. Two Java arrays are the
 * same or disjoint, so harm needs the same array and indexes less than a vector apart.
 */
final class Overlaps {
    private Overlaps() {}

    /** Emits the tests. Returns false if the loop is known to fail one. */
    static boolean leaveIfHarmful(Builder b, LoopBody body, int laneCount, Join scalarLoop, Node[] untouched) {
        List<LoopBody.Stream> streams = new ArrayList<>(body.streams.values());
        Set<Node> tested = new HashSet<>();
        for (LoopBody.Stream store : streams) {
            for (LoopBody.Stream other : streams) {
                Access write = store.access();
                if (!(write instanceof Store)
                        || other == store
                        || write.location() != other.access().location()) {
                    continue;
                }
                Node sameArray =
                        b.equal(Pi.strip(write.base()), Pi.strip(other.access().base()));
                Node harmful = b.select(
                        sameArray,
                        b.select(tooClose(b, body, laneCount, store, other), b.intConstant(1), b.intConstant(0)),
                        b.intConstant(0));
                if (Constant.is(harmful, 1)) {
                    return false;
                }
                if (tested.add(harmful)) {
                    scalarLoop.jumpIf(b.isNonZero(harmful), Builder.RARELY, untouched);
                }
            }
        }
        return true;
    }

    /** Whether {@code other} touches, in a later iteration of the same vector, what {@code store} writes. */
    private static Node tooClose(
            Builder b, LoopBody body, int laneCount, LoopBody.Stream store, LoopBody.Stream other) {
        Access write = store.access();
        Access access = other.access();
        if (write.type().bytes() != access.type().bytes()
                || write.scale() != access.scale()
                || write.offset() != access.offset()
                || write.scale() != write.type().log2Bytes()) {
            return b.intConstant(1);
        }
        // Stores keep their order, but a load that follows a store in its own iteration is moved before it.
        int nearest = access instanceof Load && body.canFollow(write, access) ? 0 : 1;
        Node lag = b.subtract(store.firstIndex(), other.firstIndex());
        return b.below(b.add(lag, -nearest), b.intConstant(laneCount - nearest));
    }
}
