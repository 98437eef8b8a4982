package tern.regalloc;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.lir.Role;
import tern.regalloc.SpillPlan.Residents;

/**
 * Decides which values are in registers where. It walks the blocks in order, reloads a value when an instruction needs
 * it, and evicts the least urgent one when registers run out. {@link Merges} chooses what a merge starts with, by the
 * frequencies of its predecessors; so whatever a cold block evicts, it reloads on its own way back.
 */
final class Spiller {
    // What the current instruction asks of a value.
    private static final int NEEDS_EARLY = 1;
    private static final int NEEDS_LATE = 2;
    private static final int LIKES_EARLY = 4;
    private static final int LIKES_LATE = 8;
    private static final int DIES = 16;
    private static final int RELOADED = 32;
    private static final int LEAVES_EARLY = 64;

    // The cost of evicting a value, in reloads.
    private static final double CONSTANT_COST = 0.6;
    private static final double STORE_COST = 0.5;

    private static final int ABSENT = -1;

    private final Lir lir;
    private final Liveness liveness;
    private final Demand demand;
    private final SpillPlan plan;
    private final StayGraph stays;
    private final IntList[] resident = {new IntList(), new IntList(), new IntList()};
    private final int[] stay;
    private final double[] urgency;

    /** How often each value's evictions so far run. */
    private final double[] evicted;

    private final int[] asked;
    private final IntList askedValues = new IntList();
    private final int[] leavingEarly = new int[RegisterClass.COUNT];
    private final IntList inputStays = new IntList();
    private LirBlock block;
    private int index;

    private Spiller(Lir lir, Liveness liveness) {
        this.lir = lir;
        this.liveness = liveness;
        this.demand = new Demand(lir);
        this.plan = new SpillPlan(lir.blocks().size());
        this.stays = plan.stays;
        this.block = lir.blocks().get(0);
        this.stay = new int[lir.valueCount()];
        this.urgency = new double[lir.valueCount()];
        this.evicted = new double[lir.valueCount()];
        this.asked = new int[lir.valueCount()];
        Arrays.fill(stay, ABSENT);
    }

    /**
     * The first walk hopes that every value at a loop's head survives the loop. If some do not, a second walk knows
     * which, and leaves them on the stack instead of reloading them on each back edge.
     */
    static SpillPlan plan(Lir lir, Liveness liveness) {
        Spiller first = new Spiller(lir, liveness);
        if (first.walk(null)) {
            return first.plan;
        }
        Spiller second = new Spiller(lir, liveness);
        second.walk(first.plan);
        return second.plan;
    }

    /** Returns whether the loops kept what their heads start with. */
    private boolean walk(@Nullable SpillPlan trial) {
        Merges merges = new Merges(lir, liveness, plan, trial);
        for (LirBlock next : lir.blocks()) {
            block = next;
            liveness.scan(block);
            enter(block.predecessors().size() > 1 ? merges.choose(block) : inherit());
            List<Instruction> instructions = block.instructions();
            for (index = 0; index < instructions.size(); index++) {
                visit(instructions.get(index));
            }
            leave();
        }
        return merges.connect();
    }

    private Residents inherit() {
        Residents entry = new Residents();
        if (!block.predecessors().isEmpty()) {
            Residents exit = plan.atExit[block.predecessors().get(0).id()];
            for (int i = 0; i < exit.size(); i++) {
                if (liveness.isLive(exit.values().get(i))) {
                    entry.add(exit.values().get(i), exit.stays().get(i));
                }
            }
        }
        return entry;
    }

    private void enter(Residents entry) {
        plan.atEntry[block.id()] = entry;
        for (int i = 0; i < entry.size(); i++) {
            int value = entry.values().get(i);
            resident[lir.classOf(value)].add(value);
            stay[value] = entry.stays().get(i);
            urgency[value] = liveness.urgency(value);
        }
    }

    private void leave() {
        Residents exit = new Residents();
        for (IntList values : resident) {
            while (!values.isEmpty()) {
                int value = values.removeLast();
                exit.add(value, stay[value]);
                stay[value] = ABSENT;
            }
        }
        plan.atExit[block.id()] = exit;
        plan.eventsEnd[block.id()] = plan.events.size();
    }

    private void visit(Instruction instruction) {
        demand.measure(instruction);
        readInputs(instruction);
        releaseDying(instruction);
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            if (!resident[c].isEmpty()) {
                makeRoom(c);
            }
        }
        for (int i = 0; i < askedValues.size(); i++) {
            int value = askedValues.get(i);
            if (asks(value, RELOADED)) {
                conflictWithResidents(value, ABSENT);
            }
        }
        defineResults(instruction, true);
        release(LEAVES_EARLY, SpillPlan.LEAVE_EARLY);
        avoidBarredRegisters();
        defineResults(instruction, false);
        release(DIES, SpillPlan.LEAVE_AFTER);
        while (!askedValues.isEmpty()) {
            asked[askedValues.removeLast()] = 0;
        }
        Arrays.fill(leavingEarly, 0);
    }

    private void readInputs(Instruction instruction) {
        inputStays.clear();
        for (int k = 0; k < instruction.operandCount(); k++) {
            int value = instruction.value(k);
            Role role = instruction.role(k);
            urgency[value] = liveness.urgencyAfter(index, k);
            if (role.reads() && !lir.isPinned(value)) {
                readInput(instruction, k, value, role);
            }
            inputStays.add(stay[value]);
        }
    }

    private void readInput(Instruction instruction, int operand, int value, Role role) {
        int fixed = instruction.fixed(operand);
        if (role == Role.ANY && !lir.isConstant(value)) {
            ask(value, LIKES_EARLY);
        } else if (fixed == Location.NONE && instruction.tie(operand) < 0) {
            ask(value, role == Role.ALIVE ? NEEDS_LATE : NEEDS_EARLY);
            if (stay[value] == ABSENT) {
                ask(value, RELOADED);
                begin(value, SpillPlan.RELOAD);
            }
        }
        if (stay[value] != ABSENT) {
            stays.use(stay[value], block.frequency());
            if (fixed != Location.NONE) {
                stays.wish(stay[value], fixed, block.frequency());
            }
        }
    }

    private void releaseDying(Instruction instruction) {
        int count = liveness.dyingCount(index);
        for (int i = 0; i < count; i++) {
            ask(liveness.dying(index, i), DIES);
        }
        if (count == 0) {
            return;
        }
        for (int value : instruction.stateValues()) {
            if (asks(value, DIES)) {
                ask(value, instruction.checksNull() ? LIKES_EARLY : LIKES_LATE);
            }
        }
        for (int i = 0; i < count; i++) {
            int value = liveness.dying(index, i);
            if (stay[value] != ABSENT && !asks(value, NEEDS_LATE | LIKES_LATE)) {
                stepAside(value);
            }
        }
    }

    /** Evicts values until the instruction's inputs fit, and then until its results do. */
    private void makeRoom(int c) {
        int all = demand.allocatable(c);
        int throughout = demand.throughout[c];
        int roomAcross = Math.min(
                Integer.bitCount(all & ~demand.barred(c)) - throughout,
                Integer.bitCount(all & ~demand.late[c]) - throughout - demand.results[c]);
        int roomEarly = Integer.bitCount(all & ~demand.early[c]) - throughout;
        while (resident[c].size() > roomEarly) {
            int victim = cheapest(c, NEEDS_EARLY | NEEDS_LATE);
            spill(victim);
            if (asks(victim, LEAVES_EARLY)) {
                asked[victim] &= ~LEAVES_EARLY;
                leavingEarly[c]--;
            }
            end(victim, SpillPlan.LEAVE_BEFORE);
        }
        while (resident[c].size() - leavingEarly[c] > roomAcross) {
            int victim = cheapest(c, NEEDS_LATE | LEAVES_EARLY);
            spill(victim);
            stepAside(victim);
        }
    }

    /** Frees a value's register as soon as the instruction has no use for it. */
    private void stepAside(int value) {
        if (asks(value, NEEDS_EARLY | LIKES_EARLY)) {
            ask(value, LEAVES_EARLY);
            leavingEarly[lir.classOf(value)]++;
        } else {
            end(value, SpillPlan.LEAVE_BEFORE);
        }
    }

    private int cheapest(int c, int exempt) {
        int best = ABSENT;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int i = 0; i < resident[c].size(); i++) {
            int value = resident[c].get(i);
            if (!asks(value, exempt)) {
                double cost = evictionCost(value);
                if (cost < bestCost) {
                    best = value;
                    bestCost = cost;
                }
            }
        }
        if (best == ABSENT) {
            throw new IllegalStateException(block.instructions().get(index) + " needs more registers than there are");
        }
        return best;
    }

    private double evictionCost(int value) {
        if (lir.isConstant(value)) {
            return CONSTANT_COST * urgency[value];
        }
        // The store can go as far up as the definition, and earlier evictions may have paid for it already.
        double stores = (liveness.definingBlock(value).frequency() - evicted[value]) / block.frequency();
        double next = asks(value, LIKES_EARLY) ? Math.max(urgency[value], Liveness.nearness(index)) : urgency[value];
        return (next + Double.MIN_NORMAL) * (1 + STORE_COST * Math.clamp(stores, 0, 1));
    }

    private void spill(int value) {
        if (!lir.isConstant(value)) {
            plan.evict(value, block);
            evicted[value] += block.frequency();
        }
    }

    /** Defines the results that are tied, which overlap the inputs, or else the others. */
    private void defineResults(Instruction instruction, boolean tied) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            int fixed = instruction.fixed(k);
            if (instruction.role(k) != Role.DEF || (instruction.tie(k) >= 0) != tied || Location.isStack(fixed)) {
                continue;
            }
            int value = instruction.value(k);
            begin(value, SpillPlan.DEFINE);
            int source = ABSENT;
            if (tied) {
                int input = instruction.value(instruction.tie(k));
                source = asks(input, LEAVES_EARLY) ? input : ABSENT;
                int inputStay = inputStays.get(instruction.tie(k));
                if (inputStay != ABSENT) {
                    stays.join(stay[value], inputStay, block.frequency());
                }
            } else if (fixed != Location.NONE) {
                stays.wish(stay[value], fixed, block.frequency());
            }
            conflictWithResidents(value, source);
        }
    }

    private void avoidBarredRegisters() {
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            int barred = demand.barred(c);
            for (int i = 0; barred != 0 && i < resident[c].size(); i++) {
                stays.avoid(stay[resident[c].get(i)], barred, block.frequency());
            }
        }
    }

    private void conflictWithResidents(int value, int except) {
        IntList others = resident[lir.classOf(value)];
        for (int i = 0; i < others.size(); i++) {
            int other = others.get(i);
            if (other != value && other != except) {
                stays.conflict(stay[value], stay[other]);
            }
        }
    }

    private void release(int flag, int event) {
        for (int i = 0; i < askedValues.size(); i++) {
            int value = askedValues.get(i);
            if (asks(value, flag) && stay[value] != ABSENT) {
                end(value, event);
            }
        }
    }

    private void begin(int value, int event) {
        int c = lir.classOf(value);
        stay[value] = stays.newStay(c, block.frequency());
        resident[c].add(value);
        plan.event(index, event, value, stay[value]);
    }

    private void end(int value, int event) {
        plan.event(index, event, value, stay[value]);
        stay[value] = ABSENT;
        resident[lir.classOf(value)].swapRemove(value);
    }

    private void ask(int value, int flag) {
        if (asked[value] == 0) {
            askedValues.add(value);
        }
        asked[value] |= flag;
    }

    private boolean asks(int value, int flags) {
        return (asked[value] & flags) != 0;
    }
}
