package tern.nodes;

import tern.graph.Block;
import tern.graph.Floating;
import tern.stamp.IntStamp;

/**
 * The address of the VM's record of the carrier thread. A virtual thread can change carriers at any call, so every use
 * must read the thread register anew: the back end never copies or spills it.
 */
public final class ThreadPointer extends Floating {
    /** @param entry the graph's entry, through which value numbering finds an existing node */
    public ThreadPointer(Block entry) {
        super(IntStamp.LONG, entry);
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
