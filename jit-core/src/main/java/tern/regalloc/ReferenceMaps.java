package tern.regalloc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Move;
import tern.lir.RegisterClass;
import tern.lir.Role;

/**
 * Finds, for each safepoint, the locations that will be read as references. It is a liveness analysis of the allocated
 * code, so it finds every copy that matters and none that is stale. Incoming stack arguments are included: HotSpot
 * visits a caller's outgoing arguments only while the callee is still a resolution stub.
 */
final class ReferenceMaps {
    // A set has two bits for each general register and then for each word of the stack: wide, then narrow.
    private static final int FIRST_SLOT = 32;
    private static final int NOT_TRACKED = -1;

    private final Lir lir;
    private final BitSet[] liveIn;
    private final BitSet live = new BitSet();

    private ReferenceMaps(Lir lir) {
        this.lir = lir;
        this.liveIn = new BitSet[lir.blocks().size()];
        for (int b = 0; b < liveIn.length; b++) {
            liveIn[b] = new BitSet();
        }
    }

    static void compute(Lir lir) {
        new ReferenceMaps(lir).solve();
    }

    private void solve() {
        List<LirBlock> blocks = lir.blocks();
        boolean[] stale = new boolean[blocks.size()];
        Arrays.fill(stale, true);
        boolean again = true;
        while (again) {
            again = false;
            for (int b = blocks.size() - 1; b >= 0; b--) {
                if (stale[b]) {
                    stale[b] = false;
                    if (scan(blocks.get(b))) {
                        for (LirBlock predecessor : blocks.get(b).predecessors()) {
                            stale[predecessor.id()] = true;
                            again |= predecessor.id() >= b;
                        }
                    }
                }
            }
        }
    }

    /** Updates the maps of a block, and tells whether more is now live at its start. */
    private boolean scan(LirBlock block) {
        live.clear();
        for (LirBlock successor : block.successors()) {
            live.or(liveIn[successor.id()]);
        }
        List<Instruction> instructions = block.instructions();
        for (int i = instructions.size() - 1; i >= 0; i--) {
            Instruction instruction = instructions.get(i);
            if (instruction instanceof Move move) {
                step(move);
            } else {
                step(instruction);
            }
        }
        boolean changed = !live.equals(liveIn[block.id()]);
        liveIn[block.id()].or(live);
        return changed;
    }

    private void step(Move move) {
        int to = index(move.to());
        if (move.type().registerClass() != RegisterClass.GENERAL) {
            return;
        }
        int from = index(move.from());
        for (int width = 0; width < 2; width++) {
            if (live.get(to + width)) {
                live.clear(to + width);
                if (from != NOT_TRACKED) {
                    live.set(from + width);
                }
            }
        }
    }

    private void step(Instruction instruction) {
        int operands = instruction.operandCount();
        for (int k = 0; k < operands; k++) {
            int index = instruction.role(k) == Role.DEF ? index(instruction.location(k)) : NOT_TRACKED;
            if (index != NOT_TRACKED) {
                live.clear(index, index + 2);
            }
        }
        int[] values = instruction.stateValues();
        for (int i = 0; i < values.length; i++) {
            read(values[i], instruction.stateLocations()[i]);
        }
        if (instruction.isSafepoint()) {
            readOperands(instruction, true);
            instruction.setReferences(entries());
        }
        readOperands(instruction, false);
    }

    private void readOperands(Instruction instruction, boolean onlyAlive) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            Role role = instruction.role(k);
            if (onlyAlive ? role == Role.ALIVE : role.reads()) {
                read(instruction.value(k), instruction.location(k));
            }
        }
    }

    private void read(int value, int location) {
        LirType type = lir.type(value);
        if (type.isReference()) {
            live.set(index(location) + (type == LirType.NARROW ? 1 : 0));
        }
    }

    private int index(int location) {
        if (Location.isStack(location)) {
            return 2 * (FIRST_SLOT + lir.frame().offset(location) / Frame.WORD);
        }
        return location >= 0 && location < FIRST_SLOT ? 2 * location : NOT_TRACKED;
    }

    private int[] entries() {
        int[] entries = new int[live.cardinality()];
        int count = 0;
        for (int bit = live.nextSetBit(0); bit >= 0; bit = live.nextSetBit(bit + 1)) {
            int place = bit / 2;
            int location = place < FIRST_SLOT ? place : Location.stack((place - FIRST_SLOT) * Frame.WORD);
            entries[count++] = location << 1 | (bit & 1);
        }
        return entries;
    }
}
