package tern.lir;

/**
 * The layout of a stack frame. Upward from the stack pointer lie the outgoing arguments, the reserved areas, the spill
 * slots, and the saved frame pointer and return address. Parts are sized in that order, so no slot ever moves.
 */
public final class Frame {
    public static final int WORD = 8;

    private static final int ALIGNMENT = 16;
    private static final int LINKAGE = 2 * WORD;

    private int used;
    private int rescueSlot = Location.NONE;

    /** Makes room for the stack arguments of a call. It must come before every {@link #allocate}. */
    public void reserveOutgoing(int bytes) {
        used = Math.max(used, alignUp(bytes, WORD));
    }

    /** The {@link Location} of a new slot, which is aligned as far as the frame is. */
    public int allocate(int bytes) {
        int offset = alignUp(used, bytes >= ALIGNMENT ? ALIGNMENT : WORD);
        used = offset + alignUp(bytes, WORD);
        return Location.stack(offset);
    }

    /** Sets aside the slot where the VM keeps the return address of a deoptimized frame. */
    public void reserveRescueSlot() {
        if (rescueSlot == Location.NONE) {
            rescueSlot = allocate(WORD);
        }
    }

    /** The rescue slot, or {@link Location#NONE}. */
    public int rescueSlot() {
        return rescueSlot;
    }

    /** The size below the saved frame pointer, a multiple of 16. */
    public int bodySize() {
        return alignUp(used, ALIGNMENT);
    }

    /** The size that HotSpot knows, with the saved frame pointer and the return address. */
    public int totalSize() {
        return bodySize() + LINKAGE;
    }

    /** A slot's distance from the stack pointer. For an incoming slot it is final only after allocation. */
    public int offset(int slot) {
        return Location.rawOffset(slot) + (Location.isIncoming(slot) ? totalSize() : 0);
    }

    private static int alignUp(int size, int alignment) {
        return (size + alignment - 1) & -alignment;
    }
}
