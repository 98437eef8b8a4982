package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import tern.graph.Node;
import tern.nodes.MonitorEnter;
import tern.nodes.MonitorExit;
import tern.nodes.Trap;

/** Locking, by bytecodes and by synchronized methods. Their nesting is known to be balanced. */
final class Monitors {
    private Monitors() {}

    static void enter(MethodParser p) {
        Node object = Checks.nonNull(p, p.frame.pop());
        int depth = p.lockDepth();
        p.frame.pushLock(object);
        p.builder.append(new MonitorEnter(object, depth, p.stateAfter()));
    }

    static void enterMethod(MethodParser p, Node object) {
        int depth = p.lockDepth();
        p.frame.pushLock(object);
        p.builder.append(new MonitorEnter(object, depth, p.stateBefore()));
    }

    static void exit(MethodParser p) {
        // For javac's code this folds away, except after on-stack replacement.
        p.guard(
                p.builder.equal(p.frame.pop(), p.frame.topLock()),
                Trap.keepingCode(DeoptimizationReason.RuntimeConstraint));
        release(p);
    }

    static void release(MethodParser p) {
        Node object = p.frame.topLock();
        p.frame.popLock();
        p.builder.append(new MonitorExit(object, p.lockDepth()));
    }
}
