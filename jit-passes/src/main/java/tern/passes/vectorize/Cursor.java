package tern.passes.vectorize;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Guard;
import tern.nodes.Relation;
import tern.nodes.Store;
import tern.passes.loop.SimpleLoop;

/**
 * The index at which a filter writes, as in {@code if (keep) out[k++] = x}. It stays a scalar: each vector packs the
 * lanes that run the block, and advances by their number.
 *
 * @param block the only one that stores at the index and advances it
 */
record Cursor(Phi phi, Block block) implements Carried {
    /** Null unless a store's index is a header phi that grows by one in just the iterations that run the store. */
    static @Nullable Cursor of(SimpleLoop loop, Access store) {
        Node index = store.index();
        if (store instanceof Store
                && index != null
                && Pi.strip(index) instanceof Phi phi
                && phi.block() == loop.header()
                && store.scale() == store.type().log2Bytes()) {
            Cursor cursor = new Cursor(phi, store.block());
            return cursor.advancesWithBlock(loop, phi.valueFrom(loop.latch()), loop.latch()) ? cursor : null;
        }
        return null;
    }

    private boolean advancesWithBlock(SimpleLoop loop, Node value, Block at) {
        if (block.dominates(at)) {
            Binary sum = Binary.withConstant(Pi.strip(value), BinaryOp.ADD);
            return sum != null && Pi.strip(sum.x()) == phi && sum.constant() == 1;
        }
        if (!loop.reaches(block, at, Set.of())) {
            return Pi.strip(value) == phi;
        }
        // The merge must have the last word on whether the block ran.
        if (!(Pi.strip(value) instanceof Phi merged)
                || merged == phi
                || loop.reaches(block, at, Set.of(merged.block()))
                || !loop.reaches(block, merged.block(), Set.of())) {
            return false;
        }
        for (int edge = 0; edge < merged.valueCount(); edge++) {
            if (!advancesWithBlock(loop, merged.value(edge), merged.block().predecessor(edge))) {
                return false;
            }
        }
        return true;
    }

    /** The length that a guard of the block checks the index against, or null if it is another kind of guard. */
    @Nullable
    Node limitOf(SimpleLoop loop, Guard guard) {
        return guard.block() == block
                        && guard.expected()
                        && guard.condition() instanceof Compare check
                        && check.relation() == Relation.BELOW
                        && Pi.strip(check.x()) == phi
                        && loop.isInvariant(check.y())
                        && check.y().range().isNonNegative()
                ? check.y()
                : null;
    }

    @Override
    public Node enter(Lanes lanes, Node scalar) {
        return scalar;
    }

    @Override
    public Node leave(Builder b, Lanes lanes, Node scalar, List<Node> copies) {
        return copies.getFirst();
    }
}
