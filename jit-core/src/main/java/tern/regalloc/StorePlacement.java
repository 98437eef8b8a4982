package tern.regalloc;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Role;

/**
 * Decides where evicted values are stored. A value never changes, so one store serves all the evictions that it
 * dominates. For each value this takes the cheapest cut through the dominator tree between its definition and its
 * evictions: before a loop for a value that the loop evicts, inside a cold block for one that only that block evicts.
 */
final class StorePlacement {
    /** What a store costs by being there at all, in executions for each entry of the method. */
    private static final double CODE_SIZE = 1e-5;

    private final Lir lir;
    private final Liveness liveness;
    private final SpillPlan plan;
    private final int[] dominator;
    private final boolean[] atDefinition;
    private final boolean[] stored;
    private final @Nullable IntList[] atEntry;

    // The part of the dominator tree that the current value concerns.
    private final IntList tree = new IntList();
    private final int[] inTreeOf;
    private final double[] costBelow;
    private final boolean[] covers;

    StorePlacement(Lir lir, Liveness liveness, SpillPlan plan) {
        this.lir = lir;
        this.liveness = liveness;
        this.plan = plan;
        int blocks = lir.blocks().size();
        dominator = new int[blocks];
        atDefinition = new boolean[lir.valueCount()];
        stored = new boolean[lir.valueCount()];
        atEntry = new IntList[blocks];
        inTreeOf = new int[blocks];
        costBelow = new double[blocks];
        covers = new boolean[blocks];
        if (!plan.evictions.isEmpty()) {
            Arrays.fill(inTreeOf, -1);
            findDominators();
            placeAll();
        }
    }

    boolean isStored(int value) {
        return stored[value];
    }

    boolean isStoredAtDefinition(int value) {
        return atDefinition[value];
    }

    /** The values to store at the start of a block, if there are any. */
    @Nullable
    IntList atEntry(LirBlock block) {
        return atEntry[block.id()];
    }

    private void findDominators() {
        List<LirBlock> blocks = lir.blocks();
        Arrays.fill(dominator, -1);
        dominator[0] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int b = 1; b < blocks.size(); b++) {
                int common = -1;
                for (LirBlock predecessor : blocks.get(b).predecessors()) {
                    if (dominator[predecessor.id()] >= 0) {
                        common = common < 0 ? predecessor.id() : commonDominator(common, predecessor.id());
                    }
                }
                changed |= dominator[b] != common;
                dominator[b] = common;
            }
        }
    }

    private int commonDominator(int a, int b) {
        while (a != b) {
            if (a > b) {
                a = dominator[a];
            } else {
                b = dominator[b];
            }
        }
        return a;
    }

    private void placeAll() {
        long[] evictions = new long[plan.evictions.size() / 2];
        for (int i = 0; i < evictions.length; i++) {
            evictions[i] = (long) plan.evictions.get(2 * i) << 32 | plan.evictions.get(2 * i + 1);
        }
        Arrays.sort(evictions);
        for (int i = 0; i < evictions.length; i++) {
            int value = (int) (evictions[i] >>> 32);
            int block = (int) evictions[i];
            climb(value, block);
            costBelow[block] = Double.POSITIVE_INFINITY;
            if (i + 1 == evictions.length || (int) (evictions[i + 1] >>> 32) != value) {
                cut(value);
            }
        }
    }

    /** Adds the path from an eviction up to the definition, or to a block where the slot is already valid. */
    private void climb(int value, int from) {
        int definition = liveness.definingBlock(value).id();
        for (int b = from; inTreeOf[b] != value; b = dominator[b]) {
            inTreeOf[b] = value;
            costBelow[b] = 0;
            covers[b] = plan.atEntry[b].stayOf(value) < 0 && (b != definition || !isBornInRegister(value, b));
            if (covers[b]) {
                return;
            }
            tree.add(b);
            if (b == definition) {
                return;
            }
        }
    }

    /** For a value that is not resident at the start of its defining block. */
    private boolean isBornInRegister(int value, int block) {
        return liveness.phi(lir.blocks().get(block), value) == null && !liveness.isIncoming(value);
    }

    private void cut(int value) {
        int[] blocks = tree.toArray();
        tree.clear();
        Arrays.sort(blocks);
        LirBlock definition = liveness.definingBlock(value);
        double size = CODE_SIZE * lir.blocks().get(0).frequency();
        boolean[] worthStoring = new boolean[blocks.length];
        for (int i = blocks.length - 1; i >= 0; i--) {
            int b = blocks[i];
            double here = lir.blocks().get(b).frequency() + size;
            worthStoring[i] = here <= costBelow[b] && !(b == definition.id() && endsByDefining(definition, value));
            if (b != definition.id()) {
                costBelow[dominator[b]] += Math.min(here, costBelow[b]);
            }
        }
        for (int i = 0; i < blocks.length; i++) {
            int b = blocks[i];
            boolean inherited = b != definition.id() && covers[dominator[b]];
            covers[b] = inherited || worthStoring[i];
            if (worthStoring[i] && !inherited) {
                store(value, b, b == definition.id());
            }
        }
    }

    private static boolean endsByDefining(LirBlock block, int value) {
        Instruction last = block.instructions().getLast();
        for (int k = 0; k < last.operandCount(); k++) {
            if (last.value(k) == value && last.role(k) == Role.DEF) {
                return true;
            }
        }
        return false;
    }

    private void store(int value, int block, boolean isDefinition) {
        stored[value] = true;
        if (isDefinition) {
            atDefinition[value] = true;
            return;
        }
        IntList values = atEntry[block];
        if (values == null) {
            values = new IntList();
            atEntry[block] = values;
        }
        values.add(value);
    }
}
