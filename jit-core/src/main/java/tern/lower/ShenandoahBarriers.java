package tern.lower;

import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Atomic;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.Retention;
import tern.nodes.RuntimeCall;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/**
 * Shenandoah's barriers. A load follows an object to its new copy, so compiled code never holds an old one. A write
 * keeps the marker's snapshot, and in generational mode dirties a card.
 */
final class ShenandoahBarriers extends Barriers {
    private static final String RUNTIME = "ShenandoahRuntime::";

    private final long forwarding;
    private final long marking;
    private final long clearingReferents;
    private final boolean generational;

    ShenandoahBarriers(Builder builder) {
        super(builder);
        forwarding = vm.config().constant("ShenandoahHeap::HAS_FORWARDED");
        marking = vm.config().constant("ShenandoahHeap::MARKING");
        clearingReferents = vm.config().constant("ShenandoahHeap::WEAK_ROOTS");
        generational = vm.config().isOn("ShenandoahCardBarrier");
    }

    @Override
    Node load(Load load) {
        ScalarType type = cellType(load);
        Node contents = b.append(new Load(
                load.reference().as(type.kind()), Location.VM, type, load.order(), load.address(), load.anchor()));
        Join done = new Join(b);
        boolean mayBeDead = load.retention().mayBeDead();
        done.jumpIf(isOutside(mayBeDead ? forwarding | clearingReferents : forwarding), 1 - Builder.RARELY, contents);
        Node stale = unpack(contents);
        if (!mayBeDead) {
            done.jumpIf(staysInPlace(stale), Builder.OFTEN, contents);
        }
        done.jump(pack(load, forward(load.retention(), load, stale)));
        Node value = unpack(done.bindValue());
        if (load.retention().mayRevive()) {
            remember(value, unless(marking));
        }
        return value;
    }

    @Override
    void beforeWrite(Access write) {
        if (write instanceof Atomic) {
            // No thread writes a pointer to an old copy. So once the cell is updated, a comparison cannot fail for the
            // wrong reason, and what the atomic reads needs no barrier.
            Join done = unless(forwarding);
            Node old = oldValue(write);
            done.jumpIf(staysInPlace(old), Builder.OFTEN);
            forward(Retention.STRONG, write, old);
            done.jump();
            done.bind();
        }
        Join done = unless(marking);
        remember(oldValue(write), done);
    }

    @Override
    void afterWrite(Address cell, Node value) {
        if (generational) {
            // The collector swaps its two tables at a safepoint.
            Node table = b.load(Location.VM, ScalarType.LONG, threadField("card_table_offset"));
            new CardMarks(b).mark(table, cell);
        }
    }

    private Node oldValue(Access write) {
        return unpack(b.load(Location.VM, cellType(write), write.address()));
    }

    private Node forward(Retention retention, Access access, Node stale) {
        String function = switch (retention) {
            case STRONG, UNKNOWN -> RUNTIME + "load_reference_barrier_strong";
            case WEAK, WEAK_PEEK -> RUNTIME + "load_reference_barrier_weak";
            case PHANTOM_PEEK -> RUNTIME + "load_reference_barrier_phantom";
        };
        return heal(cellType(access) == ScalarType.NARROW ? function + "_narrow" : function, access, stale);
    }

    /** Whether an object is outside the regions that are being emptied. The table has an entry for null too. */
    private Node staysInPlace(Node object) {
        Node region = b.binary(
                BinaryOp.USHR,
                b.pointer(Address.of(object, 0)),
                vm.config().data("shenandoah_region_size_bytes_shift"));
        Node table = b.longConstant(vm.config().data("shenandoah_in_cset_fast_test_addr"));
        return b.isZero(b.load(Location.VM, ScalarType.BYTE, new Address(table, region, 0, 0)));
    }

    private void remember(Node object, Join done) {
        done.jumpIf(b.isZero(object), 0.5);
        b.append(RuntimeCall.leaf(vm.leaf(RUNTIME + "write_barrier_pre", Kind.VOID), Location.VM, object));
        done.jump();
        done.bind();
    }

    /** Goes on only in one of the collector's phases, and returns the label at which the others continue. */
    private Join unless(long phases) {
        Join done = new Join(b);
        done.jumpIf(isOutside(phases), 1 - Builder.RARELY);
        return done;
    }

    private Node isOutside(long phases) {
        return b.isZero(b.and(b.load(Location.VM, ScalarType.BYTE, threadField("gc_state_offset")), phases));
    }

    private Address threadField(String name) {
        return Address.of(b.thread(), vm.config().intConstant("ShenandoahThreadLocalData::" + name));
    }
}
