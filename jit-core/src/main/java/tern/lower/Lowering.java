package tern.lower;

import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Goto;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.nodes.Access;
import tern.nodes.Allocation;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.LoadClass;
import tern.nodes.LoadMirror;
import tern.nodes.MonitorEnter;
import tern.nodes.MonitorExit;
import tern.nodes.WriteBack;
import tern.stamp.ScalarType;

/**
 * Replaces every high-level node. Nothing after this phase adds a safepoint or moves a fixed node across one, so none
 * can come between a reference access and its barrier, or into an allocation.
 */
public final class Lowering implements Phase {
    @Override
    public void run(Compilation compilation) {
        Graph graph = compilation.graph();
        Expansion expansion = new Expansion(new Builder(graph));
        // Going backward, a split moves only the nodes since the last one, and an access still sees its allocation.
        for (Block block : graph.controlFlow().blocks().reversed()) {
            for (Fixed node = block.end(), before; node != block; node = before) {
                before = node.previous();
                expansion.lower(node);
            }
        }
    }

    /** Hands each node to the class that knows its part of the VM. */
    private static final class Expansion {
        private final Builder builder;
        private final References references;
        private final Allocations allocations;
        private final Locks locks;
        private final TypeChecks typeChecks;

        Expansion(Builder builder) {
            this.builder = builder;
            references = new References(builder);
            allocations = new Allocations(builder);
            locks = new Locks(builder);
            typeChecks = new TypeChecks(builder);
        }

        void lower(Fixed node) {
            builder.graph().setPosition(node.position());
            if (node instanceof If branch && TypeChecks.handles(branch.condition())) {
                typeChecks.lower(branch);
            } else if (isHighLevel(node)) {
                Block rest = builder.graph().splitAfter(node);
                builder.moveTo(node.block());
                Node result = emit(node);
                builder.end(new Goto(rest));
                builder.graph().replace(node, result == null ? rest : result);
            }
        }

        /** Returns the node's value, if it has one. */
        private @Nullable Node emit(Fixed node) {
            if (node instanceof WriteBack writeBack) {
                writeBack.lower(builder);
            } else if (node instanceof Access access) {
                return references.lower(access);
            } else if (node instanceof Allocation allocation) {
                return allocations.lower(allocation);
            } else if (node instanceof LoadClass load) {
                return typeChecks.classOf(load.object());
            } else if (node instanceof LoadMirror load) {
                return references.mirror(load);
            } else if (node instanceof Guard guard) {
                typeChecks.lower(guard);
            } else if (node instanceof MonitorEnter enter) {
                locks.enter(enter);
            } else {
                locks.exit((MonitorExit) node);
            }
            return null;
        }
    }

    /** Whether a fixed node is one that the back end does not know. */
    private static boolean isHighLevel(Fixed node) {
        if (node instanceof Access access) {
            return access instanceof WriteBack || (access.type() == ScalarType.REF && access.location() != Location.VM);
        }
        if (node instanceof Guard guard) {
            return TypeChecks.handles(guard.condition());
        }
        return node instanceof Allocation
                || node instanceof LoadClass
                || node instanceof LoadMirror
                || node instanceof MonitorEnter
                || node instanceof MonitorExit;
    }
}
