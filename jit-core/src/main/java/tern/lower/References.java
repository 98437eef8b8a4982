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
import tern.nodes.Compress;
import tern.nodes.Guard;
import tern.nodes.Load;
import tern.nodes.LoadMirror;
import tern.nodes.Store;
import tern.nodes.Uncompress;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Lowers accesses to references in the heap: compression, and the collector's barriers. */
final class References {
    /** How far back to look for the allocation that a store initializes. */
    private static final int FRESHNESS_SEARCH = 64;

    private final Builder b;
    private final ScalarType type;
    private final Barriers barriers;
    private final boolean skipsFreshObjects;

    References(Builder builder) {
        b = builder;
        Vm vm = b.graph().vm();
        type = vm.layout().compressedReferences ? ScalarType.NARROW : ScalarType.REF;
        barriers = Barriers.of(builder);
        // With this flag the VM itself covers an object that its slow path has put in the old generation.
        skipsFreshObjects = vm.config().isOn("ReduceInitialCardMarks");
    }

    @Nullable
    Node lower(Access access) {
        Address address = access.address();
        if (access instanceof Load load) {
            Node value = unpack(b.append(new Load(
                    load.reference().as(type.kind()), load.location(), type, load.order(), address, load.anchor())));
            if (load.isWeak()) {
                barriers.afterWeakLoad(value);
            }
            return value;
        }
        boolean needsBarriers = !(skipsFreshObjects && isFresh(access));
        if (needsBarriers) {
            barriers.beforeWrite(address, type);
        }
        Node value;
        Node result = null;
        if (access instanceof Atomic atomic) {
            value = atomic.value();
            Node expected = atomic.expected();
            result = b.append(new Atomic(
                    atomic.op(),
                    atomic.location(),
                    type,
                    address,
                    expected == null ? null : pack(expected),
                    pack(value)));
            result = atomic.op() == Atomic.Op.COMPARE_AND_SET ? result : unpack(result);
        } else {
            value = ((Store) access).value();
            b.append(new Store(access.location(), type, access.order(), address, pack(value)));
        }
        if (needsBarriers && !value.reference().alwaysNull()) {
            barriers.afterWrite(address, value);
        }
        return result;
    }

    Node mirror(LoadMirror load) {
        Node handle = b.load(Location.IMMUTABLE, ScalarType.LONG, b.vmField(load.klass(), "Klass::_java_mirror"));
        return b.load(load.stamp(), Location.VM, ScalarType.REF, Address.of(handle, 0));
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

    private Node pack(Node value) {
        return type == ScalarType.NARROW ? b.graph().unique(new Compress(value)) : value;
    }

    private Node unpack(Node value) {
        return unpack(b, value);
    }

    static Node unpack(Builder b, Node value) {
        return value.kind() == Kind.NARROW ? b.graph().unique(new Uncompress(value)) : value;
    }
}
