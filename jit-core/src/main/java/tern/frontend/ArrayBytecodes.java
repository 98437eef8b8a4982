package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.InstanceOf;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.LoadClass;
import tern.nodes.MemoryOrder;
import tern.nodes.SubclassOf;
import tern.nodes.Trap;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** Reads and writes of array elements. */
final class ArrayBytecodes {
    /** In the order of the opcodes. */
    private static final JavaKind[] ELEMENTS = {
        JavaKind.Int,
        JavaKind.Long,
        JavaKind.Float,
        JavaKind.Double,
        JavaKind.Object,
        JavaKind.Byte,
        JavaKind.Char,
        JavaKind.Short
    };

    private ArrayBytecodes() {}

    static void load(MethodParser p, int variant) {
        JavaKind kind = ELEMENTS[variant];
        Node index = p.frame.pop();
        Node array = Checks.nonNull(p, p.frame.pop());
        Fixed anchor = Checks.inBounds(p, index, p.builder.arrayLength(array));
        ScalarType type = ScalarType.of(kind);
        p.frame.push(p.builder.compute(new Load(
                type.stamp(),
                Location.array(kind),
                type,
                MemoryOrder.PLAIN,
                p.builder.element(array, kind, index),
                anchor)));
    }

    static void store(MethodParser p, int variant) {
        JavaKind kind = ELEMENTS[variant];
        Node value = p.frame.pop();
        Node index = p.frame.pop();
        Node array = Checks.nonNull(p, p.frame.pop());
        Checks.inBounds(p, index, p.builder.arrayLength(array));
        if (kind == JavaKind.Object) {
            checkStore(p, array, value);
        } else if (kind == JavaKind.Byte) {
            value = maskIfBoolean(p, array, value);
        }
        p.builder.store(Location.array(kind), ScalarType.of(kind), p.builder.element(array, kind, index), value);
    }

    private static Node maskIfBoolean(MethodParser p, Node array, Node value) {
        if (value.range().isWithin(0, 1)) {
            return value;
        }
        Builder b = p.builder;
        Node isBoolean = b.equal(
                b.compute(new LoadClass(array)),
                p.graph.constants().classPointer(p.graph.vm().type(boolean[].class)));
        return b.binary(BinaryOp.AND, value, b.select(isBoolean, b.intConstant(1), b.intConstant(-1)));
    }

    private static void checkStore(MethodParser p, Node array, Node value) {
        if (value.reference().alwaysNull()) {
            return;
        }
        Builder b = p.builder;
        ResolvedJavaType type = exactType(p, array);
        if (type != null) {
            Checks.check(
                    p,
                    InstanceOf.of(p.graph, value, RefStamp.of(type.getComponentType())),
                    ImplicitException.ARRAY_STORE,
                    value);
            return;
        }
        Join checked = new Join(b);
        checked.jumpIf(b.isZero(value), 1 - Builder.OFTEN);
        Node element = b.load(
                Location.IMMUTABLE,
                ScalarType.LONG,
                b.vmField(b.compute(new LoadClass(array)), "ObjArrayKlass::_element_klass"));
        Node stored = b.compute(new LoadClass(b.pi(value, RefStamp.NON_NULL, b.block())));
        Checks.check(p, p.graph.unique(new SubclassOf(stored, element)), ImplicitException.ARRAY_STORE, value);
        checked.jump();
        checked.bind();
    }

    /** Most arrays have just the type that they are declared with. Guessing so leaves a static check, or none. */
    private static @Nullable ResolvedJavaType exactType(MethodParser p, Node array) {
        RefStamp known = array.reference();
        ResolvedJavaType type = known.type() != null && known.type().isArray() ? known.type() : null;
        if (type == null || known.exact()) {
            return type;
        }
        Trap trap = p.speculate(DeoptimizationReason.OptimizedTypeCheckViolated);
        if (trap == null) {
            return null;
        }
        RefStamp exact = RefStamp.exactly(type);
        Checks.narrow(p, array, exact, p.guard(InstanceOf.of(p.graph, array, exact), trap));
        return type;
    }
}
