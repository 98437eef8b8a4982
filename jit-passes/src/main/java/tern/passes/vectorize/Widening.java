package tern.passes.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tern.graph.Block;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.graph.Terminator;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.Load;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.Switch;
import tern.nodes.Unary;
import tern.passes.loop.Induction;
import tern.passes.loop.SimpleLoop;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Gives the scalar values of a loop body their vector forms, for one group of consecutive iterations. */
final class Widening {
    private final SimpleLoop loop;
    private final Builder b;
    private final Lanes lanes;
    private final Node iteration;
    private final Map<Node, Node> vectors = new HashMap<>();
    private final Map<Node, Node> recurrences = new HashMap<>();
    private final Set<Node> dated = new HashSet<>();

    /** @param iteration the number of the iteration in lane 0, as a long */
    Widening(SimpleLoop loop, Builder builder, Lanes lanes, Node iteration) {
        this.loop = loop;
        this.b = builder;
        this.lanes = lanes;
        this.iteration = iteration;
    }

    /** Loads and phis are not derived from their inputs, and must be given. */
    void define(Node scalar, Node vector) {
        vectors.put(scalar, vector);
    }

    /** Gives a recurrence's phi the values that the vector before has set. */
    void precede(Phi phi, Node previous) {
        recurrences.put(phi, previous);
    }

    /** Marks the merges and selects whose lanes are those of a {@link LastValue}. */
    void date(Set<Node> chain) {
        dated.addAll(chain);
    }

    /** One of the values between which a merge or a select chooses. */
    Node arm(Node chooser, Node scalar) {
        return dated.contains(chooser) && !dated.contains(scalar)
                ? LastValue.dated(b, lanes, of(scalar), iteration)
                : of(scalar);
    }

    /** The lanes that a branch or a switch sends to a successor. */
    Node maskOf(Terminator end, Block successor) {
        if (!(end instanceof Switch dispatch)) {
            return maskOf(end.input(0), end.successor(0) == successor);
        }
        boolean isDefault = successor == dispatch.defaultSuccessor();
        Node mask = null;
        for (int i = 0; i < dispatch.keyCount(); i++) {
            if ((dispatch.keySuccessor(i) == successor) != isDefault) {
                Node test = lanes.compare(
                        Relation.EQ, isDefault, of(dispatch.value()), lanes.constant(Kind.INT, dispatch.key(i)));
                mask = mask == null || isDefault ? lanes.and(mask, test) : lanes.or(mask, test);
            }
        }
        return requireNonNull(mask);
    }

    Node of(Node scalar) {
        Node vector = vectors.get(scalar);
        if (vector == null) {
            vector = widen(scalar);
            vectors.put(scalar, vector);
        }
        return vector;
    }

    /** The lanes in which a condition has an answer. */
    Node maskOf(Node condition, boolean answer) {
        if (!(condition instanceof Compare compare)) {
            lanes.require(false, "a type test");
            return lanes.first(b.intConstant(0));
        }
        if (loop.isInvariant(compare)) {
            Node flag = b.select(compare, b.intConstant(1), b.intConstant(0));
            return lanes.compare(Relation.EQ, answer, lanes.broadcast(flag), lanes.constant(Kind.INT, 0));
        }
        return lanes.compare(compare.relation(), !answer, of(compare.x()), of(compare.y()));
    }

    /** The value of an induction in an iteration. */
    static Node valueAt(Builder b, Induction induction, Node iteration) {
        return b.add(
                induction.first(),
                b.binary(BinaryOp.MUL, b.cast(induction.first().kind(), iteration), induction.step()));
    }

    private Node widen(Node scalar) {
        if (loop.isInvariant(scalar)) {
            return lanes.broadcast(scalar);
        }
        if (scalar instanceof Pi pi) {
            return of(pi.value());
        }
        Node previous = recurrences.get(scalar);
        if (previous != null) {
            return Recurrence.shifted(lanes, previous, of(((Phi) scalar).valueFrom(loop.latch())));
        }
        Induction induction = Induction.of(loop, scalar);
        if (induction != null) {
            return lanes.sequence(valueAt(b, induction, iteration), induction.step());
        }
        if (scalar instanceof Binary binary) {
            return lanes.binary(
                    binary.op(), of(binary.x()), binary.op().isShift() ? shiftCounts(binary) : of(binary.y()));
        }
        if (scalar instanceof Unary unary) {
            return lanes.unary(unary.op(), of(unary.value()));
        }
        if (scalar instanceof Select select) {
            return lanes.blend(
                    maskOf(select.condition(), true), arm(select, select.ifTrue()), arm(select, select.ifFalse()));
        }
        if (scalar instanceof Convert convert && convert.op() != Convert.Op.REINTERPRET) {
            return widenConvert(convert);
        }
        lanes.require(
                false,
                scalar instanceof Load || scalar instanceof Phi
                        ? "a value that is needed before it is loaded"
                        : scalar.label());
        return lanes.constant(scalar.kind(), 0);
    }

    private Node shiftCounts(Binary shift) {
        int mask = shift.kind().bits() - 1;
        if (loop.isInvariant(shift.y())) {
            return lanes.broadcast(b.cast(shift.kind(), b.and(shift.y(), mask)));
        }
        return lanes.convert(
                lanes.binary(BinaryOp.AND, of(shift.y()), lanes.constant(Kind.INT, mask)),
                ScalarType.of(shift.kind()),
                true);
    }

    private Node widenConvert(Convert convert) {
        Node value = of(convert.value());
        int unused = Integer.SIZE - convert.op().keptBits();
        if (unused == 0) {
            return lanes.convert(value, ScalarType.of(convert.kind()), convert.op() == Convert.Op.ZERO_EXTEND);
        }
        Node count = lanes.constant(Kind.INT, unused);
        return lanes.binary(BinaryOp.SHR, lanes.binary(BinaryOp.SHL, value, count), count);
    }
}
