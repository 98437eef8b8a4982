package tern.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Meter;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.stamp.IntStamp;
import tern.stamp.Kind;

/** Whatever the stamps and the simplifications say about a random expression, plain evaluation must agree. */
class AlgebraTest {
    private static final Vm VM = new Vm();
    private static final long[] EDGES = {
        0,
        1,
        -1,
        2,
        3,
        7,
        8,
        16,
        24,
        31,
        32,
        33,
        63,
        64,
        127,
        128,
        255,
        1000,
        65535,
        -128,
        -7,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        1L << 32,
        0xFFFF_FFFFL,
        Long.MAX_VALUE,
        Long.MIN_VALUE
    };

    private final Graph graph = new Graph(VM, Meter.NONE);
    private final Map<Node, Long> arguments = new HashMap<>();

    private record Sample(Node node, long value) {}

    @Property(tries = 3000, seed = "1")
    void expressionsKeepTheirValueAndStayInTheirStamp(@ForAll long seed) {
        Random random = new Random(seed);
        List<Sample> pool = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            pool.add(parameter(random, i < 2 ? Kind.INT : Kind.LONG));
        }
        for (int i = 0; i < 40; i++) {
            Sample made = grow(random, pool, random.nextBoolean() ? Kind.INT : Kind.LONG);
            assertThat(evaluate(made.node)).as("value of %s", made.node).isEqualTo(made.value);
            assertThat(made.node.range().contains(made.value))
                    .as("%s holds %d", made.node, made.value)
                    .isTrue();
            pool.add(made);
        }
    }

    @Property(tries = 3000, seed = "2")
    void unionAndIntersectionKeepTheirMembers(@ForAll long seed) {
        Random random = new Random(seed);
        Kind kind = random.nextBoolean() ? Kind.INT : Kind.LONG;
        long shared = number(random, kind);
        long other = number(random, kind);
        IntStamp common = around(random, kind, shared).intersect(around(random, kind, shared));
        assertThat(common).isNotNull().matches(stamp -> stamp.contains(shared));
        IntStamp union = around(random, kind, shared).union(around(random, kind, other));
        assertThat(union.contains(shared) && union.contains(other)).isTrue();
    }

    private static long number(Random random, Kind kind) {
        return kind.wrap(
                random.nextInt(4) == 0 ? random.nextLong() >> random.nextInt(64) : EDGES[random.nextInt(EDGES.length)]);
    }

    private static IntStamp around(Random random, Kind kind, long value) {
        long unknown = random.nextBoolean() ? -1 : random.nextLong();
        return IntStamp.of(
                kind,
                Math.min(value, number(random, kind)),
                Math.max(value, number(random, kind)),
                kind.wrap(value & ~unknown),
                kind.wrap(value | unknown));
    }

    private Sample parameter(Random random, Kind kind) {
        long value = number(random, kind);
        Node node = graph.register(new Parameter(arguments.size(), around(random, kind, value)));
        arguments.put(node, value);
        return new Sample(node, value);
    }

    private Sample pick(Random random, List<Sample> pool, Kind kind) {
        if (random.nextInt(3) == 0) {
            long value = number(random, kind);
            return new Sample(graph.constant(kind, value), value);
        }
        List<Sample> fitting =
                pool.stream().filter(sample -> sample.node.kind() == kind).toList();
        // Recent values make for deep expressions.
        return fitting.reversed().get(random.nextInt(1 + random.nextInt(fitting.size())));
    }

    private Sample grow(Random random, List<Sample> pool, Kind kind) {
        Sample x = pick(random, pool, kind);
        Sample y = pick(random, pool, kind);
        return switch (random.nextInt(8)) {
            case 0 -> {
                UnaryOp op = UnaryOp.values()[random.nextInt(UnaryOp.SQRT.ordinal())];
                yield new Sample(Unary.of(graph, op, x.node), op.fold(kind, x.value));
            }
            case 1 -> convert(random, x);
            case 2 -> {
                long divisor = y.value == 0 ? 5 : y.value;
                boolean remainder = random.nextBoolean();
                Node result = graph.improve(new Divide(remainder, false, x.node, graph.constant(kind, divisor)));
                yield new Sample(result, kind.wrap(remainder ? x.value % divisor : x.value / divisor));
            }
            case 3 -> {
                Relation relation =
                        List.of(Relation.EQ, Relation.LT, Relation.BELOW).get(random.nextInt(3));
                Sample a = random.nextBoolean() ? x : pick(random, pool, kind);
                Sample b = random.nextBoolean() ? y : pick(random, pool, kind);
                Node select = Select.of(graph, Compare.of(graph, relation, x.node, y.node), a.node, b.node);
                yield new Sample(select, holds(relation, x.value, y.value) ? a.value : b.value);
            }
            default -> {
                BinaryOp op = BinaryOp.values()[random.nextInt(BinaryOp.MUL_HIGH.ordinal())];
                op = op == BinaryOp.DIV ? BinaryOp.SUB : op;
                Sample operand = op.isShift() ? pick(random, pool, Kind.INT) : y;
                yield new Sample(Binary.of(graph, op, x.node, operand.node), op.fold(kind, x.value, operand.value));
            }
        };
    }

    private Sample convert(Random random, Sample x) {
        Convert.Op op = x.node.kind() == Kind.LONG ? Convert.Op.CAST : Convert.Op.values()[random.nextInt(4)];
        Kind to = x.node.kind() == Kind.INT && op.keptBits() == Integer.SIZE ? Kind.LONG : Kind.INT;
        return new Sample(Convert.of(graph, op, to, x.node), converted(op, x.value));
    }

    private static long converted(Convert.Op op, long value) {
        return switch (op) {
            case ZERO_EXTEND -> Integer.toUnsignedLong((int) value);
            case TO_BYTE -> (byte) value;
            case TO_SHORT -> (short) value;
            default -> (int) value;
        };
    }

    private static boolean holds(Relation relation, long x, long y) {
        return relation == Relation.EQ ? x == y : relation == Relation.LT ? x < y : Long.compareUnsigned(x, y) < 0;
    }

    private long evaluate(Node node) {
        Long known = arguments.get(node);
        if (known != null) {
            return known;
        }
        long value = switch (node) {
            case Constant constant -> constant.bits();
            case Binary binary -> binary.op().fold(node.kind(), evaluate(binary.x()), evaluate(binary.y()));
            case Unary unary -> unary.op().fold(node.kind(), evaluate(unary.value()));
            case Convert convert -> converted(convert.op(), evaluate(convert.value()));
            case Compare compare -> holds(compare.relation(), evaluate(compare.x()), evaluate(compare.y())) ? 1 : 0;
            case Select select -> evaluate(evaluate(select.condition()) != 0 ? select.ifTrue() : select.ifFalse());
            default -> throw new AssertionError(node);
        };
        arguments.put(node, value);
        return value;
    }
}
