package tern.lir;

import java.util.List;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;

/**
 * The interpreter's view of one activation, chained to its inlined callers. States are shared between instructions and
 * compared by identity. A slot holds a value, {@link #DEAD}, or a {@link #virtualObject} number.
 */
public final class LirState {
    /** A slot that holds nothing, such as the second half of a long. */
    public static final int DEAD = -1;

    private final Activation activation;
    private final @Nullable LirState caller;
    private final int[] slots;
    private final List<VirtualObject> objects;
    private final int[] values;

    /** Where the interpreter resumes, and how the slots divide into locals, stack and lock owners. */
    public record Activation(
            ResolvedJavaMethod method,
            int bci,
            boolean duringCall,
            boolean rethrow,
            int locals,
            int stack,
            List<Lock> locks) {}

    /** A held monitor, whose lock word is at the {@link Location} {@code slot}. */
    public record Lock(int slot, boolean eliminated) {}

    /** An object that deoptimization allocates, with a slot for each field or element. */
    public static final class VirtualObject {
        private final ResolvedJavaType type;
        private final int[] slots;

        public VirtualObject(ResolvedJavaType type, int[] slots) {
            this.type = type;
            this.slots = slots;
        }

        public ResolvedJavaType type() {
            return type;
        }

        public int[] slots() {
            return slots;
        }
    }

    /**
     * Describes an activation.
     *
     * @param objects the virtual objects of the whole chain, by number
     * @param values each value that the whole chain mentions, once, constants excepted
     */
    public LirState(
            Activation activation, @Nullable LirState caller, int[] slots, List<VirtualObject> objects, int[] values) {
        this.activation = activation;
        this.caller = caller;
        this.slots = slots;
        this.objects = objects;
        this.values = values;
    }

    /** Maps an index of {@link #objects} to the slot that names it, and back. */
    public static int virtualObject(int indexOrSlot) {
        return -2 - indexOrSlot;
    }

    public Activation activation() {
        return activation;
    }

    public @Nullable LirState caller() {
        return caller;
    }

    public int[] slots() {
        return slots;
    }

    public List<VirtualObject> objects() {
        return objects;
    }

    public int[] values() {
        return values;
    }
}
