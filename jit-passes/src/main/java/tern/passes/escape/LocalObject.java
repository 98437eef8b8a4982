package tern.passes.escape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.hotspot.ObjectLayout;
import tern.nodes.Access;
import tern.nodes.Allocation;
import tern.nodes.Compare;
import tern.nodes.Load;
import tern.nodes.MonitorEnter;
import tern.nodes.MonitorExit;
import tern.nodes.NewArray;
import tern.nodes.Store;
import tern.stamp.ScalarType;

/** An allocation that does not escape, with its slots (fields or elements) and its uses. */
final class LocalObject {
    private static final int MAX_SLOTS = 32;
    /** Each further object makes every edit of the state dearer. */
    private static final int MAX_OBJECTS_IN_STATE = 100;

    final Allocation allocation;
    final ResolvedJavaType type;
    /** The allocation and its pis. */
    final List<Node> aliases = new ArrayList<>();
    /** The loads and stores, with the slot of each. */
    final Map<Access, Integer> accesses = new LinkedHashMap<>();

    final Set<Node> locksAndComparisons = new LinkedHashSet<>();
    final Set<Node> stateParts = new LinkedHashSet<>();
    private ResolvedJavaField @Nullable [] fields;

    private final ObjectLayout layout;

    private LocalObject(ObjectLayout layout, Allocation allocation, ResolvedJavaType type) {
        this.layout = layout;
        this.allocation = allocation;
        this.type = type;
    }

    /** Null if the object may escape. */
    static @Nullable LocalObject of(ObjectLayout layout, Allocation allocation) {
        if (!allocation.reference().exact()
                || (allocation instanceof NewArray array && !Constant.isLiteral(array.length()))) {
            return null;
        }
        LocalObject object = new LocalObject(
                layout, allocation, requireNonNull(allocation.reference().type()));
        return object.collectUses() && object.slotCount() <= MAX_SLOTS && object.findSlots() ? object : null;
    }

    int slotCount() {
        return allocation instanceof NewArray array ? (int) Constant.bitsOf(array.length()) : fields().length;
    }

    ScalarType slotType(int slot) {
        return ScalarType.of(allocation instanceof NewArray array ? array.element() : fields()[slot].getJavaKind());
    }

    private ResolvedJavaField[] fields() {
        if (fields == null) {
            fields = type.getInstanceFields(true);
        }
        return fields;
    }

    private boolean collectUses() {
        aliases.add(allocation);
        for (int next = 0; next < aliases.size(); next++) {
            Node alias = aliases.get(next);
            for (int i = 0; i < alias.userCount(); i++) {
                Node user = alias.user(i);
                if (user instanceof Pi) {
                    aliases.add(user);
                } else if (user instanceof FrameState state && state.snapshotCount() >= MAX_OBJECTS_IN_STATE) {
                    return false;
                } else if (FrameState.isPart(user)) {
                    stateParts.add(user);
                } else if (user instanceof MonitorEnter || user instanceof MonitorExit || user instanceof Compare) {
                    locksAndComparisons.add(user);
                } else if (user instanceof Load
                        || (user instanceof Store store && Pi.strip(store.value()) != allocation)) {
                    accesses.put((Access) user, -1);
                } else {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean findSlots() {
        for (Map.Entry<Access, Integer> entry : accesses.entrySet()) {
            Access access = entry.getKey();
            int slot = slotAt(access);
            if (slot < 0
                    || slot >= slotCount()
                    || slotType(slot).signed() != access.type().signed()) {
                return false;
            }
            entry.setValue(slot);
        }
        return true;
    }

    private int slotAt(Access access) {
        Node index = access.index();
        // A referent that became a value would never be cleared.
        boolean weak = access instanceof Load load && load.retention().mayBeDead();
        if (weak || access.location() == Location.VM || (index != null && !Constant.isLiteral(index))) {
            return -1;
        }
        long offset = access.offset() + (index == null ? 0 : Constant.bitsOf(index) << access.scale());
        for (int slot = 0; slot < slotCount(); slot++) {
            if (offset == offsetOf(slot)) {
                return slot;
            }
        }
        return -1;
    }

    private long offsetOf(int slot) {
        if (allocation instanceof NewArray array) {
            return layout.arrayBase(array.element()) + ((long) slot << layout.arrayScale(array.element()));
        }
        return fields()[slot].getOffset();
    }
}
