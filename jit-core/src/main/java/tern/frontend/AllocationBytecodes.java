package tern.frontend;

import jdk.vm.ci.meta.Assumptions;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Bytecode;
import tern.graph.FrameArea;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.Join;
import tern.nodes.LoadClass;
import tern.nodes.NewArray;
import tern.nodes.NewInstance;
import tern.nodes.RuntimeCall;
import tern.nodes.Trap;
import tern.stamp.Kind;
import tern.stamp.PlainStamp;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** The bytecodes that create objects and arrays. */
final class AllocationBytecodes {
    /** By the operand of {@code newarray}, from {@code T_BOOLEAN}. */
    private static final Class<?>[] PRIMITIVE_ARRAYS = {
        boolean[].class,
        char[].class,
        float[].class,
        double[].class,
        byte[].class,
        short[].class,
        int[].class,
        long[].class
    };

    private AllocationBytecodes() {}

    static void parse(MethodParser p) {
        Bytecode bytecode = p.bytecode;
        JavaType operand = bytecode.opcode == Opcodes.NEWARRAY
                ? p.graph.vm().type(PRIMITIVE_ARRAYS[bytecode.operand - Opcodes.T_BOOLEAN])
                : p.pool().lookupType(bytecode.operand, bytecode.opcode);
        if (!(operand instanceof ResolvedJavaType type) || (bytecode.opcode == Opcodes.NEW && !isInstantiable(type))) {
            Checks.unresolved(p);
        } else if (bytecode.opcode == Opcodes.MULTIANEWARRAY) {
            p.frame.push(newMultiArray(p, type, bytecode.second));
        } else if (bytecode.opcode != Opcodes.NEW) {
            Node length = Checks.arraySize(p, p.frame.pop());
            p.frame.push(newArray(p, bytecode.opcode == Opcodes.NEWARRAY ? type : type.getArrayClass(), length));
        } else if (Checks.initialized(p, type)) {
            p.frame.push(p.builder.append(new NewInstance(type, p.replayState())));
        }
    }

    static boolean isInstantiable(ResolvedJavaType type) {
        return type.isInstanceClass() && !type.isAbstract() && !type.getName().equals("Ljava/lang/Class;");
    }

    static Node newArray(MethodParser p, ResolvedJavaType type, Node length) {
        JavaKind element = type.getComponentType().getJavaKind();
        return p.builder.append(new NewArray(
                RefStamp.exactly(type), element, p.graph.constants().classPointer(type), length, p.replayState()));
    }

    private static Node newMultiArray(MethodParser p, ResolvedJavaType type, int rank) {
        Builder b = p.builder;
        Node lengths = p.graph.register(new FrameArea(Math.ceilDiv(rank, 2) * Long.BYTES));
        for (int i = rank - 1; i >= 0; i--) {
            b.store(Location.VM, ScalarType.INT, Address.of(lengths, i * Integer.BYTES), p.frame.pop());
        }
        FrameState state = p.stateBefore();
        RuntimeFunction function = p.graph.vm().entering("JVMCIRuntime::new_multi_array_or_null", Kind.REF);
        Node array = Exceptions.call(
                p,
                new RuntimeCall(
                        function,
                        RefStamp.exactly(type).withNull(),
                        Location.VM,
                        Exceptions.policy(p, false),
                        state,
                        p.graph.constants().classPointer(type),
                        b.intConstant(rank),
                        lengths));
        return b.pi(
                array,
                RefStamp.NON_NULL,
                b.guard(b.isNonZero(array), Trap.keepingCode(DeoptimizationReason.RuntimeConstraint), state));
    }

    /** The end of {@code Object}'s constructor is where the VM learns of objects that have a finalizer. */
    static void registerFinalizer(MethodParser p, Node object) {
        ResolvedJavaType type = object.reference().type();
        if (type != null && object.reference().exact() && !type.hasFinalizer()) {
            return;
        }
        if (type != null && !type.isInterface()) {
            Assumptions.AssumptionResult<Boolean> finalizable = type.hasFinalizableSubclass();
            if (!finalizable.getResult()) {
                finalizable.recordTo(p.context.compilation.assumptions());
                return;
            }
        }
        Builder b = p.builder;
        Node flags = b.load(
                Location.IMMUTABLE,
                ScalarType.UNSIGNED_BYTE,
                b.vmField(b.compute(new LoadClass(object)), "Klass::_misc_flags._flags"));
        Join done = new Join(b);
        done.jumpIf(
                b.isZero(b.and(flags, p.graph.vm().config().constant("KlassFlags::_misc_has_finalizer"))),
                1 - Builder.RARELY);
        RuntimeFunction function = p.graph.vm().entering("SharedRuntime::register_finalizer", Kind.VOID);
        // Resuming at this bytecode does not register the object again.
        Exceptions.call(
                p,
                new RuntimeCall(
                        function, PlainStamp.VOID, Location.ANY, Exceptions.policy(p, false), p.stateBefore(), object));
        done.jump();
        done.bind();
    }
}
