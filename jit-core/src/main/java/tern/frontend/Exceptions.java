package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.ExceptionHandler;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Bytecode;
import tern.frontend.bytecode.MethodBody;
import tern.graph.Constant;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Address;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Catch;
import tern.nodes.Deoptimize;
import tern.nodes.InstanceOf;
import tern.nodes.Trap;
import tern.nodes.Unwind;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** Throwing, and finding the handler through the frames of inlined methods. */
final class Exceptions {
    /** After this many exceptions that found no compiled handler, the method gets handlers at every call. */
    private static final int MISSED_HANDLER_LIMIT = 4;

    private Exceptions() {}

    static void athrow(MethodParser p) {
        Node exception = Checks.nonNull(p, p.frame.pop());
        if (p.context.debugging.watchesExceptions()) {
            Builder b = p.builder;
            Node watched = b.load(
                    Location.VM, ScalarType.INT, b.vmField(b.thread(), "JavaThread::_should_post_on_exceptions_flag"));
            p.guard(b.isZero(watched), Trap.keepingCode(DeoptimizationReason.TransferToInterpreter));
        }
        dispatch(p, exception);
    }

    /**
     * Goes straight to this method's handler for an exception of exactly this type, if that handler drops the exception
     * unread. Nobody can then tell that it was never created.
     */
    static boolean jumpIfIgnored(MethodParser p, ResolvedJavaType thrown) {
        ExceptionHandler handler = handlerOf(p, thrown);
        if (handler == null || p.context.debugging.watchesExceptions()) {
            return false;
        }
        int start = p.body.blockAt(handler.getHandlerBCI()).start();
        Bytecode first = p.body.instruction(start);
        boolean ignored = first.opcode == Opcodes.POP
                || (first.opcode == Opcodes.ASTORE
                        && !p.context.debugging.readsLocals()
                        && !p.body.isLive(p.body.instruction(start + 1), first.operand));
        if (ignored) {
            p.frame.drop(p.frame.stackSize());
            p.frame.push(p.graph.constant(Kind.REF, 0));
            p.setReplay(null);
            p.jumpTo(handler.getHandlerBCI());
        }
        return ignored;
    }

    /** Null if the exception leaves the method, or if a class would have to be loaded to tell. */
    private static @Nullable ExceptionHandler handlerOf(MethodParser p, ResolvedJavaType thrown) {
        for (ExceptionHandler handler : p.block.handlers()) {
            if (MethodBody.catchesAll(handler)) {
                return handler;
            }
            if (!(handler.getCatchType() instanceof ResolvedJavaType caught)) {
                return null;
            }
            if (caught.isAssignableFrom(thrown)) {
                return handler;
            }
        }
        return null;
    }

    /** How a call at the current bytecode should treat an exception. */
    static Call.OnException policy(MethodParser p, boolean expected) {
        MethodParser frame = p;
        while (frame != null && frame.block.handlers().isEmpty() && frame.frame.lockCount() == 0) {
            frame = frame.caller;
        }
        if (frame == null) {
            return Call.OnException.UNWIND;
        }
        boolean seen = expected
                || p.profile.getExceptionSeen(p.bytecode.bci) != TriState.FALSE
                || p.context
                                .compilation
                                .method()
                                .getProfilingInfo()
                                .getDeoptimizationCount(DeoptimizationReason.NotCompiledExceptionHandler)
                        >= MISSED_HANDLER_LIMIT;
        return seen ? Call.OnException.CATCH : Call.OnException.DEOPTIMIZE;
    }

    /** Appends a call, with its landing pad if it has one. */
    static Node call(MethodParser p, Call call) {
        Builder b = p.builder;
        b.append(call);
        if (call.onException() == Call.OnException.CATCH) {
            Catch split = new Catch(p.graph.newBlock(), p.graph.newBlock());
            b.end(split);
            b.moveTo(split.normal());
            Edge normal = p.suspend();
            p.resume(p.fork(split.exceptional(), split.probability(1)));
            dispatch(p, takeException(b));
            p.resume(normal);
        }
        return call;
    }

    private static Node takeException(Builder b) {
        Address pending = b.vmField(b.thread(), "JavaThread::_exception_oop");
        Node exception = b.load(
                RefStamp.of(b.graph().vm().type(Throwable.class)).withoutNull(), Location.VM, ScalarType.REF, pending);
        b.store(Location.VM, ScalarType.LONG, pending, b.longConstant(0));
        b.store(Location.VM, ScalarType.LONG, b.vmField(b.thread(), "JavaThread::_exception_pc"), b.longConstant(0));
        return exception;
    }

    /** Ends the current path at the handlers that may catch an exception, or by leaving the method. */
    private static void dispatch(MethodParser p, Node exception) {
        Builder b = p.builder;
        p.frame.drop(p.frame.stackSize());
        p.frame.push(exception);
        p.setReplay(null);
        for (ExceptionHandler handler : p.block.handlers()) {
            if (MethodBody.catchesAll(handler)) {
                p.jumpTo(handler.getHandlerBCI());
                return;
            }
            if (!(handler.getCatchType() instanceof ResolvedJavaType type)) {
                b.end(new Deoptimize(Checks.unresolvedTrap(p), p.state(FrameState.Resume.THROWING)));
                return;
            }
            RefStamp caught = RefStamp.of(type).withoutNull();
            Node matches = InstanceOf.of(p.graph, exception, caught);
            if (Constant.is(matches, 1)) {
                p.jumpTo(handler.getHandlerBCI());
                return;
            }
            if (!Constant.is(matches, 0)) {
                Edge edge = p.fork(b.leaveIf(matches, 0.5), 0.5);
                edge.frame().refine(exception, b.pi(exception, caught, edge.source()));
                p.jump(edge, handler.getHandlerBCI());
            }
        }
        leave(p, exception);
    }

    private static void leave(MethodParser p, Node exception) {
        if (p.frame.lockCount() > (p.method.isSynchronized() ? 1 : 0)) {
            // The interpreter replaces the exception by an IllegalMonitorStateException.
            p.builder.end(new Deoptimize(
                    Trap.keepingCode(DeoptimizationReason.RuntimeConstraint), p.state(FrameState.Resume.THROWING)));
            return;
        }
        if (p.method.isSynchronized()) {
            Monitors.release(p);
        }
        MethodParser caller = p.caller;
        if (caller == null) {
            p.builder.end(new Unwind(exception));
            return;
        }
        // The caller is in the middle of its call, and goes on from there once this method is parsed.
        Frame duringCall = caller.frame;
        double frequency = caller.frequency;
        caller.frame = new Frame(duringCall);
        caller.frequency = p.frequency;
        dispatch(caller, exception);
        caller.frame = duringCall;
        caller.frequency = frequency;
    }
}
