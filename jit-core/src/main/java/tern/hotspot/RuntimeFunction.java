package tern.hotspot;

import tern.stamp.Kind;

/** A C function or stub of the VM. Two with the same address are the same function. */
public record RuntimeFunction(String name, long address, Entry entry, Kind result) {
    /** How compiled code gets there. */
    public enum Entry {
        /** A direct call with the arguments as given. It cannot reach a safepoint or throw. */
        LEAF,
        /** Through a stub that sets the frame anchor and passes the thread first. It cannot reach a safepoint or throw. */
        ANCHORED,
        /**
         * As {@link #ANCHORED}, but it may reach a safepoint, and the stub throws a pending exception into its caller. A
         * REF result is taken from the thread, where the function left it.
         */
        VM
    }
}
