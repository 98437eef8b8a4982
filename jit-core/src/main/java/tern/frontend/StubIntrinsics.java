package tern.frontend;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.RuntimeCall;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Intrinsics that hand raw memory to one of the VM's generated routines. The library has checked the bounds. */
final class StubIntrinsics {
    private StubIntrinsics() {}

    /** Each takes the checksum so far, a byte array or an address, a start, and a length or, for CRC32C, an end. */
    static @Nullable Node checksum(Builder b, ResolvedJavaMethod method, Node[] arguments) {
        String algorithm = method.getDeclaringClass().toJavaName(false);
        RuntimeFunction stub = b.graph().vm().stub("StubRoutines::_updateBytes" + algorithm, Kind.INT);
        if (stub == null || arguments.length != 4) {
            return null;
        }
        Node start = arguments[2];
        Node data = b.pointer(
                arguments[1].kind() == Kind.REF
                        ? b.element(arguments[1], JavaKind.Byte, start)
                        : new Address(arguments[1], start, 0, 0));
        if (!algorithm.equals("CRC32C")) {
            return b.append(RuntimeCall.leaf(stub, Location.VM, arguments[0], data, arguments[3]));
        }
        Node table = b.longConstant(b.graph().vm().config().value("StubRoutines::_crc32c_table_addr"));
        return b.append(
                RuntimeCall.leaf(stub, Location.VM, arguments[0], data, b.subtract(arguments[3], start), table));
    }

    /** Takes the Unsafe, two pairs of a base and an offset, and a size. */
    static @Nullable Node copyMemory(MethodParser p, Node[] arguments) {
        Builder b = p.builder;
        RuntimeFunction stub = p.graph.vm().stub("StubRoutines::_unsafe_arraycopy", Kind.VOID);
        if (stub == null) {
            return null;
        }
        // The flag turns a fault in a mapped file into an InternalError.
        Address copying = b.vmField(b.thread(), "JavaThread::_doing_unsafe_access");
        b.store(Location.VM, ScalarType.BYTE, copying, b.intConstant(1));
        Node from = b.pointer(new Address(arguments[1], arguments[2], 0, 0));
        Node to = b.pointer(new Address(arguments[3], arguments[4], 0, 0));
        Node call = b.append(RuntimeCall.leaf(stub, Location.ANY, from, to, arguments[5]));
        b.store(Location.VM, ScalarType.BYTE, copying, b.intConstant(0));
        return call;
    }
}
