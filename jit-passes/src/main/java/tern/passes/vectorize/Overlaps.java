package tern.passes.vectorize;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tern.graph.Constant;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.BinaryOp;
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
        List<Stream> streams = new ArrayList<>(body.streams.values());
        Set<Node> tested = new HashSet<>();
        for (Stream store : streams) {
            for (Stream other : streams) {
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
    private static Node tooClose(Builder b, LoopBody body, int laneCount, Stream store, Stream other) {
        Access write = store.access();
        // Stores keep their order, but a load that follows a store in its own iteration is moved before it.
        int nearest = other.access() instanceof Load && body.canFollow(write, other.access()) ? 0 : 1;
        boolean comparable =
                store.hasElementsOf(other) && write.scale() == write.type().log2Bytes();
        if (comparable && store.step() == 0 && other.step() == 1 && other.access() instanceof Load && nearest == 1) {
            return b.less(other.firstIndex(), store.firstIndex()); // a filter may trail its own input
        }
        if (!comparable || store.step() == 0 || store.step() != other.step()) {
            return b.intConstant(1);
        }
        int stride = Math.abs(store.step());
        Node lag = b.binary(
                BinaryOp.MUL, b.subtract(store.firstIndex(), other.firstIndex()), Integer.signum(store.step()));
        if (Constant.isLiteral(lag) && Constant.bitsOf(lag) % stride != 0) {
            return b.intConstant(0);
        }
        return b.below(b.add(lag, -nearest), b.intConstant((long) laneCount * stride - nearest));
    }
}
