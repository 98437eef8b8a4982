package tern.regalloc;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.graph.Meter;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.lir.Role;

/**
 * Which values are live, and how much each is worth a register. A value's <em>urgency</em> is the probability that it
 * is next read from a register before a call takes that register away, discounted by the distance to the read. It is
 * Belady's measure, weighted by the branch profile: a read in a cold block or in a frame state counts for next to
 * nothing. A constant can always be loaded again, so it counts as live only as far back as it is urgent.
 */
final class Liveness {
    private static final double DISCOUNT = 0.99;

    /** How much of a reload an operand in memory costs. */
    private static final double MEMORY_OPERAND = 0.6;

    private static final double URGENT_CONSTANT = 0.02;

    /** Urgencies converge slowly around loops and need not be exact, so only the first rounds follow their changes. */
    private static final int URGENCY_ROUNDS = 3;

    private static final double URGENCY_TOLERANCE = 0.05;

    private final Lir lir;
    private final Meter meter;
    private final int[][] liveIn;
    private final float[][] urgencyIn;
    private final int[] definingBlock;
    private final LirBlock.@Nullable Phi[] phis;
    private final int[] incomingSlots;

    // The live values at the current point of a scan, as a sparse set, with urgencies seen from the block's start.
    private final IntList live = new IntList();
    private final int[] indexInLive;
    private final double[] urgency;
    private final IntList[] urgent = {new IntList(), new IntList(), new IntList()};

    // What the last scan found, by instruction.
    private final IntList dying = new IntList();
    private int[] dyingStart = new int[1];
    private int[] operandStart = new int[1];
    private double[] urgencyAfter = new double[16];

    Liveness(Lir lir, Meter meter) {
        this.meter = meter;
        this.lir = lir;
        int blocks = lir.blocks().size();
        liveIn = new int[blocks][0];
        urgencyIn = new float[blocks][0];
        definingBlock = new int[lir.valueCount()];
        phis = new LirBlock.Phi[lir.valueCount()];
        indexInLive = new int[lir.valueCount()];
        urgency = new double[lir.valueCount()];
        incomingSlots = new int[lir.valueCount()];
        Arrays.fill(definingBlock, -1);
        for (LirBlock block : lir.blocks()) {
            for (LirBlock.Phi phi : block.phis()) {
                phis[phi.value()] = phi;
                definingBlock[phi.value()] = block.id();
            }
        }
        solve();
    }

    /** The values that are live at the start of a block, its own live phis included. */
    int[] liveIn(LirBlock block) {
        return liveIn[block.id()];
    }

    /** The urgency of each value of {@link #liveIn}. */
    float[] urgencyIn(LirBlock block) {
        return urgencyIn[block.id()];
    }

    LirBlock definingBlock(int value) {
        return lir.blocks().get(definingBlock[value]);
    }

    /** Whether the value is a parameter that the caller passes on the stack. */
    boolean isIncoming(int value) {
        return Location.isStack(incomingSlots[value]);
    }

    int incomingSlot(int value) {
        return incomingSlots[value];
    }

    /** The phi of {@code block} that defines {@code value}, if there is one. */
    LirBlock.@Nullable Phi phi(LirBlock block, int value) {
        return definingBlock[value] == block.id() ? phis[value] : null;
    }

    /** What a predecessor must supply for a value that is live into {@code block}. */
    int onEdge(LirBlock block, int predecessor, int value) {
        LirBlock.Phi phi = phi(block, value);
        return phi == null ? value : phi.input(predecessor);
    }

    private void solve() {
        List<LirBlock> blocks = lir.blocks();
        boolean[] stale = new boolean[blocks.size()];
        Arrays.fill(stale, true);
        boolean again = true;
        for (int round = 0; again; round++) {
            again = false;
            for (int b = blocks.size() - 1; b >= 0; b--) {
                if (!stale[b]) {
                    continue;
                }
                stale[b] = false;
                LirBlock block = blocks.get(b);
                scan(block);
                if (publish(b, round < URGENCY_ROUNDS)) {
                    for (LirBlock predecessor : block.predecessors()) {
                        stale[predecessor.id()] = true;
                        again |= predecessor.id() >= b;
                    }
                }
            }
        }
        for (int value : liveIn[0]) {
            if (!lir.isConstant(value)) {
                throw new IllegalStateException("v" + value + " is used where its definition does not reach");
            }
        }
    }

    /** Stores the result of a scan, and tells whether the predecessors should see it. */
    private boolean publish(int block, boolean followUrgency) {
        int[] values = new int[live.size()];
        float[] urgencies = new float[live.size()];
        int count = 0;
        double gain = 0;
        for (int i = 0; i < live.size(); i++) {
            int value = live.get(i);
            if (urgency[value] >= URGENT_CONSTANT || !lir.isConstant(value)) {
                values[count] = value;
                urgencies[count++] = (float) urgency[value];
                gain += urgency[value];
            }
        }
        for (float old : urgencyIn[block]) {
            gain -= old;
        }
        meter.spend(0, count - liveIn[block].length);
        boolean grew = count > liveIn[block].length;
        liveIn[block] = count == values.length ? values : Arrays.copyOf(values, count);
        urgencyIn[block] = count == values.length ? urgencies : Arrays.copyOf(urgencies, count);
        return grew || (followUrgency && gain > URGENCY_TOLERANCE);
    }

    /** Walks a block backward. The queries below then describe that block. */
    void scan(LirBlock block) {
        List<Instruction> instructions = block.instructions();
        int count = instructions.size();
        if (dyingStart.length <= count) {
            dyingStart = new int[2 * count];
            operandStart = new int[2 * count];
        }
        dying.clear();
        dyingStart[count] = 0;
        double nearness = nearness(count);
        gatherLiveOut(block, nearness);
        int operands = 0;
        for (int i = count - 1; i >= 0; i--) {
            Instruction instruction = instructions.get(i);
            nearness /= DISCOUNT;
            operandStart[i] = operands;
            operands += instruction.operandCount();
            if (operands > urgencyAfter.length) {
                urgencyAfter = Arrays.copyOf(urgencyAfter, 2 * operands);
            }
            step(block, instruction, operandStart[i], nearness);
            dyingStart[i] = dying.size();
        }
    }

    private void gatherLiveOut(LirBlock block, double nearness) {
        live.clear();
        for (IntList values : urgent) {
            values.clear();
        }
        double total = 0;
        for (LirBlock successor : block.successors()) {
            total += successor.frequency();
        }
        for (LirBlock successor : block.successors()) {
            double share = nearness * successor.frequency() / total;
            int edge = successor.phis().isEmpty() ? 0 : successor.predecessors().indexOf(block);
            int[] values = liveIn[successor.id()];
            float[] urgencies = urgencyIn[successor.id()];
            for (int i = 0; i < values.length; i++) {
                int value = onEdge(successor, edge, values[i]);
                if (value == values[i] || lir.home(value) == Location.NONE) {
                    add(value);
                    raise(value, Math.min(nearness, urgency[value] + share * urgencies[i]));
                }
            }
        }
    }

    private void step(LirBlock block, Instruction instruction, int firstOperand, double nearness) {
        if (instruction.isCommutative() && isBetterCommuted(instruction)) {
            instruction.commute();
        }
        int operands = instruction.operandCount();
        for (int k = 0; k < operands; k++) {
            int value = instruction.value(k);
            urgencyAfter[firstOperand + k] = isLive(value) ? urgency[value] : 0;
            Role role = instruction.role(k);
            if (role == Role.DEF) {
                definingBlock[value] = block.id();
                incomingSlots[value] = instruction.fixed(k);
                if (isLive(value)) {
                    remove(value);
                } else {
                    dying.add(value);
                }
            } else if (role != Role.TEMP) {
                read(value);
            }
        }
        for (int value : instruction.stateValues()) {
            read(value);
        }
        forgetClobbered(instruction);
        for (int k = 0; k < operands; k++) {
            int value = instruction.value(k);
            Role role = instruction.role(k);
            if (!role.reads() || lir.isPinned(value)) {
                continue;
            }
            if (lir.isConstant(value)) {
                // Loading a constant into a fixed or tied register costs no more than copying it there.
                if (instruction.fixed(k) == Location.NONE && instruction.tie(k) < 0) {
                    raise(value, nearness);
                }
            } else if (role == Role.ANY) {
                raise(value, MEMORY_OPERAND * nearness + (1 - MEMORY_OPERAND) * urgency[value]);
            } else {
                raise(value, nearness);
            }
        }
    }

    /** A tied input should die here; failing that, it should be a phi, which the result often flows back into. */
    private boolean isBetterCommuted(Instruction instruction) {
        return fitnessAsTied(instruction.secondCommutativeValue()) > fitnessAsTied(instruction.firstCommutativeValue());
    }

    private int fitnessAsTied(int value) {
        if (isLive(value) || lir.home(value) != Location.NONE) {
            return 0;
        }
        return phis[value] == null ? 1 : 2;
    }

    private void forgetClobbered(Instruction instruction) {
        if (!instruction.clobbersAny()) {
            return;
        }
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            if ((lir.registers().allocatable().bits(c) & ~instruction.clobbers().bits(c)) == 0) {
                while (!urgent[c].isEmpty()) {
                    urgency[urgent[c].removeLast()] = 0;
                }
            }
        }
    }

    private void read(int value) {
        if (!lir.isPinned(value) && add(value)) {
            dying.add(value);
        }
    }

    private void raise(int value, double to) {
        if (urgency[value] == 0 && to > 0) {
            urgent[lir.classOf(value)].add(value);
        }
        urgency[value] = to;
    }

    private boolean add(int value) {
        if (isLive(value)) {
            return false;
        }
        indexInLive[value] = live.size();
        live.add(value);
        urgency[value] = 0;
        return true;
    }

    private void remove(int value) {
        int last = live.removeLast();
        if (last != value) {
            live.set(indexInLive[value], last);
            indexInLive[last] = indexInLive[value];
        }
    }

    /** The urgency of a value that a block's instruction reads. */
    static double nearness(int instruction) {
        return Math.pow(DISCOUNT, instruction);
    }

    /** After a scan: whether the value is live at the start of the block. */
    boolean isLive(int value) {
        int index = indexInLive[value];
        return index < live.size() && live.get(index) == value;
    }

    /** After a scan: the urgency of a live value at the start of the block. */
    double urgency(int value) {
        return urgency[value];
    }

    /** After a scan: the urgency of an operand's value once its instruction has run. */
    double urgencyAfter(int instruction, int operand) {
        return urgencyAfter[operandStart[instruction] + operand];
    }

    /** After a scan: how many values an instruction reads or defines that nothing needs afterward. */
    int dyingCount(int instruction) {
        return dyingStart[instruction] - dyingStart[instruction + 1];
    }

    int dying(int instruction, int index) {
        return dying.get(dyingStart[instruction + 1] + index);
    }
}
