package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ResolvedJavaType;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Builder;
import tern.nodes.Deoptimize;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Trap;
import tern.stamp.IntStamp;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;
import tern.stamp.Stamp;

/**
 * The checks that bytecodes make by themselves. Each is a guard at first, so that the interpreter throws. Once that
 * guard has failed, the check is compiled as a branch to code that throws.
 */
final class Checks {
    private Checks() {}

    static Node nonNull(MethodParser p, Node object) {
        if (object.reference().nonNull()) {
            return object;
        }
        Fixed anchor = check(p, p.builder.isNonZero(object), ImplicitException.NULL_POINTER);
        return narrow(p, object, RefStamp.NON_NULL, anchor);
    }

    static void nonZero(MethodParser p, Node divisor) {
        check(p, p.builder.isNonZero(divisor), ImplicitException.DIVISION_BY_ZERO);
    }

    /** Returns the anchor for the access. */
    static Fixed inBounds(MethodParser p, Node index, Node length) {
        return check(p, p.builder.below(index, length), ImplicitException.INDEX_OUT_OF_BOUNDS, index, length);
    }

    static Node arraySize(MethodParser p, Node length) {
        Builder b = p.builder;
        return b.pi(
                length,
                IntStamp.NON_NEGATIVE,
                check(p, b.not(b.isNegative(length)), ImplicitException.NEGATIVE_SIZE, length));
    }

    /** The value with a fact that holds below an anchor. The frame's other copies of it get the fact too. */
    static Node narrow(MethodParser p, Node value, Stamp fact, Fixed anchor) {
        Node narrowed = p.builder.pi(value, fact, anchor);
        if (!(value instanceof Constant)) {
            p.frame.refine(value, narrowed);
        }
        return narrowed;
    }

    /** Goes on only if a condition holds, and returns the anchor for that fact. */
    static Fixed check(MethodParser p, Node holds, ImplicitException exception, Node... details) {
        if (Constant.is(holds, 1)) {
            return p.builder.block();
        }
        Trap trap = p.speculate(exception.reason);
        if (trap != null) {
            return p.guard(holds, trap);
        }
        Edge failed = p.fork(p.builder.leaveIf(p.builder.not(holds), Builder.RARELY), Builder.RARELY);
        Edge passed = p.suspend();
        p.resume(failed);
        exception.raise(p, details);
        p.resume(passed);
        return p.builder.block();
    }

    /** Ends the path: only the interpreter may load classes and link call sites. */
    static void unresolved(MethodParser p) {
        p.builder.end(new Deoptimize(unresolvedTrap(p), p.replayState()));
    }

    /** If the reference is still unresolved after a deoptimization, resolving it throws, and always will. */
    static Trap unresolvedTrap(MethodParser p) {
        Trap trap = p.speculate(DeoptimizationReason.Unresolved);
        return trap != null ? trap : Trap.keepingCode(DeoptimizationReason.Unresolved);
    }

    /** Makes sure that a class is initialized, or that this thread is initializing it. Returns whether the path goes on. */
    static boolean initialized(MethodParser p, ResolvedJavaType type) {
        if (type.isInitialized() || runsInside(p, type)) {
            return true;
        }
        Trap trap = p.context.isExhaustive()
                ? null
                : p.context.compilation.speculate(p.method, p.bytecode.bci, DeoptimizationReason.Unresolved, 1);
        if (trap != null) {
            p.builder.end(new Deoptimize(trap, p.replayState()));
            return false;
        }
        Builder b = p.builder;
        FrameState state = p.replayState();
        Node klass = p.graph.constants().classPointer(type);
        Node initState = b.append(new Load(
                ScalarType.UNSIGNED_BYTE.stamp(),
                Location.VM,
                ScalarType.UNSIGNED_BYTE,
                MemoryOrder.ACQUIRE_RELEASE,
                b.vmField(klass, "InstanceKlass::_init_state"),
                null));
        Join ready = new Join(b);
        ready.jumpIf(
                b.equal(initState, b.intConstant(p.graph.vm().config().constant("InstanceKlass::fully_initialized"))),
                Builder.OFTEN);
        Node initializer = b.load(Location.VM, ScalarType.LONG, b.vmField(klass, "InstanceKlass::_init_thread"));
        b.guard(b.equal(initializer, b.thread()), Trap.keepingCode(DeoptimizationReason.Unresolved), state);
        ready.jump();
        ready.bind();
        return true;
    }

    /** A static method is only entered once its class may be used. */
    private static boolean runsInside(MethodParser p, ResolvedJavaType type) {
        return p.method.isStatic() && p.method.getDeclaringClass().equals(type);
    }
}
