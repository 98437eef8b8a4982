package tern.lir;

/** Stores an argument of the following call in the outgoing area. From there on the callee owns it. */
public final class StackArgument extends Instruction {
    private final int slot;

    public StackArgument(int value, int slot) {
        this.slot = slot;
        use(value);
    }

    public int slot() {
        return slot;
    }

    @Override
    public String name() {
        return "argument@" + Location.rawOffset(slot);
    }
}
