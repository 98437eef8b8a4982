package tern.nodes;

/** How a cell holds on to its object, and so what a collector that runs concurrently must do when it is read. */
public enum Retention {
    STRONG,
    /** A weak or soft referent that the program gets hold of, so it stays alive unless it has been found dead. */
    WEAK,
    /** A weak or soft referent that is only compared. That does not keep it alive. */
    WEAK_PEEK,
    /** The same for a phantom referent, which is found dead only after finalization. */
    PHANTOM_PEEK,
    /** The target of an Unsafe access, which is almost certainly not a referent. */
    UNKNOWN;

    /** Whether the collector may have given up on the object although the cell still points to it. */
    public boolean mayBeDead() {
        return this != STRONG && this != UNKNOWN;
    }

    /** Whether the program may get an object that the marker would not find by itself. */
    public boolean mayRevive() {
        return this == WEAK || this == UNKNOWN;
    }
}
