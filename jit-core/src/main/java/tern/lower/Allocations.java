package tern.lower;

import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.ObjectLayout;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;
import tern.nodes.Address;
import tern.nodes.Allocation;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.ClearMemory;
import tern.nodes.Fence;
import tern.nodes.Join;
import tern.nodes.NewArray;
import tern.nodes.NewInstance;
import tern.nodes.PointerCast;
import tern.nodes.Prefetch;
import tern.nodes.RuntimeCall;
import tern.nodes.Trap;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Allocates from the thread's buffer, and calls the VM when the object does not fit. */
final class Allocations {
    /** The mark word and what follows it up to the first word that only fields or elements fill. */
    private static final int ARRAY_HEADER = 16;

    private static final int PREFETCH_DISTANCE = 256;

    private final Builder b;
    private final Vm vm;
    private final ObjectLayout layout;

    Allocations(Builder builder) {
        b = builder;
        vm = b.graph().vm();
        layout = vm.layout();
    }

    Node lower(Allocation allocation) {
        if (allocation instanceof NewArray array) {
            Node unaligned = b.add(
                    b.shiftLeft(b.zeroExtend(array.length()), layout.arrayScale(array.element())),
                    layout.arrayBase(array.element()));
            Node size = b.and(b.add(unaligned, layout.objectAlignment - 1), -layout.objectAlignment);
            return allocate(array, array.arrayClass(), size, array.length());
        }
        HotSpotResolvedObjectType type = (HotSpotResolvedObjectType) ((NewInstance) allocation).type();
        return allocate(
                allocation,
                b.graph().constants().classPointer(type),
                b.longConstant(Math.abs(type.instanceSize())),
                null);
    }

    private Node allocate(Allocation allocation, Node klass, Node size, @Nullable Node length) {
        Address topCell = buffer("ThreadLocalAllocBuffer::_top");
        Node start = b.load(Location.VM, ScalarType.LONG, topCell);
        Node end = b.add(start, size);
        Block full = b.leaveIf(
                b.below(b.load(Location.VM, ScalarType.LONG, buffer("ThreadLocalAllocBuffer::_end")), end),
                Builder.RARELY);
        b.store(Location.VM, ScalarType.LONG, topCell, end);
        b.append(new Prefetch(Address.of(end, PREFETCH_DISTANCE)));
        int filled = writeHeader(start, klass, length);
        Node rest = b.add(size, -filled);
        if (!Constant.is(rest, 0)) {
            b.append(new ClearMemory(b.add(start, filled), rest));
        }
        // Another thread may see the object through a race, and must then find it whole.
        b.append(new Fence(Fence.Strength.STORE_STORE));
        Join done = new Join(b);
        done.jump(b.append(new PointerCast(allocation.stamp(), start)));
        b.moveTo(full);
        done.jump(callVm(allocation, klass, length));
        return done.bindValue();
    }

    private Address buffer(String field) {
        return b.vmField(b.thread(), "Thread::_tlab").plus(vm.config().offset(field));
    }

    /** Returns the number of bytes that it has written. */
    private int writeHeader(Node start, Node klass, @Nullable Node length) {
        Address object = Address.of(start, 0);
        Node mark = layout.compactHeaders
                ? b.load(Location.IMMUTABLE, ScalarType.LONG, b.vmField(klass, "Klass::_prototype_header"))
                : b.longConstant(vm.config().constant("markWord::unlocked_value"));
        b.store(Location.VM, ScalarType.LONG, object.plus(layout.markOffset), mark);
        if (layout.compactHeaders && length == null) {
            return Long.BYTES;
        }
        Node zero = b.intConstant(0);
        if (layout.compactHeaders) {
            b.store(Location.VM, ScalarType.INT, object.plus(layout.lengthOffset + Integer.BYTES), zero);
        } else {
            b.store(Location.VM, ScalarType.INT, object.plus(layout.classOffset), compressClass(klass));
        }
        b.store(Location.VM, ScalarType.INT, object.plus(layout.lengthOffset), length == null ? zero : length);
        return ARRAY_HEADER;
    }

    private Node compressClass(Node klass) {
        ResolvedJavaType known = b.graph().constants().typeOf(klass);
        return known != null
                ? b.graph().constants().narrowClassPointer(known)
                : b.cast(Kind.INT, b.binary(BinaryOp.USHR, b.add(klass, -layout.classBase), layout.classShift));
    }

    private Node callVm(Allocation allocation, Node klass, @Nullable Node length) {
        RuntimeFunction function = vm.entering(
                length == null ? "JVMCIRuntime::new_instance_or_null" : "JVMCIRuntime::new_array_or_null", Kind.REF);
        Node[] arguments = length == null ? new Node[] {klass} : new Node[] {klass, length};
        Node object = b.append(new RuntimeCall(
                function,
                allocation.reference().withNull(),
                Location.VM,
                Call.OnException.DEOPTIMIZE,
                allocation.state(),
                arguments));
        return b.pi(
                object,
                allocation.stamp(),
                b.guard(
                        b.isNonZero(object),
                        Trap.keepingCode(DeoptimizationReason.RuntimeConstraint),
                        allocation.state()));
    }
}
