package tern.nodes;

/** The ordering that an access takes part in, as {@code VarHandle} names it. The back end adds the fences. */
public enum MemoryOrder {
    PLAIN,
    OPAQUE,
    /** Acquire for a load, release for a store. */
    ACQUIRE_RELEASE,
    VOLATILE
}
