package tern.graph;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import jdk.vm.ci.code.BytecodePosition;
import org.jspecify.annotations.Nullable;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;
import tern.stamp.VectorStamp;

/** A value or an effect, with edges to its inputs and back from its users. */
public abstract class Node implements Cloneable {
    private static final Node[] NONE = {};
    private static final int UNREGISTERED = -1;

    private @Nullable Node[] inputs;
    /** One entry per edge, so a node that uses this one twice is listed twice. */
    private Node[] users = NONE;

    private int userCount;
    private int id = UNREGISTERED;
    private boolean dead;
    private Stamp stamp;
    private @Nullable Graph graph;
    private @Nullable BytecodePosition position;
    boolean queued;

    protected Node(Stamp stamp, @Nullable Node... inputs) {
        this.stamp = stamp;
        this.inputs = inputs;
    }

    /** Dense within the graph, for side tables of size {@link Graph#nodeLimit()}. */
    public final int id() {
        return id;
    }

    public final boolean isDead() {
        return dead;
    }

    public final Stamp stamp() {
        return stamp;
    }

    public final Kind kind() {
        return stamp.kind();
    }

    public final IntStamp range() {
        return (IntStamp) stamp;
    }

    public final RefStamp reference() {
        return (RefStamp) stamp;
    }

    public final VectorStamp shape() {
        return (VectorStamp) stamp;
    }

    /** The bytecode that this node came from, with its inlined callers. */
    public final @Nullable BytecodePosition position() {
        return position;
    }

    public final int inputCount() {
        return inputs.length;
    }

    public final Node input(int index) {
        return requireNonNull(inputs[index]);
    }

    public final @Nullable Node optionalInput(int index) {
        return inputs[index];
    }

    public final int userCount() {
        return userCount;
    }

    public final Node user(int index) {
        return users[index];
    }

    /** A snapshot, safe to walk while edges change. */
    public final Node[] users() {
        return Arrays.copyOf(users, userCount);
    }

    /** What the inputs' stamps say about this value. */
    protected Stamp infer() {
        return stamp;
    }

    /** A cheaper node with the same value, or this one. New nodes come from {@link Graph#unique}. */
    public Node simplify(Graph graph) {
        return this;
    }

    /** Whether the node may go once nothing uses it. */
    public abstract boolean isRemovable();

    /** The operation without its inputs, for dumps. */
    public String label() {
        return getClass().getSimpleName();
    }

    /** Narrows the stamp to what the inputs now allow, and says whether it changed. */
    public final boolean refreshStamp() {
        return narrowStamp(infer());
    }

    /** Adds a fact that holds for this value wherever it is used, and says whether it was new. */
    public final boolean narrowStamp(Stamp fact) {
        Stamp narrowed = fact == stamp ? null : stamp.intersect(fact);
        if (narrowed == null || narrowed.sameAs(stamp)) {
            return false;
        }
        stamp = narrowed;
        if (graph != null) {
            graph.touchUsers(this);
        }
        return true;
    }

    public final void setInput(int index, @Nullable Node input) {
        Node old = inputs[index];
        inputs[index] = input;
        if (graph != null && old != input) {
            if (old != null) {
                old.removeUser(this);
            }
            if (input != null) {
                input.addUser(this);
            }
            graph.touch(this);
        }
    }

    protected final void appendInput(Node input) {
        inputs = Arrays.copyOf(inputs, inputs.length + 1);
        if (graph != null) {
            graph.meter().spend(0, 1);
        }
        setInput(inputs.length - 1, input);
    }

    protected final void removeInput(int index) {
        setInput(index, null);
        System.arraycopy(inputs, index + 1, inputs, index, inputs.length - index - 1);
        inputs = Arrays.copyOf(inputs, inputs.length - 1);
    }

    public final void replaceInput(Node old, @Nullable Node replacement) {
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] == old) {
                setInput(i, replacement);
            }
        }
    }

    /** Points every user at {@code replacement}. */
    public final void replaceUses(Node replacement) {
        while (userCount > 0 && replacement != this) {
            users[userCount - 1].replaceInput(this, replacement);
        }
    }

    /** An unregistered twin with the same inputs and stamp. */
    public Node copy() {
        try {
            Node copy = (Node) super.clone();
            copy.inputs = inputs.clone();
            copy.users = NONE;
            copy.userCount = 0;
            copy.id = UNREGISTERED;
            copy.graph = null;
            copy.queued = false;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    final void register(Graph owner, int newId, @Nullable BytecodePosition origin) {
        graph = owner;
        id = newId;
        if (position == null) {
            position = origin;
        }
        for (Node input : inputs) {
            if (input != null) {
                input.addUser(this);
            }
        }
    }

    final void markDead() {
        dead = true;
    }

    final void clearInputs() {
        for (int i = 0; i < inputs.length; i++) {
            setInput(i, null);
        }
    }

    final void forgetDeadUsers() {
        int kept = 0;
        for (int i = 0; i < userCount; i++) {
            if (!users[i].dead) {
                users[kept++] = users[i];
            }
        }
        userCount = kept;
    }

    private void addUser(Node user) {
        if (userCount == users.length) {
            Node[] grown = new Node[2 * userCount + 2];
            System.arraycopy(users, 0, grown, 0, userCount);
            users = grown;
        }
        users[userCount++] = user;
    }

    private void removeUser(Node user) {
        int at = userCount - 1;
        while (users[at] != user) {
            at--;
        }
        users[at] = users[--userCount];
        if (userCount == 0 && graph != null) {
            graph.touch(this);
        }
    }

    /** How other nodes refer to this one in dumps. */
    public String name() {
        return "v" + id;
    }

    @Override
    public final int hashCode() {
        return id;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(name()).append(" = ").append(label());
        for (Node input : inputs) {
            text.append(' ').append(input == null ? "_" : input.name());
        }
        return (kind() == Kind.VOID ? text : text.append(" : ").append(stamp)).toString();
    }
}
