package tern.regalloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.regalloc.SpillPlan.Residents;

/** Names the registers at the start of each block, and puts the moves on the edges that disagree with them. */
final class Borders {
    /** The grounds on which a value asks for a register. Every value tries one before any tries the next. */
    private enum Claim {
        /** It is no phi, and has the register on the leading edge. */
        CONTINUED,
        /** It was coalesced with its input on the leading edge, which outweighs all the others. */
        COALESCED,
        PROPOSED,
        /** Its input has the register on the leading edge. */
        INHERITED,
        ANY
    }

    private static final Claim[] AT_LOOP_HEAD = {Claim.PROPOSED, Claim.INHERITED, Claim.ANY};
    private static final Claim[] ELSEWHERE = Claim.values();

    private final Lir lir;
    private final Liveness liveness;
    private final SpillPlan plan;
    private final StorePlacement stores;
    private final SpillSlots slots;
    private final ParallelMoves moves;

    // The registers of each block's residents.
    private final int[][] atEntry;
    private final int[][] atExit;

    /** The register of each value at the exit that is being looked at. */
    private final int[] exitRegister;

    private final int[] taken = new int[RegisterClass.COUNT];

    Borders(Lir lir, Liveness liveness, SpillPlan plan, StorePlacement stores, SpillSlots slots, ParallelMoves moves) {
        this.lir = lir;
        this.liveness = liveness;
        this.plan = plan;
        this.stores = stores;
        this.slots = slots;
        this.moves = moves;
        atEntry = new int[lir.blocks().size()][];
        atExit = new int[lir.blocks().size()][];
        exitRegister = new int[lir.valueCount()];
        Arrays.fill(exitRegister, Location.NONE);
    }

    /**
     * The registers of a block's first residents. A loop starts from the proposed colours, which suit its body. Any
     * other block continues with the registers of its hottest predecessor, so that the hot edge needs no moves.
     */
    int[] enter(LirBlock block) {
        Residents entry = plan.atEntry[block.id()];
        int[] registers = new int[entry.size()];
        atEntry[block.id()] = registers;
        if (registers.length == 0) {
            return registers;
        }
        Arrays.fill(registers, Location.NONE);
        Arrays.fill(taken, 0);
        int edge = Merges.leadingEdge(block);
        LirBlock leader = block.predecessors().get(edge);
        show(leader, true);
        boolean repeats = block.frequency() > 2 * leader.frequency() && isLoopHead(block);
        for (Claim round : repeats ? AT_LOOP_HEAD : ELSEWHERE) {
            for (int i = 0; i < registers.length; i++) {
                if (registers[i] == Location.NONE) {
                    registers[i] = claim(candidate(round, block, edge, i));
                }
            }
        }
        show(leader, false);
        return registers;
    }

    private static boolean isLoopHead(LirBlock block) {
        for (LirBlock predecessor : block.predecessors()) {
            if (predecessor.id() >= block.id()) {
                return true;
            }
        }
        return false;
    }

    private int candidate(Claim round, LirBlock block, int edge, int index) {
        Residents entry = plan.atEntry[block.id()];
        int value = entry.values().get(index);
        int input = liveness.onEdge(block, edge, value);
        int stay = entry.stays().get(index);
        int c = lir.classOf(value);
        return switch (round) {
            case CONTINUED -> liveness.phi(block, value) == null ? exitRegister[value] : Location.NONE;
            case COALESCED -> followsLeader(block, edge, input, stay) ? exitRegister[input] : Location.NONE;
            case PROPOSED -> proposed(c, stay);
            case INHERITED -> exitRegister[input];
            case ANY ->
                Location.register(
                        c, plan.stays.pick(stay, lir.registers().allocatable().bits(c) & ~taken[c]));
        };
    }

    private boolean followsLeader(LirBlock block, int edge, int input, int stay) {
        LirBlock leader = block.predecessors().get(edge);
        int inputStay = plan.atExit[leader.id()].stayOf(input);
        return inputStay >= 0
                && 2 * leader.frequency() > block.frequency()
                && plan.stays.color(inputStay) == plan.stays.color(stay);
    }

    private int proposed(int c, int stay) {
        int color = plan.stays.color(stay);
        return color == StayGraph.NO_COLOR ? Location.NONE : Location.register(c, color);
    }

    /** Returns the register if there is one and it is still free, else {@link Location#NONE}. */
    private int claim(int register) {
        if (register == Location.NONE || (taken[Location.classOf(register)] >>> Location.code(register) & 1) != 0) {
            return Location.NONE;
        }
        taken[Location.classOf(register)] |= 1 << Location.code(register);
        return register;
    }

    /** Records the registers of a block's last residents, and removes them from {@code register}. */
    void leave(LirBlock block, int[] register) {
        Residents exit = plan.atExit[block.id()];
        int[] registers = new int[exit.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = register[exit.values().get(i)];
            register[exit.values().get(i)] = Location.NONE;
        }
        atExit[block.id()] = registers;
    }

    void connect() {
        for (LirBlock merge : lir.blocks()) {
            int edges = merge.predecessors().size();
            for (int edge = 0; edges > 1 && edge < edges; edge++) {
                connect(merge, edge);
            }
        }
    }

    private void connect(LirBlock merge, int edge) {
        LirBlock predecessor = merge.predecessors().get(edge);
        show(predecessor, true);
        Arrays.fill(taken, 0);
        Residents entry = plan.atEntry[merge.id()];
        for (int i = 0; i < entry.size(); i++) {
            int input = liveness.onEdge(merge, edge, entry.values().get(i));
            moves.add(claim(atEntry[merge.id()][i]), place(input), input);
        }
        for (LirBlock.Phi phi : merge.phis()) {
            int input = phi.input(edge);
            if (slots.isPhiOnStack(phi.value()) && !(slots.home(input) == phi.location() && isAlwaysHome(input))) {
                moves.add(phi.location(), place(input), input);
            }
        }
        show(predecessor, false);
        if (!moves.isEmpty()) {
            List<Instruction> sequence = new ArrayList<>();
            moves.flush(taken, sequence);
            predecessor.instructions().addAll(predecessor.instructions().size() - 1, sequence);
        }
    }

    private boolean isAlwaysHome(int value) {
        return stores.isStoredAtDefinition(value) || slots.isPhiOnStack(value);
    }

    private int place(int value) {
        return exitRegister[value] != Location.NONE ? exitRegister[value] : slots.home(value);
    }

    private void show(LirBlock block, boolean visible) {
        Residents exit = plan.atExit[block.id()];
        for (int i = 0; i < exit.size(); i++) {
            exitRegister[exit.values().get(i)] = visible ? atExit[block.id()][i] : Location.NONE;
        }
    }
}
