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
    private static final int MAX_DEPTH = 4;

    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        for (int id = 0, limit = graph.nodeLimit(); id < limit; id++) {
            if (graph.node(id) instanceof Access access && !access.isDead()) {
                graph.setPosition(access.position());
                separateConstant(graph, access);
                for (Address better = fold(access.address()); better != null; better = fold(better)) {
                    access.setAddress(better);
                }
            }
        }
    }

    /**
     * Lets neighbouring accesses such as {@code a[3 * i + 1]} and {@code a[3 * (i + 1)]} share one index. Since the
     * whole index is not negative, the rest without a positive constant is exact as a signed int, and without a negative
     * one as an unsigned int.
     */
    private static void separateConstant(Graph graph, Access access) {
        Node index = access.index();
        if (index == null || index.kind() != Kind.INT || index.userCount() > 1) {
            return;
        }
        long constant = constantIn(index, MAX_DEPTH);
        if (constant != 0 && Math.abs(constant) < MAX_CONSTANT) {
            Node rest = Convert.of(
                    graph,
                    constant > 0 ? Convert.Op.CAST : Convert.Op.ZERO_EXTEND,
                    Kind.LONG,
                    withoutConstant(graph, index, MAX_DEPTH));
            access.setAddress(new Address(
                    access.base(), rest, access.scale(), access.offset() + (int) (constant << access.scale())));
        }
    }

    private static long constantIn(Node node, int depth) {
        if (Constant.isLiteral(node)) {
            return Constant.bitsOf(node);
        }
        Binary linear = asLinear(node, depth);
        return linear == null
                ? 0
                : linear.op().fold(Kind.INT, constantIn(linear.x(), depth - 1), constantIn(linear.y(), depth - 1));
    }

    private static Node withoutConstant(Graph graph, Node node, int depth) {
        Binary linear = asLinear(node, depth);
        if (linear == null) {
            return Constant.isLiteral(node) ? graph.constant(Kind.INT, 0) : node;
        }
        boolean scales = linear.op() == BinaryOp.MUL || linear.op() == BinaryOp.SHL;
        return Binary.of(
                graph,
                linear.op(),
                withoutConstant(graph, linear.x(), depth - 1),
                scales ? linear.y() : withoutConstant(graph, linear.y(), depth - 1));
    }

    private static @Nullable Binary asLinear(Node node, int depth) {
        if (depth == 0 || !(node instanceof Binary binary)) {
            return null;
        }
        BinaryOp op = binary.op();
        boolean scales = (op == BinaryOp.MUL || op == BinaryOp.SHL) && Constant.isLiteral(binary.y());
        return scales || op == BinaryOp.ADD || op == BinaryOp.SUB ? binary : null;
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
