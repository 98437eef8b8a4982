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
        /**
         * Through an inline cache, even with many receivers. When code is invalidated, the VM makes only direct and
         * cached calls trap on return, so a parked virtual thread would resume in stale code after any other call.
         */
        VIRTUAL,
        INTERFACE
    }

    private final ResolvedJavaMethod target;
    private final Dispatch dispatch;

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

    @Override
    public Location killed() {
        return Location.ANY;
    }

    @Override
    public String label() {
        return "Invoke " + dispatch + " " + target.getDeclaringClass().toJavaName(false) + "." + target.getName();
    }
}
