package tern.nodes;

import jdk.vm.ci.meta.TriState;
import tern.graph.Floating;
import tern.graph.Node;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.Stamp;

/**
 * A question whose answer only a branch, a guard or a select may use; the back end computes it anew for each of them.
 * Once the answer is known it becomes the int constant 0 or 1.
 */
public abstract class Condition extends Floating {
    protected Condition(Node... inputs) {
        super(IntStamp.BOOLEAN, inputs);
    }

    protected static Stamp answer(TriState outcome) {
        return outcome.isKnown() ? IntStamp.constant(Kind.INT, outcome.toBoolean() ? 1 : 0) : IntStamp.BOOLEAN;
    }
}
