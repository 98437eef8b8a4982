package tern.lir;

/** Ends a block that has one successor. The moves for that successor's phis go just before it. */
public final class Jump extends Instruction {
    @Override
    public String name() {
        return "jump";
    }
}
