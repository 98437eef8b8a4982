package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.nodes.Builder;
import tern.nodes.Deoptimize;
import tern.nodes.LoadClass;
import tern.nodes.RuntimeCall;
import tern.nodes.Trap;
import tern.stamp.Kind;
import tern.stamp.PlainStamp;

/** The exceptions that bytecodes throw by themselves, created by the VM with the interpreter's exact messages. */
enum ImplicitException {
    NULL_POINTER(NullPointerException.class, DeoptimizationReason.NullCheckException),
    DIVISION_BY_ZERO(ArithmeticException.class, DeoptimizationReason.ArithmeticException),
    INDEX_OUT_OF_BOUNDS(ArrayIndexOutOfBoundsException.class, DeoptimizationReason.BoundsCheckException),
    NEGATIVE_SIZE(NegativeArraySizeException.class, DeoptimizationReason.RuntimeConstraint),
    CLASS_CAST(ClassCastException.class, DeoptimizationReason.ClassCastException),
    ARRAY_STORE(ArrayStoreException.class, DeoptimizationReason.ArrayStoreException);

    private final Class<?> type;
    final DeoptimizationReason reason;

    ImplicitException(Class<?> type, DeoptimizationReason reason) {
        this.type = type;
        this.reason = reason;
    }

    /** Ends the current path by throwing. The details are what the message tells of. */
    void raise(MethodParser p, Node[] details) {
        if (Exceptions.jumpIfIgnored(p, p.graph.vm().type(type))) {
            return;
        }
        Builder b = p.builder;
        Node name = new NativeText(b).prepend(type.getName().replace('.', '/')).start();
        switch (this) {
            case CLASS_CAST ->
                call(p, "throw_class_cast_exception", name, b.compute(new LoadClass(details[0])), details[1]);
            case ARRAY_STORE ->
                call(p, "throw_klass_external_name_exception", name, b.compute(new LoadClass(details[0])));
            default -> call(p, "throw_and_post_jvmti_exception", name, message(b, details));
        }
    }

    private Node message(Builder b, Node[] details) {
        return switch (this) {
            case DIVISION_BY_ZERO -> new NativeText(b).prepend("/ by zero").start();
            case NEGATIVE_SIZE -> new NativeText(b).prepend(details[0]).start();
            case INDEX_OUT_OF_BOUNDS ->
                new NativeText(b)
                        .prepend(details[1])
                        .prepend(" out of bounds for length ")
                        .prepend(details[0])
                        .prepend("Index ")
                        .start();
            default -> b.longConstant(0); // the VM derives a null pointer's message from the bytecode
        };
    }

    private void call(MethodParser p, String function, Node... arguments) {
        FrameState state = p.stateBefore();
        RuntimeFunction thrower = p.graph.vm().entering("JVMCIRuntime::" + function, Kind.VOID);
        Exceptions.call(
                p,
                new RuntimeCall(thrower, PlainStamp.VOID, Location.ANY, Exceptions.policy(p, true), state, arguments));
        p.builder.end(new Deoptimize(Trap.keepingCode(reason), state));
    }
}
