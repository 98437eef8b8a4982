package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.PlainStamp;
import tern.stamp.ScalarType;

/**
 * Brings a memory cell up to date with the phi that stands for it in a loop. The cell holds the phi's value at the start
 * of each iteration, so a loop that runs several iterations at once needs to write back only after the last.
 */
public final class WriteBack extends Access {
    /** Unless {@code difference} is null, it stores only if that integer is not zero: the program may not have stored. */
    public WriteBack(
            Location location, ScalarType type, Address address, Node oldValue, Node value, @Nullable Node difference) {
        super(PlainStamp.VOID, location, type, MemoryOrder.PLAIN, address, value, difference);
        appendInput(oldValue);
    }

    /** What the cell holds until now. In the scalar loop, that is the phi which stands for it. */
    public Node oldValue() {
        return input(OWN + 2);
    }

    public Node value() {
        return input(OWN);
    }

    public @Nullable Node difference() {
        return optionalInput(OWN + 1);
    }

    /** Emits the store. */
    public void lower(Builder b) {
        Join done = new Join(b);
        Node difference = difference();
        if (difference != null) {
            done.jumpIf(b.isZero(difference), 1 - Builder.OFTEN);
        }
        b.store(location(), type(), address(), value());
        done.jump();
        done.bind();
    }
}
