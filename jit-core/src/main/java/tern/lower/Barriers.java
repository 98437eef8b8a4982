package tern.lower;

import tern.graph.Node;
import tern.hotspot.VmConfig;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.stamp.ScalarType;

/** What a collector needs to be told when references are written. The defaults suit one that needs nothing. */
interface Barriers {
    static Barriers of(Builder builder) {
        VmConfig config = builder.graph().vm().config();
        if (config.isOn("UseG1GC")) {
            return new G1Barriers(builder);
        }
        if (config.isOn("UseSerialGC") || config.isOn("UseParallelGC")) {
            return new CardMarks(builder);
        }
        if (config.isOn("UseEpsilonGC")) {
            return new Barriers() {};
        }
        throw new IllegalStateException("no barriers for this collector");
    }

    /** The cell holds its reference as a {@code type}. */
    default void beforeWrite(Address cell, ScalarType type) {}

    default void afterWrite(Address cell, Node value) {}

    default void afterWeakLoad(Node referent) {}
}
