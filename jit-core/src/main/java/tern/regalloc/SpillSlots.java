package tern.regalloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.Role;

/**
 * Gives each value its home: the place where it is while it has no register. A phi on the stack shares its slot with
 * the inputs that it does not overlap, which saves the copies; after that, slots are reused by a linear scan.
 */
final class SpillSlots {
    private final Lir lir;
    private final Liveness liveness;
    private final int[] homes;
    private final @Nullable Tenancy[] tenancies;
    private final boolean[] bornOnStack;
    private final List<Copy> copies = new ArrayList<>();

    /** The values that share a slot, and the positions at which any of them is live, as ascending pairs. */
    private static final class Tenancy {
        final int bytes;
        IntList ranges = new IntList();
        Tenancy parent = this;
        int slot = Location.NONE;

        Tenancy(int bytes) {
            this.bytes = bytes;
        }

        Tenancy root() {
            Tenancy root = this;
            while (root.parent != root) {
                root.parent = root.parent.parent;
                root = root.parent;
            }
            return root;
        }

        int end() {
            return ranges.get(ranges.size() - 1);
        }
    }

    private record Copy(int phi, int input, double frequency) implements Comparable<Copy> {
        @Override
        public int compareTo(Copy other) {
            return Double.compare(other.frequency, frequency);
        }
    }

    SpillSlots(Lir lir, Liveness liveness, SpillPlan plan, StorePlacement stores) {
        this.lir = lir;
        this.liveness = liveness;
        homes = new int[lir.valueCount()];
        tenancies = new Tenancy[lir.valueCount()];
        bornOnStack = new boolean[lir.valueCount()];
        findPhisOnStack(plan);
        boolean any = false;
        for (int value = 0; value < homes.length; value++) {
            homes[value] = liveness.isIncoming(value) ? liveness.incomingSlot(value) : lir.home(value);
            if (stores.isStored(value) || bornOnStack[value]) {
                tenancies[value] =
                        new Tenancy(Math.max(Frame.WORD, lir.type(value).bytes()));
                any = true;
            }
        }
        if (any) {
            buildRanges();
            coalesce();
            assign();
        }
    }

    /** A slot, a reserved register, {@link Location#CONSTANT}, or {@link Location#NONE} if it never needs one. */
    int home(int value) {
        return homes[value];
    }

    /** Whether the value is a live phi whose inputs arrive in its slot. */
    boolean isPhiOnStack(int value) {
        return bornOnStack[value];
    }

    private void findPhisOnStack(SpillPlan plan) {
        for (LirBlock block : lir.blocks()) {
            if (block.phis().isEmpty()) {
                continue;
            }
            for (int value : liveness.liveIn(block)) {
                LirBlock.Phi phi = liveness.phi(block, value);
                if (phi != null && plan.atEntry[block.id()].stayOf(value) < 0) {
                    bornOnStack[value] = true;
                    for (int p = 0; p < block.predecessors().size(); p++) {
                        copies.add(new Copy(
                                value, phi.input(p), block.predecessors().get(p).frequency()));
                    }
                }
            }
        }
    }

    /** Each instruction reads at an even position and writes at the next. */
    private void buildRanges() {
        int position = 0;
        for (LirBlock block : lir.blocks()) {
            for (int value : liveness.liveIn(block)) {
                open(value, position);
            }
            for (Instruction instruction : block.instructions()) {
                for (int k = 0; k < instruction.operandCount(); k++) {
                    if (instruction.role(k) == Role.DEF) {
                        open(instruction.value(k), position + 1);
                    } else {
                        extend(instruction.value(k), position + 1);
                    }
                }
                for (int value : instruction.stateValues()) {
                    extend(value, position + 1);
                }
                position += 2;
            }
            for (LirBlock successor : block.successors()) {
                int edge = successor.predecessors().indexOf(block);
                for (int value : liveness.liveIn(successor)) {
                    extend(liveness.onEdge(successor, edge, value), position);
                }
            }
        }
    }

    private void open(int value, int position) {
        Tenancy tenancy = tenancies[value];
        if (tenancy != null) {
            append(tenancy.ranges, position, position + 1);
        }
    }

    private void extend(int value, int end) {
        Tenancy tenancy = tenancies[value];
        if (tenancy != null) {
            tenancy.ranges.set(tenancy.ranges.size() - 1, end);
        }
    }

    private static void append(IntList ranges, int from, int to) {
        if (!ranges.isEmpty() && ranges.get(ranges.size() - 1) == from) {
            ranges.set(ranges.size() - 1, to);
        } else {
            ranges.add(from);
            ranges.add(to);
        }
    }

    private void coalesce() {
        copies.sort(null);
        for (Copy copy : copies) {
            Tenancy phi = tenancies[copy.phi()];
            Tenancy input = tenancies[copy.input()];
            if (phi != null && input != null && phi.root() != input.root() && phi.bytes == input.bytes) {
                mergeIfDisjoint(phi.root(), input.root());
            }
        }
    }

    private static void mergeIfDisjoint(Tenancy a, Tenancy b) {
        IntList merged = new IntList();
        int i = 0;
        int j = 0;
        while (i < a.ranges.size() || j < b.ranges.size()) {
            boolean fromA = j == b.ranges.size() || (i < a.ranges.size() && a.ranges.get(i) < b.ranges.get(j));
            IntList source = fromA ? a.ranges : b.ranges;
            int at = fromA ? i : j;
            if (!merged.isEmpty() && source.get(at) < merged.get(merged.size() - 1)) {
                return;
            }
            append(merged, source.get(at), source.get(at + 1));
            i += fromA ? 2 : 0;
            j += fromA ? 0 : 2;
        }
        a.ranges = merged;
        b.parent = a;
    }

    private void assign() {
        long[] order = new long[tenancies.length];
        int count = 0;
        for (int value = 0; value < tenancies.length; value++) {
            Tenancy tenancy = tenancies[value];
            if (tenancy != null) {
                order[count++] = (long) tenancy.root().ranges.get(0) << 32 | value;
            }
        }
        Arrays.sort(order, 0, count);
        // For each size, the slots by the position from which they are vacant.
        Map<Integer, PriorityQueue<Long>> slotsBySize = new HashMap<>();
        for (int i = 0; i < count; i++) {
            int value = (int) order[i];
            Tenancy tenancy = Objects.requireNonNull(tenancies[value]).root();
            if (tenancy.slot == Location.NONE) {
                slotsBySize.putIfAbsent(tenancy.bytes, new PriorityQueue<>());
                PriorityQueue<Long> slots = Objects.requireNonNull(slotsBySize.get(tenancy.bytes));
                boolean vacant = !slots.isEmpty() && slots.element() >>> 32 <= tenancy.ranges.get(0);
                tenancy.slot = vacant ? slots.remove().intValue() : lir.frame().allocate(tenancy.bytes);
                slots.add((long) tenancy.end() << 32 | tenancy.slot);
            }
            homes[value] = tenancy.slot;
        }
    }
}
