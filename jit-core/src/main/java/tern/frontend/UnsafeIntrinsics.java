package tern.frontend;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.Atomic;
import tern.nodes.Builder;
import tern.nodes.Fence;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.NewInstance;
import tern.nodes.Retention;
import tern.nodes.Store;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** The accesses and fences of {@code jdk.internal.misc.Unsafe}. The first argument is the Unsafe itself. */
final class UnsafeIntrinsics {
    private static final JavaKind[] KINDS = {
        JavaKind.Boolean,
        JavaKind.Byte,
        JavaKind.Short,
        JavaKind.Char,
        JavaKind.Int,
        JavaKind.Long,
        JavaKind.Float,
        JavaKind.Double,
        JavaKind.Object
    };
    private static final String[] KIND_NAMES = {
        "Boolean", "Byte", "Short", "Char", "Int", "Long", "Float", "Double", "Reference"
    };

    private UnsafeIntrinsics() {}

    static @Nullable Node expand(MethodParser p, String name, Node[] arguments) {
        Builder b = p.builder;
        return switch (name) {
            case "loadFence" -> b.append(new Fence(Fence.Strength.ACQUIRE));
            case "storeFence" -> b.append(new Fence(Fence.Strength.RELEASE));
            case "storeStoreFence" -> b.append(new Fence(Fence.Strength.STORE_STORE));
            case "fullFence" -> b.append(new Fence(Fence.Strength.FULL));
            case "copyMemory0" -> StubIntrinsics.copyMemory(p, arguments);
            case "allocateInstance" -> allocateInstance(p, arguments[1]);
            default ->
                arguments.length >= 3 && arguments[1].kind() == Kind.REF && arguments[2].kind() == Kind.LONG
                        ? parseName(p, name, arguments)
                        : null;
        };
    }

    private static @Nullable Node allocateInstance(MethodParser p, Node mirror) {
        ResolvedJavaType type = p.graph.constants().typeOf(mirror);
        boolean plain = type != null && AllocationBytecodes.isInstantiable(type) && type.isInitialized();
        return plain ? p.builder.append(new NewInstance(requireNonNull(type), p.replayState())) : null;
    }

    /** An access is named by its operation, its type and its order, as in {@code getIntVolatile}. */
    private static @Nullable Node parseName(MethodParser p, String name, Node[] arguments) {
        for (int i = 0; i < KINDS.length; i++) {
            int at = name.indexOf(KIND_NAMES[i]);
            if (at > 0) {
                MemoryOrder order = switch (name.substring(at + KIND_NAMES[i].length())) {
                    case "", "Plain", "Unaligned" -> MemoryOrder.PLAIN;
                    case "Opaque" -> MemoryOrder.OPAQUE;
                    case "Acquire", "Release" -> MemoryOrder.ACQUIRE_RELEASE;
                    default -> MemoryOrder.VOLATILE;
                };
                return access(p, name.substring(0, at), KINDS[i], order, arguments);
            }
        }
        return null;
    }

    private static @Nullable Node access(
            MethodParser p, String operation, JavaKind kind, MemoryOrder order, Node[] arguments) {
        Builder b = p.builder;
        ScalarType type = ScalarType.of(kind);
        Location location = locate(p.graph, arguments[1], arguments[2], kind);
        Address address = new Address(
                location == Location.OFF_HEAP ? arguments[2] : arguments[1],
                location == Location.OFF_HEAP ? null : arguments[2],
                0,
                0);
        if (location == Location.OFF_HEAP && kind == JavaKind.Object) {
            return null;
        }
        if (!arguments[1].reference().nonNull()) {
            p.context.compilation.noteUnsafeAccess();
        }
        Node last = arguments[arguments.length - 1];
        if (operation.equals("get")) {
            return load(p, location, kind, order, address);
        }
        if (operation.equals("put")) {
            return b.append(
                    new Store(location, type, order, address, kind == JavaKind.Boolean ? b.and(last, 1) : last));
        }
        Atomic.Op op = switch (operation) {
            case "compareAndSet", "weakCompareAndSet" -> Atomic.Op.COMPARE_AND_SET;
            case "compareAndExchange" -> Atomic.Op.COMPARE_AND_EXCHANGE;
            case "getAndSet" -> Atomic.Op.GET_AND_SET;
            case "getAndAdd" -> Atomic.Op.GET_AND_ADD;
            default -> null;
        };
        // The library builds the atomics of the other types from these.
        if (op == null || (kind != JavaKind.Int && kind != JavaKind.Long && kind != JavaKind.Object)) {
            return null;
        }
        return b.append(new Atomic(op, location, type, address, arguments.length == 5 ? arguments[3] : null, last));
    }

    private static Node load(MethodParser p, Location location, JavaKind kind, MemoryOrder order, Address address) {
        Builder b = p.builder;
        ScalarType type = ScalarType.of(kind);
        Load load = new Load(type.stamp(), location, type, order, address, b.block());
        ResolvedJavaField field = location.field();
        if (kind == JavaKind.Object && (field == null ? location == Location.ANY : FieldBytecodes.isReferent(field))) {
            load.setRetention(field == null ? Retention.UNKNOWN : Retention.WEAK);
        }
        Node value = b.compute(load);
        return kind == JavaKind.Boolean ? b.select(b.isZero(value), b.intConstant(0), b.intConstant(1)) : value;
    }

    /** The field or array that an access is proven to hit. */
    private static Location locate(Graph graph, Node base, Node offset, JavaKind kind) {
        RefStamp known = base.reference();
        ResolvedJavaType type = known.type();
        if (known.alwaysNull()) {
            return Location.OFF_HEAP;
        }
        if (type != null && type.isArray()) {
            JavaKind element = type.getComponentType().getJavaKind();
            // With a null base, the offset is an address outside the heap.
            return known.nonNull() && element.isPrimitive() == kind.isPrimitive()
                    ? Location.array(element)
                    : Location.ANY;
        }
        if (type != null && !type.isInterface() && Constant.isLiteral(offset)) {
            ResolvedJavaField field = type.findInstanceFieldWithOffset(Constant.bitsOf(offset), kind);
            if (field != null && field.getJavaKind() == kind && field.getOffset() == Constant.bitsOf(offset)) {
                return graph.location(field);
            }
        }
        return Location.ANY;
    }
}
