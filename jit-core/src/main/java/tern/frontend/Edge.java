package tern.frontend;

import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.FrameState;

/**
 * A path that has been parsed up to a jump.
 *
 * @param source the open block in which it ends
 * @param frequency the estimated executions per call of the root method
 * @param replay a state from which the interpreter can redo the path, if there is one
 */
record Edge(
        Block source,
        Frame frame,
        double frequency,
        @Nullable FrameState replay) {}
