package tern.lir;

/** A copy that the allocator inserts. At most one side is a stack slot, and a constant goes only to a register. */
public final class Move extends Instruction {
    private final LirType type;
    private final int to;
    private final int from;
    private final int constant;

    /** The move of {@code value}, which matters only when {@code from} is {@link Location#CONSTANT}. */
    public Move(LirType type, int to, int from, int value) {
        this.type = type;
        this.to = to;
        this.from = from;
        this.constant = value;
    }

    public LirType type() {
        return type;
    }

    public int to() {
        return to;
    }

    public int from() {
        return from;
    }

    /** The value to load when {@link #from} is {@link Location#CONSTANT}. */
    public int constant() {
        return constant;
    }

    @Override
    public String name() {
        return "move";
    }
}
