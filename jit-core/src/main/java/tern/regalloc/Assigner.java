package tern.regalloc;

import static tern.regalloc.StayGraph.prefer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.Move;
import tern.lir.RegisterClass;
import tern.lir.Role;

/**
 * Carries out a {@link SpillPlan} inside the blocks: it names the registers, following the {@link StayGraph}'s advice,
 * and inserts the moves that each instruction's constraints need. The plan guarantees that there is always room.
 */
final class Assigner {
    private final Lir lir;
    private final SpillPlan plan;
    private final StorePlacement stores;
    private final SpillSlots slots;
    private final Borders borders;
    private final Demand demand;
    private final ParallelMoves moves;

    private final int[] register;
    private final int[] stay;

    /** The value in each register; for a fixed or tied input, the value that is copied there. */
    private final int[] holder = new int[Location.REGISTERS];

    /** The registers that are taken across the current instruction. */
    private final int[] used = new int[RegisterClass.COUNT];

    /** The registers of the inputs that leave early. */
    private final int[] inputs = new int[RegisterClass.COUNT];

    private final int[] occupied = new int[RegisterClass.COUNT];

    /** The values of the current instruction's events, by kind. */
    private final IntList[] events = {new IntList(), new IntList(), new IntList(), new IntList(), new IntList()};

    private final IntList displaced = new IntList();
    private List<Instruction> out = new ArrayList<>();
    private int nextEvent;

    Assigner(Lir lir, Liveness liveness, SpillPlan plan, StorePlacement stores, SpillSlots slots) {
        this.lir = lir;
        this.plan = plan;
        this.stores = stores;
        this.slots = slots;
        this.demand = new Demand(lir);
        this.moves = new ParallelMoves(lir);
        this.borders = new Borders(lir, liveness, plan, stores, slots, moves);
        this.register = new int[lir.valueCount()];
        this.stay = new int[lir.valueCount()];
        Arrays.fill(register, Location.NONE);
    }

    void run() {
        for (LirBlock block : lir.blocks()) {
            List<Instruction> instructions = block.instructions();
            out = new ArrayList<>(instructions.size() + 4);
            enter(block);
            for (int i = 0; i < instructions.size(); i++) {
                readEvents(block, i);
                assign(instructions.get(i));
            }
            block.setInstructions(out);
            borders.leave(block, register);
            Arrays.fill(used, 0);
        }
        borders.connect();
    }

    private void enter(LirBlock block) {
        SpillPlan.Residents entry = plan.atEntry[block.id()];
        int[] registers = borders.enter(block);
        for (int i = 0; i < registers.length; i++) {
            int value = entry.values().get(i);
            stay[value] = entry.stays().get(i);
            occupy(value, registers[i]);
        }
        for (LirBlock.Phi phi : block.phis()) {
            int value = phi.value();
            phi.setLocation(slots.isPhiOnStack(value) ? slots.home(value) : register[value]);
            if (stores.isStoredAtDefinition(value)) {
                store(value);
            }
        }
        IntList stored = stores.atEntry(block);
        for (int i = 0; stored != null && i < stored.size(); i++) {
            store(stored.get(i));
        }
    }

    private void readEvents(LirBlock block, int instruction) {
        for (IntList values : events) {
            values.clear();
        }
        IntList all = plan.events;
        while (nextEvent < plan.eventsEnd[block.id()] && all.get(nextEvent) == instruction) {
            int value = all.get(nextEvent + 2);
            events[all.get(nextEvent + 1)].add(value);
            stay[value] = all.get(nextEvent + 3);
            nextEvent += SpillPlan.EVENT_SIZE;
        }
    }

    private void assign(Instruction instruction) {
        demand.measure(instruction);
        Arrays.fill(inputs, 0);
        vacate(events[SpillPlan.LEAVE_BEFORE], false);
        vacate(events[SpillPlan.LEAVE_EARLY], true);
        displaceFromBarredRegisters(instruction);
        copyFixedAndTiedInputs(instruction);
        forget(events[SpillPlan.LEAVE_BEFORE]);
        placeValuesAcross(instruction);
        placeEarlyInputs();
        if (!moves.isEmpty()) {
            for (int c = 0; c < RegisterClass.COUNT; c++) {
                occupied[c] = used[c] | inputs[c] | demand.early[c];
            }
            moves.flush(occupied, out);
        }
        locateInputs(instruction);
        out.add(instruction);
        defineResults(instruction);
        vacate(events[SpillPlan.LEAVE_AFTER], false);
        forget(events[SpillPlan.LEAVE_AFTER]);
    }

    /** Frees the values' registers, but remembers them as the source of a move. */
    private void vacate(IntList values, boolean areInputs) {
        for (int i = 0; i < values.size(); i++) {
            int place = register[values.get(i)];
            if (place != Location.NONE) {
                used[Location.classOf(place)] &= ~bit(place);
                inputs[Location.classOf(place)] |= areInputs ? bit(place) : 0;
            }
        }
    }

    private void forget(IntList values) {
        for (int i = 0; i < values.size(); i++) {
            register[values.get(i)] = Location.NONE;
        }
    }

    private void displaceFromBarredRegisters(Instruction instruction) {
        displaced.clear();
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            for (int barred = used[c] & demand.barred(c); barred != 0; barred &= barred - 1) {
                int place = Location.register(c, Integer.numberOfTrailingZeros(barred));
                if ((demand.destroyed[c] & bit(place)) != 0 || !isFixedTo(instruction, holder[place], place)) {
                    used[c] &= ~bit(place);
                    displaced.add(holder[place]);
                }
            }
        }
    }

    private static boolean isFixedTo(Instruction instruction, int value, int place) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.fixed(k) == place && instruction.value(k) == value) {
                return true;
            }
        }
        return false;
    }

    private void copyFixedAndTiedInputs(Instruction instruction) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            int value = instruction.value(k);
            int target = instruction.fixed(k);
            Role role = instruction.role(k);
            if (role == Role.USE && instruction.tie(k) >= 0) {
                target = tiedRegister(value, instruction.value(instruction.tie(k)));
                instruction.setLocation(instruction.tie(k), target);
            }
            if (target != Location.NONE) {
                instruction.setLocation(k, target);
                if (role != Role.DEF) {
                    holder[target] = value;
                }
                if (role.reads()) {
                    moves.add(target, place(value), value);
                }
            }
        }
    }

    /** A tied result takes over its input's register if that is being given up. */
    private int tiedRegister(int input, int result) {
        int c = lir.classOf(result);
        int source = register[input];
        if (source != Location.NONE && (freeAcross(c) & bit(source)) != 0) {
            used[c] |= bit(source);
            return source;
        }
        return takeAcross(result);
    }

    private void placeValuesAcross(Instruction instruction) {
        for (int i = 0; i < displaced.size(); i++) {
            move(displaced.get(i), takeAcross(displaced.get(i)));
        }
        IntList reloads = events[SpillPlan.RELOAD];
        for (int i = 0; i < reloads.size(); i++) {
            if (events[SpillPlan.LEAVE_EARLY].indexOf(reloads.get(i)) < 0) {
                move(reloads.get(i), takeAcross(reloads.get(i)));
            }
        }
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.role(k) == Role.TEMP && instruction.fixed(k) == Location.NONE) {
                int c = lir.classOf(instruction.value(k));
                int place = Location.register(c, Integer.numberOfTrailingZeros(prefer(freeAcross(c), ~inputs[c])));
                used[c] |= bit(place);
                holder[place] = instruction.value(k);
                instruction.setLocation(k, place);
            }
        }
    }

    private int freeAcross(int c) {
        return demand.allocatable(c) & ~used[c] & ~demand.barred(c);
    }

    private int takeAcross(int value) {
        int c = lir.classOf(value);
        int place = pick(value, prefer(freeAcross(c), ~inputs[c]));
        used[c] |= bit(place);
        return place;
    }

    /** Inputs that leave early stay where they are, unless something else has claimed the register. */
    private void placeEarlyInputs() {
        IntList early = events[SpillPlan.LEAVE_EARLY];
        for (int i = 0; i < early.size(); i++) {
            int value = early.get(i);
            if (register[value] == Location.NONE || holder[register[value]] != value) {
                int c = lir.classOf(value);
                int place = pick(value, demand.allocatable(c) & ~used[c] & ~demand.early[c] & ~inputs[c]);
                inputs[c] |= bit(place);
                move(value, place);
            }
        }
    }

    private void locateInputs(Instruction instruction) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.role(k).reads() && instruction.location(k) == Location.NONE) {
                instruction.setLocation(k, place(instruction.value(k)));
            }
        }
        if (instruction.checksNull()) {
            locateState(instruction);
        }
        forget(events[SpillPlan.LEAVE_EARLY]);
        if (instruction.state() != null && !instruction.checksNull()) {
            locateState(instruction);
        }
    }

    private void locateState(Instruction instruction) {
        int[] values = instruction.stateValues();
        int[] places = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            places[i] = place(values[i]);
        }
        instruction.setStateLocations(places);
    }

    private void defineResults(Instruction instruction) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.role(k) != Role.DEF || Location.isStack(instruction.location(k))) {
                continue;
            }
            int value = instruction.value(k);
            if (instruction.location(k) == Location.NONE) {
                int c = lir.classOf(value);
                instruction.setLocation(k, pick(value, demand.allocatable(c) & ~used[c] & ~demand.late[c]));
            }
            occupy(value, instruction.location(k));
            if (stores.isStoredAtDefinition(value)) {
                store(value);
            }
        }
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.role(k) == Role.TEMP) {
                used[Location.classOf(instruction.location(k))] &= ~bit(instruction.location(k));
            }
        }
    }

    private int pick(int value, int free) {
        if (free == 0) {
            throw new IllegalStateException("no register is free for v" + value);
        }
        return Location.register(lir.classOf(value), plan.stays.pick(stay[value], free));
    }

    private int place(int value) {
        return register[value] != Location.NONE ? register[value] : slots.home(value);
    }

    private void move(int value, int to) {
        moves.add(to, place(value), value);
        register[value] = to;
        holder[to] = value;
    }

    private void occupy(int value, int place) {
        register[value] = place;
        holder[place] = value;
        used[Location.classOf(place)] |= bit(place);
    }

    private void store(int value) {
        out.add(new Move(lir.type(value), slots.home(value), register[value], value));
    }

    private static int bit(int register) {
        return 1 << Location.code(register);
    }
}
