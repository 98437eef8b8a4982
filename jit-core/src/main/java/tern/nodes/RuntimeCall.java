package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.FrameState;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.stamp.Stamp;

/** Calls one of the VM's functions or stubs, with the C calling convention. Only one that enters the VM has a state. */
public final class RuntimeCall extends Call {
    private final RuntimeFunction function;
    private final @Nullable Location killed;

    public RuntimeCall(
            RuntimeFunction function,
            Stamp result,
            @Nullable Location killed,
            OnException onException,
            @Nullable FrameState state,
            Node... arguments) {
        super(result, onException, state, arguments);
        this.function = function;
        this.killed = killed;
    }

    /** A call that cannot throw or reach a safepoint. With nothing killed, it is a pure function. */
    public static RuntimeCall leaf(RuntimeFunction function, @Nullable Location killed, Node... arguments) {
        return new RuntimeCall(function, Stamp.of(function.result()), killed, OnException.DEOPTIMIZE, null, arguments);
    }

    public RuntimeFunction function() {
        return function;
    }

    @Override
    public @Nullable Location killed() {
        return killed;
    }

    @Override
    protected boolean mayEnterVm() {
        return state() != null;
    }

    @Override
    public boolean isRemovable() {
        return killed == null && state() == null;
    }

    @Override
    public String label() {
        return "RuntimeCall " + function.name();
    }
}
