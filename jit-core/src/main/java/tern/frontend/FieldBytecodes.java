package tern.frontend;

import jdk.vm.ci.hotspot.HotSpotObjectConstant;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaField;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;
import org.objectweb.asm.Opcodes;
import tern.graph.Constant;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Retention;
import tern.nodes.Store;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/** Reads and writes of fields. A static field lives in its class's mirror. */
final class FieldBytecodes {
    private FieldBytecodes() {}

    static void parse(MethodParser p) {
        int opcode = p.bytecode.opcode;
        boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        if (!(p.pool().lookupField(p.bytecode.operand, p.method, opcode) instanceof ResolvedJavaField field)
                || field.isStatic() != isStatic) {
            Checks.unresolved(p);
            return;
        }
        if (isStatic && !Checks.initialized(p, field.getDeclaringClass())) {
            return;
        }
        Node value = opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD ? p.frame.pop() : null;
        Node holder =
                isStatic ? p.graph.constants().mirror(field.getDeclaringClass()) : Checks.nonNull(p, p.frame.pop());
        if (value == null) {
            p.frame.push(load(p, field, holder));
            return;
        }
        JavaKind kind = field.getJavaKind();
        Node stored = kind == JavaKind.Boolean ? Bytecodes.narrow(p, kind, value) : value;
        p.builder.append(new Store(
                p.graph.location(field),
                ScalarType.of(kind),
                order(field),
                Address.of(holder, field.getOffset()),
                stored));
        if (field.isFinal() || ((HotSpotResolvedJavaField) field).isStable()) {
            p.noteFinalFieldWrite();
        }
    }

    static Node load(MethodParser p, ResolvedJavaField field, Node holder) {
        String holderName = field.getDeclaringClass().getName();
        if (holderName.equals("Ljava/lang/invoke/CallSite;")
                && field.getName().equals("target")
                && Constant.objectOf(holder) instanceof HotSpotObjectConstant site) {
            JavaConstant target = site.getCallSiteTarget(p.context.compilation.assumptions());
            if (target != null) {
                return p.graph.constants().of(target);
            }
        }
        Load load = new Load(
                Stamp.declared(field.getType()),
                p.graph.location(field),
                ScalarType.of(field.getJavaKind()),
                order(field),
                Address.of(holder, field.getOffset()),
                null);
        // The one other reader is the finalizer, which must get an object that weak references have lost.
        if (isReferent(field) && p.method.getName().equals("get")) {
            load.setRetention(Retention.WEAK);
        }
        return p.builder.compute(load);
    }

    static boolean isReferent(ResolvedJavaField field) {
        return field.getDeclaringClass().getName().equals("Ljava/lang/ref/Reference;")
                && field.getName().equals("referent");
    }

    private static MemoryOrder order(ResolvedJavaField field) {
        return field.isVolatile() ? MemoryOrder.VOLATILE : MemoryOrder.PLAIN;
    }
}
