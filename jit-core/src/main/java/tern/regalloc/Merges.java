package tern.regalloc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.RegisterClass;
import tern.regalloc.SpillPlan.Residents;

/**
 * Chooses the values that are in registers where control flow merges. Keeping a value costs a reload on each edge that
 * lacks it, and dropping it costs one if it is read later; the frequencies decide. A loop head is a merge like any
 * other, whose back edges are known from a trial. That needs no loop structure, so irreducible flow is no special case.
 */
final class Merges {
    /** A value that only this share of the arrivals lack stays: dropping it would put a store on the hot path. */
    private static final double RARELY = 0.1;

    /** Dropping a phi costs a store as well as a reload. */
    private static final double PHI_COST = 1.5;

    private static final double CONSTANT_COST = 0.6;

    private final Lir lir;
    private final Liveness liveness;
    private final SpillPlan plan;
    private final @Nullable SpillPlan trial;

    /** For each value, the share of the arrivals at the current merge that bring it in a register. */
    private final double[] present;

    private final double[] benefit;
    private final IntList[] chosen = {new IntList(), new IntList(), new IntList()};

    /** The stay of each value at the exit that is being looked at, plus one. */
    private final int[] exitStay;

    Merges(Lir lir, Liveness liveness, SpillPlan plan, @Nullable SpillPlan trial) {
        this.lir = lir;
        this.liveness = liveness;
        this.plan = plan;
        this.trial = trial;
        this.present = new double[lir.valueCount()];
        this.benefit = new double[lir.valueCount()];
        this.exitStay = new int[lir.valueCount()];
    }

    /** The hottest predecessor that comes earlier in the order. A merge continues with that one's registers. */
    static int leadingEdge(LirBlock merge) {
        List<LirBlock> predecessors = merge.predecessors();
        int best = -1;
        for (int p = 0; p < predecessors.size(); p++) {
            LirBlock predecessor = predecessors.get(p);
            if (predecessor.id() < merge.id()
                    && (best < 0
                            || predecessor.frequency() > predecessors.get(best).frequency())) {
                best = p;
            }
        }
        return best;
    }

    Residents choose(LirBlock merge) {
        int[] live = liveness.liveIn(merge);
        float[] urgencies = liveness.urgencyIn(merge);
        double assumed = countPresence(merge, live);
        Residents leader =
                plan.atExit[merge.predecessors().get(leadingEdge(merge)).id()];
        show(leader);
        for (int i = 0; i < live.length; i++) {
            int value = live[i];
            double missing = 1 - assumed - present[value];
            boolean isPhi = liveness.phi(merge, value) != null;
            boolean isConstant = lir.isConstant(value);
            boolean wouldNeedStore = isPhi || (exitStay[value] != 0 && !isConstant);
            if (urgencies[i] > Math.max(0, missing) || (missing <= RARELY && wouldNeedStore)) {
                benefit[value] = urgencies[i] * (isPhi ? PHI_COST : isConstant ? CONSTANT_COST : 1) - missing;
                offer(value);
            }
        }
        Residents entry = new Residents();
        for (int c = 0; c < RegisterClass.COUNT; c++) {
            admit(merge, c, entry);
        }
        hide(leader);
        return entry;
    }

    /** Fills {@link #present}, and returns the share of the arrivals about which nothing is known yet. */
    private double countPresence(LirBlock merge, int[] live) {
        for (int value : live) {
            present[value] = 0;
        }
        List<LirBlock> predecessors = merge.predecessors();
        double total = 0;
        for (LirBlock predecessor : predecessors) {
            total += predecessor.frequency();
        }
        double unknown = 0;
        for (int p = 0; p < predecessors.size(); p++) {
            LirBlock predecessor = predecessors.get(p);
            double share = predecessor.frequency() / total;
            SpillPlan source = predecessor.id() < merge.id() ? plan : trial;
            if (source == null) {
                unknown += share;
                continue;
            }
            Residents exit = source.atExit[predecessor.id()];
            for (int i = 0; i < exit.size(); i++) {
                int value = exit.values().get(i);
                present[value] += liveness.phi(merge, value) == null ? share : 0;
            }
            show(exit);
            for (LirBlock.Phi phi : merge.phis()) {
                int input = phi.input(p);
                present[phi.value()] += exitStay[input] != 0 || lir.home(input) != Location.NONE ? share : 0;
            }
            hide(exit);
        }
        return unknown;
    }

    /** Keeps the value if it is among the best that fit. */
    private void offer(int value) {
        int c = lir.classOf(value);
        IntList best = chosen[c];
        best.add(value);
        if (best.size() > Integer.bitCount(lir.registers().allocatable().bits(c))) {
            int worst = value;
            for (int i = 0; i < best.size(); i++) {
                if (benefit[best.get(i)] < benefit[worst]) {
                    worst = best.get(i);
                }
            }
            best.swapRemove(worst);
        }
    }

    /** The leading edge's stays go on; phis and the values that it lacks begin new ones. */
    private void admit(LirBlock merge, int c, Residents entry) {
        int first = entry.size();
        IntList values = chosen[c];
        for (int i = 0; i < values.size(); i++) {
            if (continues(merge, values.get(i))) {
                entry.add(values.get(i), exitStay[values.get(i)] - 1);
            }
        }
        for (int i = 0; i < values.size(); i++) {
            if (!continues(merge, values.get(i))) {
                int stay = plan.stays.newStay(c, merge.frequency());
                for (int other = first; other < entry.size(); other++) {
                    plan.stays.conflict(stay, entry.stays().get(other));
                }
                entry.add(values.get(i), stay);
            }
        }
        values.clear();
    }

    private boolean continues(LirBlock merge, int value) {
        return exitStay[value] != 0 && liveness.phi(merge, value) == null;
    }

    /**
     * Once all blocks are planned, records what each edge into a merge moves and evicts. Returns whether the back edges
     * mostly bring what their loop heads start with.
     */
    boolean connect() {
        boolean loopsAgree = true;
        for (LirBlock merge : lir.blocks()) {
            List<LirBlock> predecessors = merge.predecessors();
            if (predecessors.size() < 2) {
                continue;
            }
            double reloads = 0;
            for (int p = 0; p < predecessors.size(); p++) {
                int missing = joinStays(merge, p);
                evictOnEdge(merge, predecessors.get(p));
                if (predecessors.get(p).id() >= merge.id()) {
                    reloads += missing * predecessors.get(p).frequency();
                }
            }
            loopsAgree &= reloads <= RARELY * merge.frequency();
        }
        return loopsAgree;
    }

    /** Returns how many values the edge has to load. */
    private int joinStays(LirBlock merge, int edge) {
        LirBlock predecessor = merge.predecessors().get(edge);
        Residents entry = plan.atEntry[merge.id()];
        Residents exit = plan.atExit[predecessor.id()];
        int missing = 0;
        show(exit);
        for (int i = 0; i < entry.size(); i++) {
            int value = entry.values().get(i);
            int input = liveness.onEdge(merge, edge, value);
            if (exitStay[input] != 0) {
                plan.stays.join(entry.stays().get(i), exitStay[input] - 1, predecessor.frequency());
            } else if (input == value || lir.home(input) == Location.NONE) {
                missing++;
            }
        }
        hide(exit);
        return missing;
    }

    private void evictOnEdge(LirBlock merge, LirBlock predecessor) {
        Residents exit = plan.atExit[predecessor.id()];
        show(exit);
        hide(plan.atEntry[merge.id()]);
        for (int value : liveness.liveIn(merge)) {
            if (continues(merge, value) && !lir.isConstant(value)) {
                plan.evict(value, predecessor);
            }
        }
        hide(exit);
    }

    private void show(Residents residents) {
        for (int i = 0; i < residents.size(); i++) {
            exitStay[residents.values().get(i)] = residents.stays().get(i) + 1;
        }
    }

    private void hide(Residents residents) {
        for (int i = 0; i < residents.size(); i++) {
            exitStay[residents.values().get(i)] = 0;
        }
    }
}
