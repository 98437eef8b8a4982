package tern.passes.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Relation;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.stamp.Kind;

/**
 * An access whose element moves by a constant in each iteration. A vector of iterations covers a span of memory in one
 * or more chunks, each a vector long; shuffles map between those and the lanes. The last chunk ends with the span, so
 * nothing outside it is touched.
 *
 * @param step in elements of the access's type; zero for a store at a {@link Cursor}, which moves by itself
 */
record Stream(Access access, Node firstIndex, int step) {
    static final int MAX_STEP = 4;

    /** Where the iterations of one vector are. */
    record Position(Builder builder, Lanes lanes, Node group, int skipped) {}

    Node load(Position at, @Nullable Node mask) {
        Lanes lanes = at.lanes;
        int count = lanes.count;
        int[] sources = new int[count];
        Node gathered = null;
        for (int chunk = 0; chunk < chunks(count); chunk++) {
            Node chunkMask = mask == null ? null : spreadMask(lanes, mask, chunk);
            Node loaded = at.builder.append(new VectorLoad(
                    lanes.shape(access.type()),
                    access.location(),
                    address(at, chunk),
                    lanes.accessMask(chunkMask, access.type())));
            for (int lane = 0; lane < count; lane++) {
                sources[lane] = chunkOf(lane, count) == chunk
                        ? placeOf(lane, count) + (gathered == null ? 0 : count)
                        : chunk > 1 || chunkOf(lane, count) > chunk ? lane : sources[lane];
            }
            gathered = gathered == null ? loaded : lanes.shuffle(gathered, loaded, sources.clone());
        }
        return chunks(count) == 1
                ? lanes.shuffle(requireNonNull(gathered), gathered, sources)
                : requireNonNull(gathered);
    }

    void store(Position at, Node value, @Nullable Node mask) {
        Lanes lanes = at.lanes;
        for (int chunk = 0; chunk < chunks(lanes.count); chunk++) {
            Node chunkMask = mask == null && Math.abs(step) == 1 ? null : spreadMask(lanes, mask, chunk);
            Node spread = lanes.shuffle(value, value, lanesOf(chunk, lanes.count));
            at.builder.append(new VectorStore(
                    access.location(), address(at, chunk), spread, lanes.accessMask(chunkMask, access.type())));
        }
    }

    /** The elements of a chunk that belong to lanes in the mask. */
    private @Nullable Node spreadMask(Lanes lanes, @Nullable Node mask, int chunk) {
        if (step == 1) {
            return mask;
        }
        Node zeros = lanes.constant(Kind.INT, 0);
        Node flags = lanes.blend(mask, lanes.constant(Kind.INT, -1), zeros);
        return lanes.compare(Relation.EQ, true, lanes.shuffle(flags, zeros, lanesOf(chunk, lanes.count)), zeros);
    }

    /** For each element of a chunk, its lane; or {@code count} if it lies between two. */
    private int[] lanesOf(int chunk, int count) {
        int[] lanes = new int[count];
        Arrays.fill(lanes, count);
        for (int lane = 0; lane < count; lane++) {
            if (chunkOf(lane, count) == chunk) {
                lanes[placeOf(lane, count)] = lane;
            }
        }
        return lanes;
    }

    private int span(int count) {
        return (count - 1) * Math.abs(step) + 1;
    }

    private int chunks(int count) {
        return Math.ceilDiv(span(count), count);
    }

    /** The lowest element of the span, relative to that of lane 0. */
    private int lowest(int count) {
        return Math.min(0, (count - 1) * step);
    }

    private int startOf(int chunk, int count) {
        return lowest(count) + Math.min(chunk * count, span(count) - count);
    }

    private int chunkOf(int lane, int count) {
        return (lane * step - lowest(count)) / count;
    }

    private int placeOf(int lane, int count) {
        return lane * step - startOf(chunkOf(lane, count), count);
    }

    /** The index is a long, since that of a lane which is masked off may be negative. */
    private Address address(Position at, int chunk) {
        Builder b = at.builder;
        int bytes = access.type().bytes();
        Node index = b.add(
                b.cast(Kind.LONG, firstIndex), b.binary(BinaryOp.MUL, at.group, (step * bytes) >> access.scale()));
        return new Address(
                access.base(),
                index,
                access.scale(),
                access.offset() + (at.skipped * step + startOf(chunk, at.lanes.count)) * bytes);
    }

    boolean sameElementAs(Stream other) {
        return Pi.strip(access.base()) == Pi.strip(other.access.base())
                && firstIndex == other.firstIndex
                && isAlignedWith(other);
    }

    /** Whether equal indexes would name the same element in every iteration. */
    boolean isAlignedWith(Stream other) {
        return step == other.step && hasElementsOf(other);
    }

    boolean hasElementsOf(Stream other) {
        return access.type().signed() == other.access.type().signed()
                && access.offset() == other.access.offset()
                && access.scale() == other.access.scale();
    }
}
