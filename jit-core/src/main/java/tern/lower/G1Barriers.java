package tern.lower;

import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Fence;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.RuntimeCall;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** G1's barriers: a snapshot for the concurrent marker before a write, and remembered sets after it. */
final class G1Barriers extends Barriers {
    private final CardMarks cards;

    G1Barriers(Builder builder) {
        super(builder);
        cards = new CardMarks(builder);
    }

    @Override
    void beforeWrite(Access write) {
        Join done = unlessMarking();
        remember(unpack(b.load(Location.VM, cellType(write), write.address())), done);
    }

    @Override
    Node load(Load load) {
        Node value = super.load(load);
        if (load.retention().mayRevive()) {
            remember(value, unlessMarking());
        }
        return value;
    }

    private Join unlessMarking() {
        Join done = new Join(b);
        Address active =
                Address.of(b.thread(), vm.config().intConstant("G1ThreadLocalData::satb_mark_queue_active_offset"));
        done.jumpIf(b.isZero(b.load(Location.VM, ScalarType.BYTE, active)), 1 - Builder.RARELY);
        return done;
    }

    private void remember(Node object, Join done) {
        done.jumpIf(b.isZero(object), 0.5);
        b.append(RuntimeCall.leaf(
                vm.leaf("JVMCIRuntime::write_barrier_pre", Kind.VOID), Location.VM, b.thread(), object));
        done.jump();
        done.bind();
    }

    @Override
    void afterWrite(Address cell, Node value) {
        Join done = new Join(b);
        Node pointer = b.pointer(cell);
        Node distance = b.binary(BinaryOp.XOR, pointer, b.pointer(Address.of(value, 0)));
        done.jumpIf(
                b.isZero(b.binary(BinaryOp.USHR, distance, vm.config().value("G1HeapRegion::LogOfHRGrainBytes"))), 0.6);
        done.jumpIf(b.isZero(value), 1 - Builder.OFTEN);
        Address card = cards.cardOf(pointer);
        done.jumpIf(cards.holds(card, vm.config().constant("G1CardTable::g1_young_gen")), Builder.OFTEN);
        // A refinement thread cleans the card and then reads the cell.
        b.append(new Fence(Fence.Strength.FULL));
        done.jumpIf(cards.isDirty(card), 0.99);
        cards.makeDirty(card);
        b.append(RuntimeCall.leaf(
                vm.leaf("JVMCIRuntime::write_barrier_post", Kind.VOID), Location.VM, b.thread(), b.pointer(card)));
        done.jump();
        done.bind();
    }
}
