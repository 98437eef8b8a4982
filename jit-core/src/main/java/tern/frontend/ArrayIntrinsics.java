package tern.frontend;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Node;
import tern.graph.Pi;
import tern.hotspot.RuntimeFunction;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Fence;
import tern.nodes.Load;
import tern.nodes.LoadClass;
import tern.nodes.MemoryOrder;
import tern.nodes.NewArray;
import tern.nodes.Parameter;
import tern.nodes.RuntimeCall;
import tern.nodes.Store;
import tern.nodes.SubclassOf;
import tern.nodes.Trap;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** Intrinsics that create, copy, compare and index arrays. */
final class ArrayIntrinsics {
    private ArrayIntrinsics() {}

    static @Nullable Node expand(MethodParser p, String name, Node[] arguments) {
        Builder b = p.builder;
        return switch (name) {
            case "newArray" -> newArray(p, arguments[0], arguments[1]);
            case "getLength" -> length(p, arguments[0]);
            case "checkIndex" -> checkIndex(p, arguments[0], arguments[1]);
            // StringUTF16's callers have checked the index.
            case "getChar" -> b.load(Location.array(JavaKind.Byte), ScalarType.CHAR, charIn(b, arguments));
            case "putChar" ->
                b.append(new Store(
                        Location.array(JavaKind.Byte),
                        ScalarType.CHAR,
                        MemoryOrder.PLAIN,
                        charIn(b, arguments),
                        arguments[2]));
            case "vectorizedMismatch" -> mismatch(b, arguments);
            default -> null;
        };
    }

    private static @Nullable Node length(MethodParser p, Node object) {
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        Builder b = p.builder;
        Node array = Intrinsics.guardNonNull(p, object, trap);
        Fixed isArray = p.guard(b.isNegative(ObjectIntrinsics.layoutOf(b, b.compute(new LoadClass(array)))), trap);
        Address length = Address.of(array, p.graph.vm().layout().lengthOffset);
        return b.compute(new Load(
                IntStamp.NON_NEGATIVE, Location.ARRAY_LENGTH, ScalarType.INT, MemoryOrder.PLAIN, length, isArray));
    }

    private static Address charIn(Builder b, Node[] arrayAndIndex) {
        return new Address(
                arrayAndIndex[0], arrayAndIndex[1], 1, b.graph().vm().layout().arrayBase(JavaKind.Byte));
    }

    private static @Nullable Node checkIndex(MethodParser p, Node index, Node length) {
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        Builder b = p.builder;
        p.guard(b.not(b.isNegative(length)), trap);
        return b.pi(
                index, IntStamp.range(index.kind(), 0, index.kind().max() - 1), p.guard(b.below(index, length), trap));
    }

    private static @Nullable Node mismatch(Builder b, Node[] arguments) {
        RuntimeFunction stub = b.graph().vm().stub("StubRoutines::_vectorizedMismatch", Kind.INT);
        if (stub == null) {
            return null;
        }
        Node first = b.pointer(new Address(arguments[0], arguments[1], 0, 0));
        Node second = b.pointer(new Address(arguments[2], arguments[3], 0, 0));
        return b.append(RuntimeCall.leaf(stub, Location.VM, first, second, arguments[4], arguments[5]));
    }

    private static @Nullable Node newArray(MethodParser p, Node componentMirror, Node requested) {
        Trap trap = Intrinsics.speculate(p);
        ResolvedJavaType component = p.graph.constants().typeOf(componentMirror);
        if (trap == null || (component != null && (component.getJavaKind() == JavaKind.Void || component.isArray()))) {
            return null;
        }
        Builder b = p.builder;
        Node length = b.pi(requested, IntStamp.NON_NEGATIVE, p.guard(b.not(b.isNegative(requested)), trap));
        if (component != null) {
            return AllocationBytecodes.newArray(p, component.getArrayClass(), length);
        }
        Node arrayClass = ObjectIntrinsics.classOf(
                b, Intrinsics.guardNonNull(p, componentMirror, trap), "java_lang_Class::_array_klass_offset");
        p.guard(b.isNonZero(arrayClass), trap);
        Node objects = p.graph.constants().classPointer(p.graph.vm().type(Object[].class));
        p.guard(p.graph.unique(new SubclassOf(arrayClass, objects)), trap);
        RefStamp stamp = RefStamp.of(p.graph.vm().type(Object[].class)).withoutNull();
        return b.append(new NewArray(stamp, JavaKind.Object, arrayClass, length, p.replayState()));
    }

    static @Nullable Node cloneArray(MethodParser p, Node array) {
        JavaKind kind = elementKind(array);
        if (kind == null) {
            return null;
        }
        Builder b = p.builder;
        Node length = b.arrayLength(array);
        Node copy = b.append(
                new NewArray(array.reference(), kind, b.compute(new LoadClass(array)), length, p.replayState()));
        Node zero = b.intConstant(0);
        copy(b, kind, true, b.element(array, kind, zero), b.element(copy, kind, zero), length);
        b.append(new Fence(Fence.Strength.STORE_STORE));
        return copy;
    }

    static @Nullable Node arraycopy(MethodParser p, Node[] arguments) {
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        Builder b = p.builder;
        JavaKind kind = elementKind(arguments[0]);
        if (kind == null
                || kind != elementKind(arguments[2])
                || (kind == JavaKind.Object && !needsNoStoreCheck(arguments[0], arguments[2]))) {
            // This stub checks everything, and fails in a way that lets the interpreter start over and throw.
            RuntimeFunction stub = requireNonNull(p.graph.vm().stub("StubRoutines::_generic_arraycopy", Kind.INT));
            Location written = kind == null ? Location.ANY : Location.array(kind);
            return p.guard(b.isZero(b.append(RuntimeCall.leaf(stub, written, arguments))), trap);
        }
        Node length = arguments[4];
        p.guard(
                b.not(b.isNegative(b.binary(BinaryOp.OR, b.binary(BinaryOp.OR, arguments[1], arguments[3]), length))),
                trap);
        Address from = checkedRange(p, kind, arguments[0], arguments[1], length, trap);
        Address to = checkedRange(p, kind, arguments[2], arguments[3], length, trap);
        boolean fresh = Pi.strip(arguments[2]) instanceof NewArray && Pi.strip(arguments[0]) instanceof Parameter;
        return copy(b, kind, fresh || Constant.is(arguments[3], 0), from, to, length);
    }

    private static boolean needsNoStoreCheck(Node source, Node destination) {
        RefStamp target = destination.reference();
        return Pi.strip(source) == Pi.strip(destination)
                || (target.exact() && source.reference().isSubtypeOf(requireNonNull(target.type())));
    }

    private static Address checkedRange(MethodParser p, JavaKind kind, Node array, Node start, Node length, Trap trap) {
        Builder b = p.builder;
        Node present = Intrinsics.guardNonNull(p, array, trap);
        p.guard(b.not(b.below(b.arrayLength(present), b.add(start, length))), trap);
        return b.element(present, kind, start);
    }

    /** @param forward whether copying from the first element to the last is known to be right */
    private static Node copy(Builder b, JavaKind kind, boolean forward, Address from, Address to, Node length) {
        String element = kind == JavaKind.Object
                ? "oop"
                : switch (kind.getByteCount()) {
                    case 1 -> "jbyte";
                    case 2 -> "jshort";
                    case 4 -> "jint";
                    default -> "jlong";
                };
        RuntimeFunction stub = requireNonNull(b.graph()
                .vm()
                .stub("StubRoutines::_" + element + (forward ? "_disjoint" : "") + "_arraycopy", Kind.VOID));
        return b.append(
                RuntimeCall.leaf(stub, Location.array(kind), b.pointer(from), b.pointer(to), b.zeroExtend(length)));
    }

    private static @Nullable JavaKind elementKind(Node array) {
        ResolvedJavaType type = array.reference().type();
        return type != null && type.isArray() ? type.getComponentType().getJavaKind() : null;
    }
}
