package tern.frontend;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.Divide;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Relation;
import tern.nodes.RuntimeCall;
import tern.nodes.Trap;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;

/** Intrinsics of {@code Math} and of the boxed types' static methods. */
final class NumberIntrinsics {
    private NumberIntrinsics() {}

    static @Nullable Node expand(MethodParser p, ResolvedJavaMethod method, Node[] arguments) {
        if (!method.isStatic() || arguments.length == 0) {
            return null;
        }
        Builder b = p.builder;
        Node x = arguments[0];
        Node y = arguments[arguments.length - 1];
        String name = method.getName();
        return switch (name) {
            case "abs" -> b.unary(UnaryOp.ABS, x);
            case "sqrt" -> b.unary(UnaryOp.SQRT, x);
            case "floor" -> b.unary(UnaryOp.FLOOR, x);
            case "ceil" -> b.unary(UnaryOp.CEIL, x);
            case "rint" -> b.unary(UnaryOp.RINT, x);
            case "min" -> b.binary(BinaryOp.MIN, x, y);
            case "max" -> b.binary(BinaryOp.MAX, x, y);
            case "multiplyHigh" -> b.binary(BinaryOp.MUL_HIGH, x, y);
            case "unsignedMultiplyHigh" -> b.binary(BinaryOp.UNSIGNED_MUL_HIGH, x, y);
            case "fma" ->
                p.context.compilation.target().hasFusedMultiplyAdd()
                        ? p.graph.unique(new FusedMultiplyAdd(x, arguments[1], y))
                        : null;
            case "sin", "cos", "tan", "tanh", "exp", "log", "log10", "pow", "cbrt" ->
                transcendental(p, name, arguments);
            case "addExact" -> exact(p, Relation.ADD_OVERFLOWS, BinaryOp.ADD, x, y);
            case "subtractExact" -> exact(p, Relation.SUB_OVERFLOWS, BinaryOp.SUB, x, y);
            case "multiplyExact" -> exact(p, Relation.MUL_OVERFLOWS, BinaryOp.MUL, x, y);
            case "bitCount" -> b.cast(Kind.INT, b.unary(UnaryOp.BIT_COUNT, x));
            case "numberOfLeadingZeros" -> b.cast(Kind.INT, b.unary(UnaryOp.LEADING_ZEROS, x));
            case "numberOfTrailingZeros" -> b.cast(Kind.INT, b.unary(UnaryOp.TRAILING_ZEROS, x));
            case "reverseBytes" -> reverseBytes(b, method.getSignature().getReturnKind(), x);
            // Where its bytecode may be inlined, that gives branches with a profile.
            case "compareUnsigned" -> method.canBeInlined() ? null : compareUnsigned(b, x, y);
            case "divideUnsigned", "remainderUnsigned" -> divideUnsigned(p, name.equals("remainderUnsigned"), x, y);
            case "floatToRawIntBits" -> reinterpret(b, Kind.INT, x);
            case "doubleToRawLongBits" -> reinterpret(b, Kind.LONG, x);
            case "intBitsToFloat" -> reinterpret(b, Kind.FLOAT, x);
            case "longBitsToDouble" -> reinterpret(b, Kind.DOUBLE, x);
            default -> null;
        };
    }

    private static Node compareUnsigned(Builder b, Node x, Node y) {
        Node otherwise = b.select(b.equal(x, y), b.intConstant(0), b.intConstant(1));
        return b.select(b.below(x, y), b.intConstant(-1), otherwise);
    }

    private static Node reinterpret(Builder b, Kind to, Node value) {
        return Convert.of(b.graph(), Convert.Op.REINTERPRET, to, value);
    }

    private static Node reverseBytes(Builder b, JavaKind kind, Node value) {
        Node reversed = b.unary(UnaryOp.REVERSE_BYTES, value);
        return kind.getByteCount() > Short.BYTES
                ? reversed
                : b.binary(kind == JavaKind.Char ? BinaryOp.USHR : BinaryOp.SHR, reversed, Short.SIZE);
    }

    /** These need not round exactly, so compiled code must use the very routine that the interpreter uses. */
    private static @Nullable Node transcendental(MethodParser p, String name, Node[] arguments) {
        if (name.equals("pow") && Constant.is(arguments[1], Double.doubleToRawLongBits(2))) {
            return p.builder.binary(BinaryOp.MUL, arguments[0], arguments[0]);
        }
        RuntimeFunction function = p.graph.vm().stub("CompilerToVM::Data::d" + name, Kind.DOUBLE);
        return function == null ? null : p.builder.append(RuntimeCall.leaf(function, null, arguments));
    }

    private static @Nullable Node exact(MethodParser p, Relation overflows, BinaryOp op, Node x, Node y) {
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        p.guard(p.builder.not(Compare.of(p.graph, overflows, x, y)), trap);
        return p.builder.binary(op, x, y);
    }

    private static @Nullable Node divideUnsigned(MethodParser p, boolean remainder, Node x, Node y) {
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        p.guard(p.builder.isNonZero(y), trap);
        return p.builder.compute(new Divide(remainder, true, x, y));
    }
}
