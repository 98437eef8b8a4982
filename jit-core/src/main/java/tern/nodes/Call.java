package tern.nodes;

import org.jspecify.annotations.Nullable;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.stamp.Stamp;

/** A transfer to other code that returns here, or throws. */
public abstract class Call extends Fixed {
    /** Where an exception from the callee goes. */
    public enum OnException {
        /** To the caller of the compiled method, through its one shared pad. No lock is held. */
        UNWIND,
        /** The call has no handler, so the VM deoptimizes the frame and the interpreter finds one. */
        DEOPTIMIZE,
        /** To the exceptional successor of the {@link Catch} that directly follows the call. */
        CATCH
    }

    private final OnException onException;

    protected Call(Stamp stamp, OnException onException, @Nullable FrameState state, Node[] arguments) {
        super(stamp, prepend(state, arguments));
        this.onException = onException;
    }

    private static @Nullable Node[] prepend(@Nullable Node first, Node[] rest) {
        @Nullable Node[] all = new Node[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    public final OnException onException() {
        return onException;
    }

    public int argumentCount() {
        return inputCount() - 1;
    }

    public final Node argument(int index) {
        return input(index + 1);
    }

    @Override
    public final @Nullable FrameState state() {
        return (FrameState) optionalInput(0);
    }
}
