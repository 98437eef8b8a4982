package tern.lir;

/** An instruction with operands but no code: it receives parameters, keeps a value alive, or retypes a register. */
public final class Marker extends Instruction {
    private final String name;

    public Marker(String name) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }
}
