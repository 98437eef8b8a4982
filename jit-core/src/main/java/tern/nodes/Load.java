package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** Reads a scalar. Any null and bounds checks have come before. */
public final class Load extends Access {
    private Retention retention = Retention.STRONG;

    /** @param anchor the guard or block that makes the address valid, where the base's stamp alone does not */
    public Load(
            Stamp stamp,
            Location location,
            ScalarType type,
            MemoryOrder order,
            Address address,
            @Nullable Fixed anchor) {
        super(stamp, location, type, order, address, anchor, null);
    }

    /** Only keeps the load from being hoisted; the back end ignores it. */
    public @Nullable Fixed anchor() {
        return (Fixed) optionalInput(OWN);
    }

    public void setAnchor(@Nullable Fixed anchor) {
        setInput(OWN, anchor);
    }

    /** Anything but strong for what may be the referent of a {@code Reference}, which the collector can clear. */
    public Retention retention() {
        return retention;
    }

    public void setRetention(Retention retention) {
        this.retention = retention;
    }

    /** Whether the load may be merged with others, and moved to wherever it would see the same value. */
    public boolean isMovable() {
        return order() == MemoryOrder.PLAIN && !location().isVmOwned() && retention == Retention.STRONG;
    }

    @Override
    public boolean isRemovable() {
        return order() == MemoryOrder.PLAIN;
    }

    @Override
    public @Nullable Location killed() {
        return order() == MemoryOrder.PLAIN ? null : Location.ANY;
    }

    @Override
    protected Stamp infer() {
        return kind() == Kind.REF && location().isArray() ? base().reference().element() : stamp();
    }

    @Override
    public Node simplify(Graph graph) {
        if (location() == Location.ARRAY_LENGTH && Pi.strip(base()) instanceof NewArray array) {
            return array.length();
        }
        Node known = base() instanceof Constant holder ? ConstantMemory.read(graph, this, holder) : null;
        return known != null ? known : this;
    }
}
