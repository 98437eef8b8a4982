package tern.lir;

import java.util.List;
import java.util.stream.IntStream;

/** Building blocks for LIR that belongs to no instruction set. */
public final class Programs {
    private Programs() {}

    /** An empty method for a machine with so many general and vector registers, and three masks. */
    public static Lir machine(int general, int vector) {
        RegisterSet allocatable = new RegisterSet((1 << general) - 1, (1 << vector) - 1, 0b1110);
        return new Lir(new RegisterFile(allocatable, List.of(), List.of(), List.of()));
    }

    public static LirBlock block(Lir lir, double frequency, LirBlock... predecessors) {
        LirBlock block = new LirBlock(frequency);
        lir.add(block);
        for (LirBlock predecessor : predecessors) {
            predecessor.linkTo(block);
        }
        return block;
    }

    /** Appends an instruction that reads the values from registers. */
    public static Instruction op(LirBlock block, String name, int... inputs) {
        Instruction instruction = new Marker(name);
        for (int input : inputs) {
            instruction.use(input);
        }
        block.instructions().add(instruction);
        return instruction;
    }

    public static int define(Lir lir, LirBlock block, LirType type, int... inputs) {
        int value = lir.newValue(type);
        op(block, "define", inputs).def(value);
        return value;
    }

    public static void jump(LirBlock block) {
        block.instructions().add(new Jump());
    }

    /** A state of which the allocator sees only the values. */
    public static LirState state(Lir lir, int... slots) {
        int[] values =
                IntStream.of(slots).filter(v -> !lir.isConstant(v)).distinct().toArray();
        return new LirState(null, null, slots, List.of(), values);
    }

    public static List<Move> moves(LirBlock block) {
        return block.instructions().stream()
                .filter(Move.class::isInstance)
                .map(Move.class::cast)
                .toList();
    }
}
