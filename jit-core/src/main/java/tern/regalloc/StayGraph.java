package tern.regalloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tern.lir.IntList;
import tern.lir.Location;
import tern.lir.RegisterSet;

/**
 * Proposes a register for each stay. Stays that a move would connect are coalesced, hottest first, and the groups are
 * coloured, hottest first. The result is advice: where it cannot be followed, the {@link Assigner} adds a move. No more
 * values than registers are ever resident, so the graph has a bounded number of edges for each instruction.
 */
final class StayGraph {
    static final int NO_COLOR = -1;

    /** A move or constraint is ignored if it runs less often than this, relative to the stays that it concerns. */
    private static final double NEGLIGIBLE = 0.02;

    private final List<Stay> stays = new ArrayList<>();
    private final IntList joins = new IntList();

    /** One stay, or as the root of a union-find tree a group of them. */
    private static final class Stay {
        final int registerClass;
        final IntList conflicts = new IntList();
        Stay parent = this;

        /** The stay that this one would most like to share with but was not coalesced with; itself if there is none. */
        Stay partner = this;

        Stay lastRefused = this;
        boolean isGroup;
        double frequency;
        int wish = NO_COLOR;
        double wishFrequency;
        int avoid;
        int color = NO_COLOR;

        /** The colours of the neighbours. */
        int taken;

        Stay(int registerClass, double frequency) {
            this.registerClass = registerClass;
            this.frequency = frequency;
        }

        Stay root() {
            Stay root = this;
            while (root.parent != root) {
                root.parent = root.parent.parent;
                root = root.parent;
            }
            return root;
        }
    }

    int newStay(int registerClass, double frequency) {
        stays.add(new Stay(registerClass, frequency));
        return stays.size() - 1;
    }

    void use(int stay, double frequency) {
        Stay used = stays.get(stay);
        used.frequency = Math.max(used.frequency, frequency);
    }

    /** Notes that two stays overlap. */
    void conflict(int a, int b) {
        stays.get(a).conflicts.add(b);
        stays.get(b).conflicts.add(a);
    }

    /** Notes that a move is saved if two stays share a register. */
    void join(int a, int b, double frequency) {
        if (a != b) {
            joins.add(a);
            joins.add(b);
            joins.add(Float.floatToRawIntBits((float) frequency));
        }
    }

    /** Notes that a move is saved if a stay is in a certain register. */
    void wish(int stay, int register, double frequency) {
        Stay wishing = stays.get(stay);
        if (frequency > wishing.wishFrequency) {
            wishing.wish = Location.code(register);
            wishing.wishFrequency = frequency;
        }
    }

    /** Notes that a stay in one of these registers would have to move. */
    void avoid(int stay, int registers, double frequency) {
        Stay avoiding = stays.get(stay);
        if (frequency >= NEGLIGIBLE * avoiding.frequency) {
            avoiding.avoid |= registers;
        }
    }

    /** The code of the proposed register, or {@link #NO_COLOR}. */
    int color(int stay) {
        return stays.get(stay).root().color;
    }

    /** Picks one of the {@code free} registers for a stay: its own if possible, else one that no neighbour wants. */
    int pick(int stay, int free) {
        Stay group = stays.get(stay).root();
        if (group.color != NO_COLOR && (free >>> group.color & 1) != 0) {
            return group.color;
        }
        int code = Integer.numberOfTrailingZeros(prefer(prefer(free, ~group.taken), ~group.avoid));
        if (group.color == NO_COLOR) {
            group.color = code;
        }
        return code;
    }

    /** The part of {@code registers} that is {@code better}, or all of them if that is empty. */
    static int prefer(int registers, int better) {
        return (registers & better) != 0 ? registers & better : registers;
    }

    void solve(RegisterSet allocatable) {
        long[] order = new long[joins.size() / 3];
        for (int i = 0; i < order.length; i++) {
            order[i] = (long) -joins.get(3 * i + 2) << 32 | i;
        }
        Arrays.sort(order);
        for (long key : order) {
            int at = 3 * (int) key;
            coalesce(
                    stays.get(joins.get(at)).root(),
                    stays.get(joins.get(at + 1)).root(),
                    Float.intBitsToFloat(joins.get(at + 2)));
        }
        colorGroups(allocatable);
    }

    private void coalesce(Stay a, Stay b, double frequency) {
        Stay small = a.conflicts.size() < b.conflicts.size() ? a : b;
        Stay large = small == a ? b : a;
        if (a == b || small.lastRefused == large) {
            return;
        }
        // A cold move is not worth tying a hot group to more neighbours.
        if (frequency < NEGLIGIBLE * Math.max(a.frequency, b.frequency)) {
            a.partner = a.partner == a ? b : a.partner;
            b.partner = b.partner == b ? a : b.partner;
        } else if (overlap(small, large)) {
            small.lastRefused = large;
        } else {
            absorb(large, small);
        }
    }

    private boolean overlap(Stay small, Stay large) {
        for (int i = 0; i < small.conflicts.size(); i++) {
            if (stays.get(small.conflicts.get(i)).root() == large) {
                return true;
            }
        }
        return false;
    }

    private static void absorb(Stay group, Stay member) {
        member.parent = group;
        group.isGroup = true;
        group.frequency = Math.max(group.frequency, member.frequency);
        group.avoid |= member.avoid;
        if (member.wishFrequency > group.wishFrequency) {
            group.wish = member.wish;
            group.wishFrequency = member.wishFrequency;
        }
        if (group.partner == group && member.partner != member) {
            group.partner = member.partner;
        }
        for (int i = 0; i < member.conflicts.size(); i++) {
            group.conflicts.add(member.conflicts.get(i));
        }
    }

    private void colorGroups(RegisterSet allocatable) {
        long[] order = new long[stays.size()];
        int count = 0;
        for (int i = 0; i < order.length; i++) {
            Stay stay = stays.get(i);
            if (stay.parent == stay) {
                // Among equally hot stays, program order colours plain ones without fail.
                int rank = 2 * Math.getExponent(stay.frequency) + (stay.isGroup || stay.wish != NO_COLOR ? 1 : 0);
                order[count++] = (long) -rank << 32 | i;
            }
        }
        Arrays.sort(order, 0, count);
        for (int i = 0; i < count; i++) {
            Stay group = stays.get((int) order[i]);
            colorGroup(group, allocatable.bits(group.registerClass));
        }
    }

    private void colorGroup(Stay group, int allocatable) {
        int free = allocatable & ~group.taken;
        if (free == 0) {
            return;
        }
        int wanted = 0;
        for (int i = 0; i < group.conflicts.size(); i++) {
            Stay neighbor = stays.get(group.conflicts.get(i)).root();
            if (neighbor.color == NO_COLOR) {
                wanted |= bit(neighbor.wish) | bit(neighbor.partner.root().color);
            }
        }
        free = prefer(free, bit(group.wish) | ~group.avoid);
        free = prefer(free, bit(group.wish));
        Stay partner = group.partner.root();
        free = prefer(free, bit(partner.color == NO_COLOR ? partner.wish : partner.color));
        group.color = Integer.numberOfTrailingZeros(prefer(free, ~wanted));
        for (int i = 0; i < group.conflicts.size(); i++) {
            stays.get(group.conflicts.get(i)).root().taken |= 1 << group.color;
        }
    }

    private static int bit(int color) {
        return color == NO_COLOR ? 0 : 1 << color;
    }
}
