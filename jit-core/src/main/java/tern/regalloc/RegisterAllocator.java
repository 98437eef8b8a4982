package tern.regalloc;

import tern.graph.Meter;
import tern.lir.Lir;

/**
 * Gives every operand a location, inserts the moves, and computes the reference maps.
 *
 * <p>It settles two questions one after the other. First, which values are in registers at each point: that is where
 * memory traffic is won or lost, and it is decided from the branch profile alone. Then, in which registers: in SSA form
 * that always has an answer, and a poor one costs only moves. Each step is close to linear in the instructions and
 * live sets, and none backtracks.
 */
public final class RegisterAllocator {
    private RegisterAllocator() {}

    public static void allocate(Lir lir, Meter meter) {
        Liveness liveness = new Liveness(lir, meter);
        SpillPlan plan = Spiller.plan(lir, liveness);
        plan.stays.solve(lir.registers().allocatable());
        StorePlacement stores = new StorePlacement(lir, liveness, plan);
        SpillSlots slots = new SpillSlots(lir, liveness, plan, stores);
        new Assigner(lir, liveness, plan, stores, slots).run();
        ReferenceMaps.compute(lir);
    }
}
