package tern.regalloc;

import tern.lir.IntList;
import tern.lir.LirBlock;

/**
 * Which values are in registers at every point, without saying in which. A <em>stay</em> is one stretch that a value
 * spends in a register, from a definition or reload until it dies or is evicted.
 */
final class SpillPlan {
    /** The value is loaded before the instruction. */
    static final int RELOAD = 0;

    /** The value gives up its register before the instruction, though a fixed or tied input may still copy it. */
    static final int LEAVE_BEFORE = 1;

    /** The value gives up its register once the inputs are read. */
    static final int LEAVE_EARLY = 2;

    /** The value gives up its register after the instruction. */
    static final int LEAVE_AFTER = 3;

    /** The instruction defines the value. */
    static final int DEFINE = 4;

    /** An event is the index of its instruction, its kind, its value and its stay. */
    static final int EVENT_SIZE = 4;

    /** The values that are in registers at the border of a block, and their stays. */
    record Residents(IntList values, IntList stays) {
        Residents() {
            this(new IntList(), new IntList());
        }

        void add(int value, int stay) {
            values.add(value);
            stays.add(stay);
        }

        int size() {
            return values.size();
        }

        /** The stay of a value, or -1 if it is in no register. */
        int stayOf(int value) {
            int index = values.indexOf(value);
            return index < 0 ? -1 : stays.get(index);
        }
    }

    final StayGraph stays = new StayGraph();
    final Residents[] atEntry;
    final Residents[] atExit;

    /** The events of all blocks, in order. */
    final IntList events = new IntList();

    /** Where each block's events end. */
    final int[] eventsEnd;

    /** Pairs of a value and a block in which, or at whose end, it loses its register while it is still needed. */
    final IntList evictions = new IntList();

    SpillPlan(int blocks) {
        atEntry = new Residents[blocks];
        atExit = new Residents[blocks];
        eventsEnd = new int[blocks];
    }

    void event(int instruction, int kind, int value, int stay) {
        events.add(instruction);
        events.add(kind);
        events.add(value);
        events.add(stay);
    }

    void evict(int value, LirBlock block) {
        evictions.add(value);
        evictions.add(block.id());
    }
}
