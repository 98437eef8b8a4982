package tern.passes.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Floating;
import tern.graph.Goto;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.graph.Terminator;
import tern.nodes.Access;
import tern.nodes.Call;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Poll;
import tern.nodes.Store;
import tern.nodes.Switch;
import tern.nodes.WriteBack;
import tern.passes.loop.CountedLoop;
import tern.passes.loop.Induction;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Sorts out what a scalar loop does in each iteration, and finds what keeps it from running on lanes. */
final class LoopBody {
    private static final int MAX_VALUES = 200;
    private static final int MAX_KEYS = 8;

    final SimpleLoop loop;
    final Map<Access, Stream> streams = new LinkedHashMap<>();
    final Map<Phi, Induction> inductions = new LinkedHashMap<>();
    final List<Carried> carried = new ArrayList<>();
    /** The guards that check a cursor, with their limits. */
    final Map<Guard, Node> cursorChecks = new HashMap<>();

    final List<WriteBack> writeBacks = new ArrayList<>();
    private final boolean mayPredicate;
    private final Set<If> idleBranches;
    private final List<Node> roots = new ArrayList<>();
    private final Set<Node> varying = new HashSet<>();
    private @Nullable CountedLoop counted;
    private final List<Guard> guards = new ArrayList<>();
    private @Nullable Cursor cursor;
    private int widestLane = Integer.BYTES;
    private boolean mayLeave;

    LoopBody(SimpleLoop loop, boolean mayPredicate, Set<If> idleBranches) {
        this.idleBranches = idleBranches;
        this.loop = loop;
        this.mayPredicate = mayPredicate;
    }

    CountedLoop counted() {
        return requireNonNull(counted);
    }

    int widestLane() {
        return widestLane;
    }

    /** Whether an effect, a test or a reduction depends on a value. Frame states do not count. */
    boolean needs(Node value) {
        return varying.contains(value);
    }

    /** The values that an iteration computes. */
    int size() {
        return varying.size();
    }

    /** Whether an iteration can end the loop, other than by the counter's test. */
    boolean mayLeave() {
        return mayLeave;
    }

    /** Returns the obstacle, or null if there is none. */
    @Nullable
    String analyze() {
        for (Block block : loop.loop().blocks()) {
            for (Fixed node = block.next(); node != null; node = node.next()) {
                String obstacle = admit(node);
                if (obstacle != null) {
                    return obstacle;
                }
            }
        }
        counted = CountedLoop.of(loop);
        if (counted == null) {
            return "the loop does not count to a fixed limit";
        }
        for (Block block : loop.loop().blocks()) {
            Terminator end = block.end();
            if (end.successorCount() == 1 || end == counted.test()) {
                continue;
            }
            int inside = successorsInside(end);
            if (inside > 1 && !mayPredicate) {
                return "it branches, and predication is off";
            }
            mayLeave |= inside < end.successorCount();
            if (!idleBranches.contains(end)) {
                roots.add(end.input(0));
            }
        }
        return analyzeValues();
    }

    /** Whether a terminator sends the lanes that stay in the loop different ways. */
    boolean splitsLanes(Terminator end) {
        return successorsInside(end) > 1 && !idleBranches.contains(end);
    }

    private int successorsInside(Terminator end) {
        int inside = 0;
        for (int i = 0; i < end.successorCount(); i++) {
            inside += loop.loop().contains(end.successor(i)) ? 1 : 0;
        }
        return inside;
    }

    private @Nullable String admit(Fixed node) {
        if (node instanceof Guard guard) {
            mayLeave = true;
            guards.add(guard);
        } else if (node instanceof WriteBack writeBack
                && writeBack.block() == loop.latch()
                && phiOf(writeBack) != null) {
            writeBacks.add(writeBack);
        } else if (node instanceof Load || node instanceof Store) {
            return admitAccess((Access) node);
        } else if (node instanceof Switch dispatch) {
            return dispatch.keyCount() > MAX_KEYS ? "its switch has too many cases" : null;
        } else if (!(node instanceof If || node instanceof Goto || node instanceof Poll)) {
            return node instanceof Call
                    ? "it makes a call"
                    : "it has an operation with no vector form: " + node.label();
        }
        return null;
    }

    /** Whether a load's element exists in every iteration, whichever way that goes, as it does once its check is hoisted. */
    boolean isAlwaysReadable(Load load) {
        Set<Node> index = new HashSet<>();
        loop.collectVarying(load.index(), index);
        for (Node part : index) {
            if (part instanceof Pi) {
                return false;
            }
        }
        return !mayLeave && load.anchor() == counted().body();
    }

    /** The header phi that stands for a cell. */
    @Nullable
    Phi phiOf(WriteBack writeBack) {
        return writeBack.oldValue() instanceof Phi phi
                        && phi.block() == loop.header()
                        && phi.valueFrom(loop.latch()) == writeBack.value()
                ? phi
                : null;
    }

    private @Nullable String admitAccess(Access access) {
        Node index = access.index();
        if (!access.location().isArray() || access.order() != MemoryOrder.PLAIN || access.type() == ScalarType.REF) {
            return "it accesses memory other than a primitive array";
        }
        boolean indexed = index != null && index.kind() == Kind.INT && loop.isInvariant(access.base());
        Stream stream = indexed ? streamOf(access, requireNonNull(index)) : null;
        if (stream == null) {
            return "an array is not walked at a small constant step";
        }
        streams.put(access, stream);
        widestLane = Math.max(widestLane, access.type().bytes());
        if (access instanceof Store store) {
            roots.add(store.value());
        }
        return null;
    }

    private @Nullable Stream streamOf(Access access, Node index) {
        Induction position = Induction.of(loop, index);
        if (position != null) {
            long bytes = position.step() << access.scale();
            long step = bytes / access.type().bytes();
            boolean regular = step != 0
                    && Math.abs(step) <= Stream.MAX_STEP
                    && bytes % access.type().bytes() == 0;
            return regular ? new Stream(access, position.first(), (int) step) : null;
        }
        Cursor found = Cursor.of(loop, access);
        if (found == null || (cursor != null && (cursor.phi() != found.phi() || cursor.block() != found.block()))) {
            return null;
        }
        cursor = found;
        return new Stream(access, found.phi().valueFrom(loop.preheader()), 0);
    }

    private @Nullable String analyzeValues() {
        List<Phi> others = new ArrayList<>();
        for (Phi phi : loop.header().phis()) {
            Induction induction = Induction.of(loop, phi);
            if (induction != null) {
                inductions.put(phi, induction);
            } else {
                others.add(phi);
            }
        }
        for (Guard guard : guards) {
            Node limit = cursor == null ? null : cursor.limitOf(loop, guard);
            if (limit != null) {
                cursorChecks.put(guard, limit);
            } else {
                roots.add(guard.condition());
            }
        }
        for (Node root : roots) {
            collect(root, varying);
        }
        Set<Node> tested = new HashSet<>(varying);
        for (Phi phi : others) {
            Carried form = classify(phi, others, tested.contains(phi));
            if (form == null) {
                return phi.kind().isFloating()
                        ? "a floating-point result depends on the order of its operations"
                        : "an iteration needs a result of the one before";
            }
            carried.add(form);
        }
        return varying.size() > MAX_VALUES ? "the body is too large" : null;
    }

    /** Null if the phi chains the iterations together. It is {@code read} if a test or a store needs it. */
    private @Nullable Carried classify(Phi phi, List<Phi> others, boolean read) {
        if (cursor != null && cursor.phi() == phi) {
            return read ? null : cursor;
        }
        Set<Node> inputs = new HashSet<>();
        collect(phi.valueFrom(loop.latch()), inputs);
        varying.addAll(inputs);
        if (inputs.size() > MAX_VALUES || !phi.kind().isInteger()) {
            return null;
        }
        if (Collections.disjoint(inputs, others)) {
            widestLane = Math.max(widestLane, phi.kind().bits() / Byte.SIZE);
            return new Recurrence(phi);
        }
        for (Phi other : others) {
            boolean settled = other != phi && isRecurrence(other, others);
            if (inputs.contains(other) != (other == phi) && !settled) {
                return null;
            }
        }
        if (read) {
            return null;
        }
        Set<Node> chain = new HashSet<>(List.of(phi));
        collectDependents(phi, inputs, chain);
        Carried last = LastValue.of(loop, phi, chain);
        widestLane = last == null ? widestLane : Long.BYTES;
        return last == null ? Reduction.of(loop, phi, chain) : last;
    }

    private static void collectDependents(Node node, Set<Node> among, Set<Node> into) {
        for (Node user : node.users()) {
            if (among.contains(user) && into.add(user)) {
                collectDependents(user, among, into);
            }
        }
    }

    private boolean isRecurrence(Phi phi, List<Phi> others) {
        Set<Node> inputs = new HashSet<>();
        collect(phi.valueFrom(loop.latch()), inputs);
        return Collections.disjoint(inputs, others);
    }

    /** Whether several vectors can run between two tests of the counter, each with accumulators of its own. */
    boolean canUnroll() {
        for (Carried form : carried) {
            if (!(form instanceof Reduction)) {
                return false;
            }
        }
        return !mayLeave;
    }

    /** Whether a last vector can run with only its first lanes. */
    boolean canMaskTail(Lanes lanes) {
        for (Stream stream : streams.values()) {
            if (stream.step() < 0
                    || stream.step() > 1
                    || !lanes.canMask(stream.access().type())) {
                return false;
            }
        }
        for (Carried form : carried) {
            if (form instanceof Recurrence) {
                return false;
            }
        }
        return true;
    }

    private void collect(Node node, Set<Node> into) {
        if (into.size() > MAX_VALUES || loop.isInvariant(node) || !into.add(node)) {
            return;
        }
        widestLane = Math.max(widestLane, node.kind().needsTwoSlots() ? Long.BYTES : 0);
        if (node instanceof Floating && !(node instanceof Phi phi && phi.block() == loop.header())) {
            for (int i = 0; i < node.inputCount(); i++) {
                if (!(node.input(i) instanceof Block || node.input(i) instanceof Guard)) {
                    collect(node.input(i), into);
                }
            }
        }
    }

    /** Whether one iteration can run {@code later} after {@code earlier}. */
    boolean canFollow(Access earlier, Access later) {
        if (earlier.block() != later.block()) {
            return loop.reaches(earlier.block(), later.block(), Set.of());
        }
        Fixed node = earlier.next();
        while (node != null && node != later) {
            node = node.next();
        }
        return node == later;
    }
}
