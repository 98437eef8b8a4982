package tern.regalloc;

import java.util.List;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Move;
import tern.lir.RegisterClass;

/**
 * Orders moves that are meant to happen at once. Cycles and copies between slots go through a free register; no register
 * is reserved for that, so when none is free they go through the stack.
 */
final class ParallelMoves {
    private final Lir lir;
    private final IntList to = new IntList();
    private final IntList from = new IntList();
    private final IntList values = new IntList();

    /** The registers whose present contents are final. */
    private final int[] settled = new int[RegisterClass.COUNT];

    private int cycleSlot = Location.NONE;
    private int borrowSlot = Location.NONE;

    ParallelMoves(Lir lir) {
        this.lir = lir;
    }

    void add(int destination, int source, int value) {
        if (destination != source && to.indexOf(destination) < 0) {
            to.add(destination);
            from.add(source);
            values.add(value);
        }
    }

    boolean isEmpty() {
        return to.isEmpty();
    }

    /**
     * Appends the moves and forgets them.
     *
     * @param occupied for each class, the registers that hold something afterward
     */
    void flush(int[] occupied, List<Instruction> out) {
        System.arraycopy(occupied, 0, settled, 0, settled.length);
        for (int i = 0; i < to.size(); i++) {
            if (Location.isRegister(to.get(i))) {
                settled[Location.classOf(to.get(i))] &= ~(1 << Location.code(to.get(i)));
            }
        }
        // Stores come first, while more registers are free.
        while (!to.isEmpty()) {
            if (!emitReady(true, out) && !emitReady(false, out)) {
                breakCycle(out);
            }
        }
    }

    private boolean emitReady(boolean stores, List<Instruction> out) {
        int before = to.size();
        for (int i = to.size() - 1; i >= 0; i--) {
            int destination = to.get(i);
            if (Location.isStack(destination) == stores && from.indexOf(destination) < 0) {
                emit(destination, from.get(i), values.get(i), out);
                if (!stores) {
                    settled[Location.classOf(destination)] |= 1 << Location.code(destination);
                }
                to.swapRemoveAt(i);
                from.swapRemoveAt(i);
                values.swapRemoveAt(i);
            }
        }
        return to.size() < before;
    }

    private void breakCycle(List<Instruction> out) {
        int source = from.get(0);
        int spare = freeRegister(lir.classOf(values.get(0)));
        if (spare == Location.NONE) {
            cycleSlot = scratchSlot(cycleSlot);
            spare = cycleSlot;
        }
        emit(spare, source, values.get(0), out);
        from.set(0, spare);
    }

    private void emit(int destination, int source, int value, List<Instruction> out) {
        LirType type = lir.type(value);
        if (Location.isRegister(destination) || Location.isRegister(source)) {
            out.add(new Move(type, destination, source, value));
            return;
        }
        int c = lir.classOf(value);
        int via = freeRegister(c);
        boolean borrowed = via == Location.NONE;
        if (borrowed) {
            via = Location.register(
                    c,
                    Integer.numberOfTrailingZeros(lir.registers().allocatable().bits(c)));
            borrowSlot = scratchSlot(borrowSlot);
            out.add(new Move(widest(type.registerClass()), borrowSlot, via, value));
        }
        out.add(new Move(type, via, source, value));
        out.add(new Move(type, destination, via, value));
        if (borrowed) {
            out.add(new Move(widest(type.registerClass()), via, borrowSlot, value));
        }
    }

    private int freeRegister(int c) {
        int free = lir.registers().allocatable().bits(c) & ~settled[c];
        for (int i = 0; i < from.size(); i++) {
            int source = from.get(i);
            if (Location.isRegister(source) && Location.classOf(source) == c) {
                free &= ~(1 << Location.code(source));
            }
        }
        return free == 0 ? Location.NONE : Location.register(c, Integer.numberOfTrailingZeros(free));
    }

    private LirType widest(RegisterClass registerClass) {
        if (registerClass == RegisterClass.VECTOR) {
            return lir.widestVector() <= Frame.WORD ? LirType.DOUBLE : LirType.vector(lir.widestVector());
        }
        return registerClass == RegisterClass.MASK ? LirType.MASK : LirType.LONG;
    }

    private int scratchSlot(int existing) {
        return existing != Location.NONE ? existing : lir.frame().allocate(Math.max(Frame.WORD, lir.widestVector()));
    }
}
