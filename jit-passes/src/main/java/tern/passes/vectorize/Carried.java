package tern.passes.vectorize;

import java.util.List;
import tern.graph.Node;
import tern.graph.Phi;
import tern.nodes.Builder;

/** A header phi that is not an induction, and the form in which a vector loop carries it from one vector to the next. */
sealed interface Carried permits Reduction, LastValue, Recurrence, Cursor {
    Phi phi();

    /** The carried form of the phi's value before the loop. */
    Node enter(Lanes lanes, Node scalar);

    /** The phi's value after the loop, from that before it and the carried form of each unrolled copy. */
    Node leave(Builder b, Lanes lanes, Node scalar, List<Node> copies);
}
