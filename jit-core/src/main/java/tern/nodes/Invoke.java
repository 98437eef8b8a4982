package tern.nodes;

import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.Stamp;

/**
 * Calls a Java method. A receiver is the first argument, and is not null. The arguments' kinds give the calling
 * convention, since the signature of a method handle's linker does not.
 */
public final class Invoke extends Call {
    /** How the callee is found. */
    public enum Dispatch {
        STATIC,
        /** The one possible target of an instance call. */
        SPECIAL,
        /** Through an inline cache. */
        VIRTUAL,
        INTERFACE,
        /** Through the {@link #methodPointer()} that was loaded from the receiver's virtual table. */
        TABLE
    }

    private final ResolvedJavaMethod target;
    private final Dispatch dispatch;

    /** @param arguments for {@link Dispatch#TABLE}, followed by the method pointer */
    public Invoke(
            ResolvedJavaMethod target,
            Dispatch dispatch,
            Stamp result,
            OnException onException,
            FrameState state,
            Node[] arguments) {
        super(result, onException, state, arguments);
        this.target = target;
        this.dispatch = dispatch;
    }

    public ResolvedJavaMethod target() {
        return target;
    }

    public Dispatch dispatch() {
        return dispatch;
    }

    public Node methodPointer() {
        return input(inputCount() - 1);
    }

    @Override
    public int argumentCount() {
        return super.argumentCount() - (dispatch == Dispatch.TABLE ? 1 : 0);
    }

    @Override
    public Location killed() {
        return Location.ANY;
    }

    @Override
    public String label() {
        return "Invoke " + dispatch + " " + target.getDeclaringClass().toJavaName(false) + "." + target.getName();
    }
}
