package tern.frontend;

import java.util.BitSet;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.Local;
import jdk.vm.ci.meta.LocalVariableTable;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Bailout;
import tern.frontend.bytecode.Nesting;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.Parameter;
import tern.nodes.RuntimeCall;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** Takes over a running interpreter frame from the buffer into which the VM has copied its locals and locks. */
final class OsrEntry {
    private OsrEntry() {}

    static void fill(MethodParser parser) {
        ResolvedJavaMethod method = parser.method;
        int bci = parser.bytecode.bci;
        if (Nesting.ofStack(parser.body).depthAt(bci) != 0) {
            throw new Bailout("the loop has values on the operand stack, which the VM does not hand over");
        }
        Builder b = parser.builder;
        Node buffer = parser.graph.register(new Parameter(0, IntStamp.LONG));
        int localCount = method.getMaxLocals();
        BitSet references = ((HotSpotResolvedJavaMethod) method).getOopMapAt(bci);
        for (int local = 0; local < localCount; local++) {
            Kind kind = kindOf(parser, local);
            if (kind != Kind.VOID) {
                int word = localCount - local - (kind.needsTwoSlots() ? 2 : 1);
                boolean unset = kind == Kind.REF && !references.get(local);
                parser.frame.setLocal(
                        local,
                        unset ? parser.graph.constant(kind, 0) : read(b, buffer, word, stampOf(parser, local, kind)));
            }
        }
        int lockCount = Nesting.ofLocks(parser.body).depthAt(bci) + (method.isSynchronized() ? 1 : 0);
        for (int lock = 0; lock < lockCount; lock++) {
            int word = localCount + 2 * (lockCount - lock) - 1;
            parser.frame.pushLock(read(b, buffer, word, RefStamp.NON_NULL));
            b.store(
                    Location.VM,
                    ScalarType.LONG,
                    Address.of(parser.graph.lockArea(lock), 0),
                    read(b, buffer, word - 1, IntStamp.LONG));
        }
        b.append(RuntimeCall.leaf(
                parser.graph.vm().leaf("SharedRuntime::OSR_migration_end", Kind.VOID), Location.VM, buffer));
    }

    private static Kind kindOf(MethodParser parser, int local) {
        if (parser.body.isLive(parser.bytecode, local)) {
            return parser.body.kindAtEntry(local);
        }
        LocalVariableTable table =
                parser.context.debugging.readsLocals() ? parser.method.getLocalVariableTable() : null;
        Local variable = table == null ? null : table.getLocal(local, parser.bytecode.bci);
        return variable == null ? Kind.VOID : Kind.of(variable.getType().getJavaKind());
    }

    /** A parameter that the method never assigns still has its declared type. */
    private static Stamp stampOf(MethodParser parser, int local, Kind kind) {
        if (kind == Kind.REF && !parser.body.assigns(local)) {
            int slot = 0;
            for (JavaType type : CallSite.argumentTypes(parser.method)) {
                if (slot == local) {
                    return Stamp.declared(type);
                }
                slot += type.getJavaKind().getSlotCount();
            }
        }
        return Stamp.of(kind);
    }

    private static Node read(Builder b, Node buffer, int word, Stamp stamp) {
        return b.load(stamp, Location.VM, ScalarType.of(stamp.kind()), Address.of(buffer, word * Long.BYTES));
    }
}
