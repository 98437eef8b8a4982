package tern.lower;

import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.VmConfig;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.stamp.ScalarType;

/** The barrier of the Serial and Parallel collectors: a write dirties the card that covers the cell. */
final class CardMarks extends Barriers {
    private final long table;
    private final long shift;
    private final long dirty;
    private final boolean conditional;

    CardMarks(Builder builder) {
        super(builder);
        VmConfig config = vm.config();
        table = config.data("cardtable_start_address");
        shift = config.data("cardtable_shift");
        dirty = config.constant("CardTable::dirty_card");
        conditional = config.isOn("UseCondCardMark");
    }

    @Override
    void afterWrite(Address cell, Node value) {
        mark(b.longConstant(table), cell);
    }

    void mark(Node cards, Address cell) {
        Address card = cardOf(cards, b.pointer(cell));
        Join done = new Join(b);
        if (conditional) {
            done.jumpIf(holds(card, dirty), Builder.OFTEN);
        }
        makeDirty(card);
        done.jump();
        done.bind();
    }

    Address cardOf(Node pointer) {
        return cardOf(b.longConstant(table), pointer);
    }

    private Address cardOf(Node cards, Node pointer) {
        return new Address(cards, b.binary(BinaryOp.USHR, pointer, shift), 0, 0);
    }

    Node holds(Address card, long value) {
        return b.equal(b.load(Location.VM, ScalarType.BYTE, card), b.intConstant(value));
    }

    Node isDirty(Address card) {
        return holds(card, dirty);
    }

    void makeDirty(Address card) {
        b.store(Location.VM, ScalarType.BYTE, card, b.intConstant(dirty));
    }
}
