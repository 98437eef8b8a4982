package tern.lower;

import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Atomic;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.ColorShift;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.PointerCast;
import tern.nodes.RuntimeCall;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/**
 * ZGC's barriers. A cell holds an address shifted left, and below it a color that says which phases of the collector
 * have seen the cell. Registers and frames hold plain addresses, so a colored pointer is only ever a LONG.
 *
 * <p>The masks that tell good colors from bad come from the thread, which gets new ones at a safepoint.
 */
final class ZBarriers extends Barriers {
    private static final int COLOR_BITS = 16;
    private static final String RUNTIME = "ZBarrierSetRuntime::";

    private final int loadBad;
    private final int markBad;
    private final int storeGood;
    private final int storeBad;
    private final boolean shiftIsPatched;

    ZBarriers(Builder builder) {
        super(builder);
        storeGood = vm.config().intConstant("ZThreadLocalData::store_good_mask_offset");
        storeBad = vm.config().intConstant("ZThreadLocalData::store_bad_mask_offset");
        // The VM does not export these two. They are the words before the others.
        markBad = storeGood - Long.BYTES;
        loadBad = markBad - Long.BYTES;
        shiftIsPatched = vm.config().hasConstant("CodeInstaller::Z_BARRIER_RELOCATION_FORMAT_LOAD_GOOD_BEFORE_SHL");
    }

    @Override
    ScalarType cellType(Access access) {
        return ScalarType.LONG;
    }

    @Override
    Node pack(Access access, Node reference) {
        if (reference.reference().alwaysNull()) {
            return mask(storeGood);
        }
        Node shifted = shift(BinaryOp.SHL, b.pointer(Address.of(reference, 0)));
        return b.binary(BinaryOp.OR, shifted, mask(storeGood));
    }

    @Override
    Node unpack(Node contents) {
        return uncolor(RefStamp.ANY, contents);
    }

    @Override
    Node load(Load load) {
        Node colored = b.append(new Load(
                ScalarType.LONG.stamp(), Location.VM, ScalarType.LONG, load.order(), load.address(), load.anchor()));
        Join slow = new Join(b);
        Join done = new Join(b);
        slow.jumpIf(isBad(colored, load.retention().mayBeDead() ? markBad : loadBad), Builder.RARELY);
        done.jump(uncolor(load.reference(), colored));
        slow.bind();
        String function = switch (load.retention()) {
            case STRONG, UNKNOWN -> RUNTIME + "load_barrier_on_oop_field_preloaded";
            case WEAK -> RUNTIME + "load_barrier_on_weak_oop_field_preloaded";
            case WEAK_PEEK -> RUNTIME + "no_keepalive_load_barrier_on_weak_oop_field_preloaded";
            case PHANTOM_PEEK -> RUNTIME + "no_keepalive_load_barrier_on_phantom_oop_field_preloaded";
        };
        done.jump(heal(function, load, colored));
        return done.bindValue();
    }

    /** The first write to a cell in each phase marks the old value and remembers the cell. */
    @Override
    void beforeWrite(Access write) {
        Node old = b.load(Location.VM, ScalarType.LONG, write.address());
        Join done = new Join(b);
        String function;
        if (write instanceof Atomic) {
            // An atomic compares colors too, so even the colorless null of a new object must be replaced first.
            done.jumpIf(b.equal(b.and(old, (1 << COLOR_BITS) - 1), mask(storeGood)), 1 - Builder.RARELY);
            function = RUNTIME + "store_barrier_on_oop_field_with_healing";
        } else {
            done.jumpIf(b.not(isBad(old, storeBad)), 1 - Builder.RARELY);
            function = write.location() == Location.HANDLE
                    ? RUNTIME + "store_barrier_on_native_oop_field_without_healing"
                    : RUNTIME + "store_barrier_on_oop_field_without_healing";
        }
        b.append(RuntimeCall.leaf(vm.leaf(function, Kind.VOID), Location.VM, b.pointer(write.address())));
        done.jump();
        done.bind();
    }

    private Node isBad(Node colored, int badMask) {
        return b.isNonZero(b.binary(BinaryOp.AND, colored, mask(badMask)));
    }

    private Node mask(int offset) {
        return b.load(Location.VM, ScalarType.LONG, Address.of(b.thread(), offset));
    }

    private Node uncolor(RefStamp stamp, Node colored) {
        return b.append(new PointerCast(stamp, shift(BinaryOp.USHR, colored)));
    }

    private Node shift(BinaryOp direction, Node bits) {
        return shiftIsPatched
                ? b.append(new ColorShift(direction == BinaryOp.SHL, bits))
                : b.binary(direction, bits, COLOR_BITS);
    }
}
