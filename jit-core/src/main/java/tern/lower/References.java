package tern.lower;

import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.hotspot.Vm;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Allocation;
import tern.nodes.Atomic;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.Load;
import tern.nodes.LoadMirror;
import tern.nodes.MemoryOrder;
import tern.nodes.Store;
import tern.stamp.ScalarType;

/** Lowers accesses to references in the heap and in handles: compression, and the collector's barriers. */
final class References {
    /** How far back to look for the allocation that a store initializes. */
    private static final int FRESHNESS_SEARCH = 64;

    private final Builder b;
    private final Barriers barriers;
    private final boolean skipsFreshObjects;

    References(Builder builder) {
        b = builder;
        Vm vm = b.graph().vm();
        barriers = Barriers.of(builder);
        // With this flag the VM itself covers an object that its slow path has put in the old generation.
        skipsFreshObjects = vm.config().isOn("ReduceInitialCardMarks");
    }

    @Nullable
    Node lower(Access access) {
        if (access instanceof Load load) {
            return barriers.load(load);
        }
        boolean needsBarriers = !(skipsFreshObjects && access instanceof Store && isFresh(access));
        if (needsBarriers) {
            barriers.beforeWrite(access);
        }
        Address address = access.address();
        ScalarType type = barriers.cellType(access);
        Node value = access instanceof Atomic atomic ? atomic.value() : ((Store) access).value();
        Node contents = barriers.pack(access, value);
        Node result = null;
        if (access instanceof Atomic atomic) {
            Node expected = atomic.expected();
            expected = expected == null ? null : barriers.pack(access, expected);
            result = b.append(new Atomic(atomic.op(), atomic.location(), type, address, expected, contents));
            result = atomic.op() == Atomic.Op.COMPARE_AND_SET ? result : barriers.unpack(result);
        } else {
            b.append(new Store(access.location(), type, access.order(), address, contents));
        }
        if (needsBarriers
                && access.location() != Location.HANDLE
                && !value.reference().alwaysNull()) {
            barriers.afterWrite(address, value);
        }
        return result;
    }

    Node mirror(LoadMirror load) {
        Node handle = b.load(Location.IMMUTABLE, ScalarType.LONG, b.vmField(load.klass(), "Klass::_java_mirror"));
        return barriers.load(new Load(
                load.stamp(), Location.HANDLE, ScalarType.REF, MemoryOrder.PLAIN, Address.of(handle, 0), b.block()));
    }

    /** Whether the object was allocated since the last safepoint, so that the collector has not seen it. */
    private static boolean isFresh(Access access) {
        Node base = Pi.strip(access.base());
        Fixed node = access;
        for (int steps = 0;
                base instanceof Allocation && steps < FRESHNESS_SEARCH && !(node instanceof Block);
                steps++) {
            node = node.previous();
            if (node == base) {
                return true;
            }
            if (node.state() != null && !(node instanceof Guard)) {
                return false;
            }
        }
        return false;
    }
}
