package tern.passes.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Terminator;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.Store;
import tern.nodes.UnaryOp;
import tern.nodes.vector.VectorStore;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/**
 * If-converts a loop body for one vector of iterations. Each block gets the mask of the lanes that would run it, phis
 * become blends, and accesses take their block's mask. Stores come last, after every test that can leave the loop, so
 * that the scalar loop can redo the whole vector.
 */
final class PredicatedBody {
    private final LoopBody body;
    private final SimpleLoop loop;
    private final Builder b;
    private final Lanes lanes;
    private final Widening values;
    private final Stream.Position position;
    private final @Nullable Node active;
    private final Map<Block, @Nullable Node> masks = new HashMap<>();
    private final List<Store> stores = new ArrayList<>();
    private @Nullable Node cursor;

    /**
     * @param group an iteration number that several vectors share, so that their addresses differ only by a constant
     * @param skipped the iterations between that one and this vector's first
     * @param active the lanes that are iterations of the loop
     */
    PredicatedBody(LoopBody body, Builder builder, Lanes lanes, Node group, int skipped, @Nullable Node active) {
        this.body = body;
        this.loop = body.loop;
        this.b = builder;
        this.lanes = lanes;
        position = new Stream.Position(builder, lanes, group, skipped);
        this.active = active;
        values = new Widening(loop, builder, lanes, builder.add(group, skipped));
    }

    /** Emits the iterations, and returns what is carried on to the next vector. */
    Node[] emit(Node[] before, Join leave) {
        for (int i = 0; i < before.length; i++) {
            Carried form = body.carried.get(i);
            if (form instanceof Reduction) {
                values.define(form.phi(), before[i]);
            } else if (form instanceof LastValue last) {
                values.define(form.phi(), before[i]);
                values.date(last.chain());
            } else if (form instanceof Recurrence) {
                values.precede(form.phi(), before[i]);
            } else {
                cursor = before[i];
            }
        }
        for (Block block : loop.loop().blocks()) {
            Node mask = enter(block);
            masks.put(block, mask);
            for (Fixed node = block.next(); node != null; node = node.next()) {
                emit(node, mask, leave);
            }
        }
        emitStores();
        Node[] after = new Node[before.length];
        for (int i = 0; i < after.length; i++) {
            Carried form = body.carried.get(i);
            after[i] = form instanceof Cursor filter
                    ? b.add(before[i], kept(filter.block()))
                    : lanes.blend(active, values.of(form.phi().valueFrom(loop.latch())), before[i]);
        }
        return after;
    }

    /** The number of lanes that run a block. */
    private Node kept(Block block) {
        return b.cast(Kind.INT, b.unary(UnaryOp.BIT_COUNT, lanes.bits(exactMask(block))));
    }

    private Node exactMask(Block block) {
        Node mask = masks.get(block);
        return mask != null ? mask : lanes.first(b.intConstant(lanes.count));
    }

    private @Nullable Node enter(Block block) {
        if (block == loop.header()) {
            return active;
        }
        Block first = block.predecessor(0);
        Node mask = masks.get(first);
        if (body.splitsLanes(first.end())) {
            return lanes.and(mask, values.maskOf(first.end(), block));
        }
        for (Phi phi : block.phis()) {
            if (body.needs(phi)) {
                Node merged = values.arm(phi, phi.value(0));
                for (int edge = 1; edge < phi.valueCount(); edge++) {
                    Node value = values.arm(phi, phi.value(edge));
                    merged = lanes.blend(masks.get(block.predecessor(edge)), value, merged);
                }
                values.define(phi, merged);
            }
        }
        for (int edge = 1; edge < block.predecessorCount(); edge++) {
            mask = lanes.or(mask, masks.get(block.predecessor(edge)));
        }
        return loop.alwaysRuns(block) ? active : mask;
    }

    private void emit(Fixed node, @Nullable Node mask, Join leave) {
        if (node instanceof Load load && body.needs(load)) {
            Node loaded = stream(load).load(position, body.isAlwaysReadable(load) ? active : mask);
            values.define(
                    load,
                    lanes.convert(
                            loaded, ScalarType.of(load.kind()), load.type().isUnsigned()));
        } else if (node instanceof Store store) {
            stores.add(store);
        } else if (node instanceof Guard && body.cursorChecks.get(node) instanceof Node limit) {
            Node end = b.add(b.zeroExtend(requireNonNull(cursor)), b.zeroExtend(kept(node.block())));
            leave.jumpIf(b.less(b.cast(Kind.LONG, limit), end), Builder.RARELY);
        } else if (node instanceof Guard guard) {
            leaveIfAny(lanes.and(mask, values.maskOf(guard.condition(), !guard.expected())), leave);
        } else if (node instanceof Terminator end && end != body.counted().test()) {
            for (int i = 0; i < end.successorCount(); i++) {
                if (!loop.loop().contains(end.successor(i))) {
                    leaveIfAny(lanes.and(mask, values.maskOf(end, end.successor(i))), leave);
                }
            }
        }
    }

    private void leaveIfAny(Node mask, Join leave) {
        leave.jumpIf(b.isNonZero(lanes.bits(mask)), Builder.RARELY);
    }

    /** Neighbouring stores to one element become one, which needs no mask if every path has one of them. */
    private void emitStores() {
        for (int next = 0; next < stores.size(); ) {
            Store first = stores.get(next++);
            Set<Block> blocks = new HashSet<>(List.of(first.block()));
            Node mask = masks.get(first.block());
            Node value = values.of(first.value());
            for (; next < stores.size() && stream(first).sameElementAs(stream(stores.get(next))); next++) {
                Store store = stores.get(next);
                blocks.add(store.block());
                value = lanes.blend(masks.get(store.block()), values.of(store.value()), value);
                mask = lanes.or(mask, masks.get(store.block()));
            }
            if (stream(first).step() == 0) {
                storePacked(first, value);
            } else {
                stream(first)
                        .store(
                                position,
                                lanes.convert(value, first.type(), false),
                                loop.alwaysRunsOneOf(blocks) ? active : mask);
            }
        }
    }

    private void storePacked(Store store, Node value) {
        Node packed = lanes.convert(lanes.pack(exactMask(store.block()), value), store.type(), false);
        Address address =
                new Address(store.base(), b.cast(Kind.LONG, requireNonNull(cursor)), store.scale(), store.offset());
        b.append(new VectorStore(
                store.location(), address, packed, lanes.accessMask(lanes.first(kept(store.block())), store.type())));
    }

    private Stream stream(Access access) {
        return requireNonNull(body.streams.get(access));
    }
}
