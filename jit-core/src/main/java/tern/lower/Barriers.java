package tern.lower;

import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.hotspot.VmConfig;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Compress;
import tern.nodes.Load;
import tern.nodes.RuntimeCall;
import tern.nodes.Uncompress;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/**
 * How a collector keeps references in memory, and what it must be told when they are read and written. This class suits
 * Epsilon, which needs nothing but compression.
 */
class Barriers {
    final Builder b;
    final Vm vm;

    Barriers(Builder builder) {
        b = builder;
        vm = b.graph().vm();
    }

    static Barriers of(Builder builder) {
        VmConfig config = builder.graph().vm().config();
        if (config.isOn("UseG1GC")) {
            return new G1Barriers(builder);
        }
        if (config.isOn("UseSerialGC") || config.isOn("UseParallelGC")) {
            return new CardMarks(builder);
        }
        if (config.isOn("UseZGC")) {
            return new ZBarriers(builder);
        }
        if (config.isOn("UseShenandoahGC")) {
            return new ShenandoahBarriers(builder);
        }
        if (config.isOn("UseEpsilonGC")) {
            return new Barriers(builder);
        }
        throw new IllegalStateException("no barriers for this collector");
    }

    /** What the cell of an access holds. */
    ScalarType cellType(Access access) {
        return vm.layout().compressedReferences && access.location() != Location.HANDLE
                ? ScalarType.NARROW
                : ScalarType.REF;
    }

    /** A reference as the cell of an access holds it. */
    Node pack(Access access, Node reference) {
        return cellType(access) == ScalarType.NARROW ? b.graph().unique(new Compress(reference)) : reference;
    }

    /** The reference behind contents that are up to date. */
    Node unpack(Node contents) {
        return contents.kind() == Kind.NARROW ? b.graph().unique(new Uncompress(contents)) : contents;
    }

    /** Emits a load, with the access first so that it can stand in for a null check. */
    Node load(Load load) {
        ScalarType type = cellType(load);
        return unpack(b.append(new Load(
                load.reference().as(type.kind()), load.location(), type, load.order(), load.address(), load.anchor())));
    }

    /** Comes before a store or an atomic, unless that initializes a new object. */
    void beforeWrite(Access write) {}

    /** Comes after a store or an atomic, unless that writes null or initializes a new object. */
    void afterWrite(Address cell, Node value) {}

    /** Calls the collector for the reference that a cell stands for, and lets it update the cell. */
    final Node heal(String function, Access access, Node contents) {
        return b.append(new RuntimeCall(
                vm.leaf(function, Kind.REF),
                access instanceof Load ? access.stamp() : ScalarType.REF.stamp(),
                Location.VM,
                Call.OnException.DEOPTIMIZE,
                null,
                contents,
                b.pointer(access.address())));
    }
}
