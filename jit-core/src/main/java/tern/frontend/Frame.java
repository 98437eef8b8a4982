package tern.frontend;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import tern.graph.Node;
import tern.graph.Pi;

/** The nodes that an interpreter frame would hold: locals, operand stack and locked objects. */
final class Frame {
    private static final Node[] NO_LOCKS = {};

    /** The locals, then the stack. The slot after a long or a double is null. */
    private final @Nullable Node[] slots;

    private final int localCount;
    private int top;
    private Node[] locks = NO_LOCKS;

    Frame(ResolvedJavaMethod method) {
        localCount = method.getMaxLocals();
        slots = new Node[localCount + method.getMaxStackSize() + 1];
        top = localCount;
    }

    Frame(Frame other) {
        slots = other.slots.clone();
        localCount = other.localCount;
        top = other.top;
        locks = other.locks;
    }

    int localCount() {
        return localCount;
    }

    int stackSize() {
        return top - localCount;
    }

    /** The locals and the stack, then the locks, as one sequence. */
    int size() {
        return top + locks.length;
    }

    @Nullable
    Node get(int index) {
        return index < top ? slots[index] : locks[index - top];
    }

    void set(int index, @Nullable Node value) {
        if (index < top) {
            slots[index] = value;
        } else {
            locks = locks.clone();
            locks[index - top] = requireNonNull(value);
        }
    }

    boolean isLock(int index) {
        return index >= top;
    }

    Node local(int index) {
        return requireNonNull(slots[index]);
    }

    void setLocal(int index, Node value) {
        if (index > 0
                && slots[index - 1] instanceof Node before
                && before.kind().needsTwoSlots()) {
            slots[index - 1] = null;
        }
        slots[index] = value;
        if (value.kind().needsTwoSlots()) {
            slots[index + 1] = null;
        }
    }

    void push(Node value) {
        slots[top++] = value;
        if (value.kind().needsTwoSlots()) {
            slots[top++] = null;
        }
    }

    /** Leaves the slots as they are, so that the state before a bytecode can be built until it pushes. */
    Node pop() {
        top -= slots[top - 1] == null ? 2 : 1;
        return requireNonNull(slots[top]);
    }

    void drop(int slotCount) {
        top -= slotCount;
    }

    /** Copies the top {@code count} slots to below the {@code skip} slots under them. */
    void duplicate(int count, int skip) {
        System.arraycopy(slots, top - count - skip, slots, top - skip, count + skip);
        System.arraycopy(slots, top, slots, top - count - skip, count);
        top += count;
    }

    int lockCount() {
        return locks.length;
    }

    void pushLock(Node object) {
        locks = Arrays.copyOf(locks, locks.length + 1);
        locks[locks.length - 1] = object;
    }

    Node topLock() {
        return locks[locks.length - 1];
    }

    void popLock() {
        locks = Arrays.copyOf(locks, locks.length - 1);
    }

    /** Lets later bytecodes profit from a check on a value. */
    void refine(Node value, Node refined) {
        for (int i = 0; i < top; i++) {
            if (slots[i] == value) {
                slots[i] = refined;
            }
        }
    }

    /** The inputs of a frame state, with the caller's place left empty. */
    @Nullable
    Node[] snapshot(int stackSize) {
        @Nullable Node[] inputs = new Node[1 + localCount + stackSize + locks.length];
        for (int i = 1; i < inputs.length; i++) {
            Node value = i <= localCount + stackSize ? slots[i - 1] : locks[i - 1 - localCount - stackSize];
            inputs[i] = value == null ? null : Pi.strip(value);
        }
        return inputs;
    }
}
