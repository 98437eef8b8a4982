package tern.frontend;

import jdk.vm.ci.meta.Assumptions;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaTypeProfile;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Bytecode;
import tern.graph.Fixed;
import tern.graph.Node;
import tern.nodes.InstanceOf;
import tern.nodes.Not;
import tern.nodes.Trap;
import tern.stamp.RefStamp;

/** {@code checkcast} and {@code instanceof}. */
final class TypeBytecodes {
    private TypeBytecodes() {}

    static void checkCast(MethodParser p) {
        Node object = p.frame.pop();
        ResolvedJavaType type = resolve(p, object);
        if (type != null && !object.reference().isSubtypeOf(type)) {
            object = applyProfile(p, object, type);
            RefStamp accepted = sharpen(p, type);
            Node klass = p.graph.constants().classPointer(type);
            Fixed anchor = Checks.check(
                    p, InstanceOf.of(p.graph, object, accepted), ImplicitException.CLASS_CAST, object, klass);
            object = Checks.narrow(p, object, accepted, anchor);
        }
        p.frame.push(object);
    }

    static void instanceOf(MethodParser p) {
        Node object = p.frame.pop();
        ResolvedJavaType type = resolve(p, object);
        Node condition = type == null
                ? p.builder.intConstant(0)
                : InstanceOf.of(
                        p.graph, applyProfile(p, object, type), sharpen(p, type).withoutNull());
        Bytecode next = p.peek();
        if (next != null && (next.opcode == Opcodes.IFEQ || next.opcode == Opcodes.IFNE)) {
            Branches.branch(p, p.fuseNext(), Not.unless(p.graph, next.opcode == Opcodes.IFNE, condition));
        } else {
            p.frame.push(p.builder.materialize(condition, 0.5));
        }
    }

    /** The interpreter does not resolve the type for a null, so compiled code must go on without it too. */
    private static @Nullable ResolvedJavaType resolve(MethodParser p, Node object) {
        if (p.pool().lookupType(p.bytecode.operand, p.bytecode.opcode) instanceof ResolvedJavaType type) {
            return type;
        }
        p.guard(p.builder.isZero(object), Checks.unresolvedTrap(p));
        return null;
    }

    /** A class that has no subclass yet can be tested by one comparison. */
    static RefStamp sharpen(MethodParser p, ResolvedJavaType type) {
        if (type.isInstanceClass() && !type.isLeaf() && !type.isAbstract()) {
            Assumptions.AssumptionResult<ResolvedJavaType> leaf = type.findLeafConcreteSubtype();
            if (leaf != null && leaf.getResult().equals(type)) {
                leaf.recordTo(p.context.compilation.assumptions());
                return RefStamp.exactly(type).withNull();
            }
        }
        return RefStamp.of(type);
    }

    /** Guesses that the object is not null, and has the one class, as far as the profile has seen nothing else. */
    private static Node applyProfile(MethodParser p, Node object, ResolvedJavaType tested) {
        RefStamp known = object.reference();
        if (known.exact() || known.alwaysNull() || known.isSubtypeOf(tested)) {
            return object;
        }
        Node narrowed = object;
        JavaTypeProfile types = p.profile.getTypeProfile(p.bytecode.bci);
        if (types == null) {
            return object;
        }
        Trap notNull = !known.nonNull() && types.getNullSeen() == TriState.FALSE
                ? p.speculate(DeoptimizationReason.NullCheckException)
                : null;
        if (notNull != null) {
            narrowed = Checks.narrow(p, object, RefStamp.NON_NULL, p.guard(p.builder.isNonZero(object), notNull));
        }
        ResolvedJavaType only = types.asSingleType();
        Trap oneClass = only != null && !tested.isLeaf() && !known.excludes(only)
                ? p.speculate(DeoptimizationReason.OptimizedTypeCheckViolated)
                : null;
        if (only != null && oneClass != null) {
            RefStamp exact = RefStamp.exactly(only).withNull();
            narrowed = Checks.narrow(p, narrowed, exact, p.guard(InstanceOf.of(p.graph, narrowed, exact), oneClass));
        }
        return narrowed;
    }
}
