package tern.lower;

import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Node;
import tern.graph.Pi;
import tern.nodes.Access;
import tern.nodes.Address;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;
import tern.stamp.Kind;

/** Moves constants and shifts from an access's base and index into its offset and scale. */
public final class Addressing implements Phase {
    /** Leaves room for several of them in an offset, however they are scaled. */
    private static final long MAX_CONSTANT = 1 << 24;

    private static final int MAX_SCALE = 3;

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            if (graph.node(id) instanceof Access access && !access.isDead()) {
                for (Address better = fold(access.address()); better != null; better = fold(better)) {
                    access.setAddress(better);
                }
            }
        }
    }

    private static @Nullable Address fold(Address address) {
        Node base = address.base();
        Node index = address.index();
        int scale = address.scale();
        int offset = address.offset();
        if (Math.abs(offset) > MAX_CONSTANT) {
            return null;
        }
        if (base instanceof Binary sum && sum.op() == BinaryOp.ADD) {
            if (isSmall(sum.y())) {
                return new Address(sum.x(), index, scale, offset + (int) sum.constant());
            }
            if (index == null) {
                return new Address(sum.x(), sum.y(), 0, offset);
            }
        }
        if (index == null) {
            return null;
        }
        if (isSmall(index)) {
            return Address.of(base, offset + (int) (Constant.bitsOf(index) << scale));
        }
        if (Pi.strip(index) instanceof Binary part
                && isSmall(part.y())
                && (index.kind() == Kind.LONG || part.x().range().isNonNegative())) {
            // An int index is not negative. If its variable part is not either, the sum cannot have wrapped.
            if (part.op() == BinaryOp.ADD) {
                return new Address(base, part.x(), scale, offset + (int) (part.constant() << scale));
            }
            if (part.op() == BinaryOp.SHL && index.kind() == Kind.LONG && scale + part.constant() <= MAX_SCALE) {
                return new Address(base, part.x(), scale + (int) part.constant(), offset);
            }
        }
        if (index instanceof Convert widened
                && widened.widensInt()
                && widened.value().range().isNonNegative()) {
            return new Address(base, widened.value(), scale, offset);
        }
        return null;
    }

    private static boolean isSmall(Node node) {
        return Constant.isLiteral(node) && node.range().isWithin(-MAX_CONSTANT, MAX_CONSTANT);
    }
}
