package tern.passes.loads;

import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.Allocation;
import tern.nodes.Load;
import tern.nodes.LoadClass;
import tern.nodes.LoadMirror;
import tern.nodes.MemoryOrder;
import tern.nodes.Parameter;
import tern.nodes.Store;
import tern.stamp.ScalarType;

/** One scalar in memory, named by an address without pis and with a constant index folded into the offset. */
public record Cell(
        Location location,
        ScalarType type,
        Node base,
        @Nullable Node index,
        int scale,
        long offset) {
    /** Stand-in offsets for the reads that have no address before lowering. */
    private static final int CLASS = -1;

    private static final int MIRROR = -2;

    /** Null unless the node is a plain load or store that may be merged with others. */
    public static @Nullable Cell accessedBy(Fixed node) {
        if (node instanceof LoadClass load) {
            return new Cell(Location.IMMUTABLE, ScalarType.LONG, Pi.strip(load.object()), null, 0, CLASS);
        }
        if (node instanceof LoadMirror load) {
            return new Cell(Location.IMMUTABLE, ScalarType.REF, load.klass(), null, 0, MIRROR);
        }
        boolean plain = node instanceof Load load
                ? load.isMovable()
                : node instanceof Store store
                        && store.order() == MemoryOrder.PLAIN
                        && !store.location().isVmOwned();
        if (!plain) {
            return null;
        }
        Access access = (Access) node;
        Node index = access.index();
        if (index != null && Constant.isLiteral(index)) {
            return new Cell(
                    access.location(),
                    access.type(),
                    Pi.strip(access.base()),
                    null,
                    0,
                    access.offset() + (Constant.bitsOf(index) << access.scale()));
        }
        return new Cell(
                access.location(),
                access.type(),
                Pi.strip(access.base()),
                index == null ? null : Pi.strip(index),
                access.scale(),
                access.offset());
    }

    public boolean isSame(Cell other) {
        return base == other.base
                && offset == other.offset
                && index == other.index
                && scale == other.scale
                && type == other.type
                && location == other.location;
    }

    public boolean mayOverlap(Cell other) {
        if (!location.overlaps(other.location)
                || (base != other.base && (isNewerThan(base, other.base) || isNewerThan(other.base, base)))) {
            return false;
        }
        // Two objects are the same or disjoint, so offsets can be compared whatever the bases are.
        boolean comparable = index == other.index
                && scale == other.scale
                && (base == other.base || (location.isArray() && location == other.location));
        return !comparable || (offset < other.offset + other.type.bytes() && other.offset < offset + type.bytes());
    }

    private static boolean isNewerThan(Node object, Node other) {
        return object instanceof Allocation
                && (other instanceof Allocation || other instanceof Parameter || other instanceof Constant);
    }
}
