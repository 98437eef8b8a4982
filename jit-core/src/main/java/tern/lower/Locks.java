package tern.lower;

import tern.graph.Block;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.Vm;
import tern.hotspot.VmConfig;
import tern.nodes.Address;
import tern.nodes.Atomic;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Fence;
import tern.nodes.Join;
import tern.nodes.MemoryOrder;
import tern.nodes.MonitorEnter;
import tern.nodes.MonitorExit;
import tern.nodes.RuntimeCall;
import tern.nodes.Store;
import tern.stamp.Kind;
import tern.stamp.PlainStamp;
import tern.stamp.ScalarType;

/**
 * HotSpot's lightweight locking. An uncontended lock is a bit in the mark word and an entry on the thread's lock stack;
 * a contended one is inflated to a monitor, which is also entered and left inline while nobody waits for it.
 */
final class Locks {
    private final Builder b;
    private final Vm vm;
    private final VmConfig config;

    Locks(Builder builder) {
        b = builder;
        vm = b.graph().vm();
        config = vm.config();
    }

    void enter(MonitorEnter node) {
        Node object = node.object();
        Node slot = b.graph().lockArea(node.depth());
        Join done = new Join(b);
        Join slow = new Join(b);
        Join inflated = new Join(b);
        Join push = new Join(b);
        if (usesMonitorTable()) {
            b.store(Location.VM, ScalarType.LONG, Address.of(slot, 0), b.longConstant(0));
        }
        slow.jumpIf(b.intConstant(config.number("DiagnoseSyncOnValueBasedClasses") != 0 ? 1 : 0), 1);
        Node mark = read(markOf(object));
        Node top = b.load(Location.VM, ScalarType.INT, stackTop());
        (usesMonitorTable() ? slow : inflated).jumpIf(isInflated(mark), 1 - Builder.OFTEN);
        slow.jumpIf(b.not(b.less(top, b.intConstant(config.constant("LockStack::_end_offset")))), Builder.RARELY);
        Node address = b.pointer(Address.of(object, 0));
        push.jumpIf(b.equal(read(stackEntry(top, -1)), address), 1 - Builder.OFTEN);
        long unlocked = config.constant("markWord::unlocked_value");
        slow.jumpIf(
                b.isZero(compareAndSet(markOf(object), b.binary(BinaryOp.OR, mark, unlocked), b.and(mark, ~unlocked))),
                Builder.RARELY);
        push.jump();
        push.bind();
        write(stackEntry(top, 0), address);
        b.store(Location.VM, ScalarType.INT, stackTop(), b.add(top, Long.BYTES));
        done.jump();

        inflated.bind();
        if (b.isOpen()) {
            Node self = read(b.vmField(b.thread(), "JavaThread::_monitor_owner_id"));
            Node owner = b.append(new Atomic(
                    Atomic.Op.COMPARE_AND_EXCHANGE,
                    Location.VM,
                    ScalarType.LONG,
                    monitor(mark, "_owner"),
                    b.longConstant(0),
                    self));
            done.jumpIf(b.isZero(owner), Builder.OFTEN);
            slow.jumpIf(b.not(b.equal(owner, self)), 1 - Builder.OFTEN);
            write(monitor(mark, "_recursions"), b.add(read(monitor(mark, "_recursions")), 1));
            done.jump();
        }

        slow.bind();
        b.append(new RuntimeCall(
                vm.entering("JVMCIRuntime::monitorenter", Kind.VOID),
                PlainStamp.VOID,
                Location.ANY,
                Call.OnException.DEOPTIMIZE,
                node.state(),
                object,
                slot));
        done.jump();
        done.bind();
    }

    void exit(MonitorExit node) {
        Node object = node.object();
        Join done = new Join(b);
        Join slow = new Join(b);
        Join inflated = new Join(b);
        Node top = b.load(Location.VM, ScalarType.INT, stackTop());
        Node mark = read(markOf(object));
        Node address = b.pointer(Address.of(object, 0));
        (usesMonitorTable() ? slow : inflated)
                .jumpIf(b.not(b.equal(read(stackEntry(top, -1)), address)), 1 - Builder.OFTEN);
        b.store(Location.VM, ScalarType.INT, stackTop(), b.add(top, -Long.BYTES));
        done.jumpIf(b.equal(read(stackEntry(top, -2)), address), 1 - Builder.OFTEN);
        Node locked = b.and(mark, ~config.constant("markWord::lock_mask_in_place"));
        Node released = compareAndSet(
                markOf(object), locked, b.binary(BinaryOp.OR, mark, config.constant("markWord::unlocked_value")));
        done.jumpIf(b.isNonZero(released), 1 - Builder.RARELY);
        b.store(Location.VM, ScalarType.INT, stackTop(), top);
        slow.jump();

        inflated.bind();
        if (b.isOpen()) {
            exitMonitor(mark, done);
            slow.jump();
        }

        slow.bind();
        String name = "JVMCIRuntime::monitorexit";
        RuntimeFunction function =
                new RuntimeFunction(name, config.getAddress(name), RuntimeFunction.Entry.ANCHORED, Kind.VOID);
        b.append(RuntimeCall.leaf(function, Location.ANY, object, b.graph().lockArea(node.depth())));
        done.jump();
        done.bind();
    }

    /** Falls through if a waiting thread must be woken. */
    private void exitMonitor(Node mark, Join done) {
        Node recursions = read(monitor(mark, "_recursions"));
        Block outermost = b.leaveIf(b.isZero(recursions), Builder.OFTEN);
        write(monitor(mark, "_recursions"), b.add(recursions, -1));
        done.jump();
        b.moveTo(outermost);
        b.append(new Store(
                Location.VM, ScalarType.LONG, MemoryOrder.ACQUIRE_RELEASE, monitor(mark, "_owner"), b.longConstant(0)));
        b.append(new Fence(Fence.Strength.FULL));
        done.jumpIf(b.isZero(read(monitor(mark, "_entry_list"))), Builder.OFTEN);
        done.jumpIf(b.isNonZero(read(monitor(mark, "_succ"))), 0.5);
        write(
                b.vmField(b.thread(), "JavaThread::_unlocked_inflated_monitor"),
                b.add(mark, -config.constant("markWord::monitor_value")));
    }

    /** With the table, the mark word does not point to the monitor, and the VM looks it up. */
    private boolean usesMonitorTable() {
        return config.isOn("UseObjectMonitorTable");
    }

    private Node isInflated(Node mark) {
        return b.isNonZero(b.and(mark, config.constant("markWord::monitor_value")));
    }

    private Address markOf(Node object) {
        return Address.of(object, vm.layout().markOffset);
    }

    private Address monitor(Node taggedMark, String field) {
        return b.vmField(taggedMark, "ObjectMonitor::" + field).plus(-config.intConstant("markWord::monitor_value"));
    }

    /** Holds the offset, from the thread, of the first free entry. */
    private Address stackTop() {
        return b.vmField(b.thread(), "JavaThread::_lock_stack").plus(config.offset("LockStack::_top"));
    }

    private Address stackEntry(Node top, int index) {
        return new Address(b.thread(), top, 0, index * Long.BYTES);
    }

    private Node compareAndSet(Address cell, Node expected, Node value) {
        return b.append(new Atomic(Atomic.Op.COMPARE_AND_SET, Location.VM, ScalarType.LONG, cell, expected, value));
    }

    private Node read(Address cell) {
        return b.load(Location.VM, ScalarType.LONG, cell);
    }

    private void write(Address cell, Node value) {
        b.store(Location.VM, ScalarType.LONG, cell, value);
    }
}
