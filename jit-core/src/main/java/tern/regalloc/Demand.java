package tern.regalloc;

import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.lir.Role;

/**
 * The registers that one instruction takes for itself, by class. A fixed or tied input counts as a copy that is made
 * just before the instruction, so its value may be anywhere.
 */
final class Demand {
    /** Fixed registers that are taken when the inputs are read. */
    final int[] early = new int[RegisterClass.COUNT];

    /** Fixed registers that are taken when the results are written. */
    final int[] late = new int[RegisterClass.COUNT];

    /** The part of {@link #late} that is overwritten. */
    final int[] destroyed = new int[RegisterClass.COUNT];

    /** How many more registers are needed throughout, for temporaries and tied results. */
    final int[] throughout = new int[RegisterClass.COUNT];

    /** How many more registers are needed for the other results. */
    final int[] results = new int[RegisterClass.COUNT];

    private final Lir lir;
    private final int[] allocatable = new int[RegisterClass.COUNT];

    Demand(Lir lir) {
        this.lir = lir;
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            allocatable[c] = lir.registers().allocatable().bits(c);
        }
    }

    int allocatable(int c) {
        return allocatable[c];
    }

    /** The registers that a value must avoid in order to stay put across the instruction. */
    int barred(int c) {
        return early[c] | late[c];
    }

    void measure(Instruction instruction) {
        boolean clobbers = instruction.clobbersAny();
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            destroyed[c] = clobbers ? instruction.clobbers().bits(c) & allocatable[c] : 0;
            late[c] = destroyed[c];
            early[c] = 0;
            throughout[c] = 0;
            results[c] = 0;
        }
        for (int k = 0; k < instruction.operandCount(); k++) {
            Role role = instruction.role(k);
            int fixed = instruction.fixed(k);
            if (Location.isRegister(fixed)) {
                reserve(role, Location.classOf(fixed), 1 << Location.code(fixed));
            } else if (fixed == Location.NONE && !role.reads()) {
                int[] counts = role == Role.TEMP || instruction.tie(k) >= 0 ? throughout : results;
                counts[lir.classOf(instruction.value(k))]++;
            }
        }
    }

    private void reserve(Role role, int c, int register) {
        int bit = register & allocatable[c];
        if (role != Role.DEF) {
            early[c] |= bit;
        }
        if (role != Role.USE) {
            late[c] |= bit;
        }
        if (!role.reads()) {
            destroyed[c] |= bit;
        }
    }
}
