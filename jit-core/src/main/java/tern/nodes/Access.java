package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** A node that touches memory at an {@link Address}. */
public abstract class Access extends Fixed {
    /** The index of a subclass's first own input. */
    protected static final int OWN = 2;

    private final Location location;
    private final ScalarType type;
    private final MemoryOrder order;
    private int scale;
    private int offset;

    protected Access(
            Stamp stamp,
            Location location,
            ScalarType type,
            MemoryOrder order,
            Address address,
            @Nullable Node first,
            @Nullable Node second) {
        super(stamp, address.base(), address.index(), first, second);
        this.location = location;
        this.type = type;
        this.order = order;
        this.scale = address.scale();
        this.offset = address.offset();
    }

    public final Location location() {
        return location;
    }

    /** For a vector access, the type of a lane. */
    public final ScalarType type() {
        return type;
    }

    public final MemoryOrder order() {
        return order;
    }

    public final Node base() {
        return input(0);
    }

    public final @Nullable Node index() {
        return optionalInput(1);
    }

    public final int scale() {
        return scale;
    }

    public final int offset() {
        return offset;
    }

    /** Whether the program chose the address, so that the access may fault and the VM then has to step over it. */
    public final boolean isRaw() {
        return location == Location.ANY || location == Location.OFF_HEAP;
    }

    public final Address address() {
        return new Address(base(), index(), scale, offset);
    }

    public final void setAddress(Address address) {
        setInput(0, address.base());
        setInput(1, address.index());
        scale = address.scale();
        offset = address.offset();
    }

    @Override
    public @Nullable Location killed() {
        return order == MemoryOrder.PLAIN ? location : Location.ANY;
    }

    @Override
    public String label() {
        return super.label() + (order == MemoryOrder.PLAIN ? " " : " " + order + " ") + type + " " + location
                + (index() == null ? "" : " <<" + scale) + " +" + offset;
    }
}
