package tern.amd64;

import static org.assertj.core.api.Assertions.assertThat;
import static tern.stamp.ScalarType.DOUBLE;
import static tern.stamp.ScalarType.FLOAT;
import static tern.stamp.ScalarType.INT;
import static tern.stamp.ScalarType.LONG;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.Divide;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.stamp.ScalarType;

/** Runs random expressions, which lean toward the shapes that selection folds, on edge values. */
class ScalarCodeTest {
    private static final int KERNELS = Integer.getInteger("kernels", 150);
    private static final int STATEMENTS = 16;
    private static final int RUNS = 40;
    private static final List<ScalarType> TYPES = List.of(INT, LONG, FLOAT, DOUBLE);

    /** Each type has a region of inputs, and the results follow them. */
    private static final int REGION = 128;

    private static final int RESULTS = TYPES.size() * REGION;

    @ParameterizedTest
    @EnumSource(names = {"SSE", "AVX", "AVX2", "AVX512"})
    void randomExpressionsKeepTheirMeaning(Machine machine) {
        Amd64Target target = machine.target();
        for (int seed = 0; seed < KERNELS; seed++) {
            Program program = new Program(new Random(seed), target.hasFusedMultiplyAdd());
            Kernel.Code code = Kernel.compile(target, program::build);
            for (int run = 0; run < RUNS; run++) {
                byte[] expected = program.input();
                byte[] actual = expected.clone();
                program.statements.forEach(statement -> statement.accept(expected));
                code.run(actual, (int) Kernel.read(actual, INT, 0));
                for (int i = 0; i < STATEMENTS; i++) {
                    ScalarType type = program.resultTypes.get(i);
                    assertThat(Meaning.canonical(type, Kernel.read(actual, type, RESULTS + 8 * i)))
                            .as("seed %d, result %d", seed, i)
                            .isEqualTo(Meaning.canonical(type, Kernel.read(expected, type, RESULTS + 8 * i)));
                }
            }
        }
    }

    private record Term(ScalarType type, Node node, ToLongFunction<byte[]> meaning) {
        long on(byte[] memory) {
            return meaning.applyAsLong(memory);
        }

        Term map(ScalarType to, Node result, LongUnaryOperator op) {
            return new Term(to, result, memory -> op.applyAsLong(on(memory)));
        }

        Term with(Term other, Node result, LongBinaryOperator op) {
            return new Term(type, result, memory -> op.applyAsLong(on(memory), other.on(memory)));
        }
    }

    private static final class Program {
        final List<Consumer<byte[]>> statements = new ArrayList<>();
        final List<ScalarType> resultTypes = new ArrayList<>();
        private final List<Term> earlier = new ArrayList<>();
        private final Random random;
        private final boolean hasFma;
        private Kernel kernel;
        private Graph graph;

        Program(Random random, boolean hasFma) {
            this.random = random;
            this.hasFma = hasFma;
        }

        byte[] input() {
            byte[] memory = new byte[RESULTS + 8 * STATEMENTS];
            random.nextBytes(memory);
            for (ScalarType type : TYPES) {
                for (int offset = 0; offset < REGION; offset += type.bytes()) {
                    Kernel.write(memory, type, TYPES.indexOf(type) * REGION + offset, Meaning.edgeValue(random, type));
                }
            }
            return memory;
        }

        void build(Kernel target) {
            kernel = target;
            graph = target.graph;
            for (int i = 0; i < STATEMENTS; i++) {
                int offset = RESULTS + 8 * i;
                ScalarType type = pick(INT, INT, LONG, LONG, FLOAT, DOUBLE);
                ScalarType cell = type == INT ? pick(INT, INT, ScalarType.BYTE, ScalarType.CHAR) : type;
                Term term = term(type, 1 + random.nextInt(3));
                Term stored = type.kind().isInteger() && random.nextInt(4) == 0
                        ? binary(pick(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.AND, BinaryOp.XOR), load(cell, offset), term)
                        : term;
                kernel.store(cell, kernel.at(offset), stored.node());
                statements.add(memory -> Kernel.write(memory, cell, offset, stored.on(memory)));
                // Reading more than was stored shows a store that is too wide.
                resultTypes.add(cell.bytes() < 4 ? LONG : cell);
            }
        }

        private Term term(ScalarType type, int depth) {
            Term term = depth == 0
                    ? leaf(type)
                    : type.kind().isFloating() ? real(type, depth - 1) : integer(type, depth - 1);
            earlier.add(term);
            return term;
        }

        private Term leaf(ScalarType type) {
            int region = TYPES.indexOf(type) * REGION;
            ScalarType cell = type == INT && random.nextBoolean()
                    ? pick(ScalarType.BYTE, ScalarType.UNSIGNED_BYTE, ScalarType.SHORT, ScalarType.CHAR)
                    : type;
            Term reused = earlier.isEmpty() ? null : earlier.get(random.nextInt(earlier.size()));
            if (reused != null && reused.type() == type && random.nextBoolean()) {
                return reused;
            }
            return switch (random.nextInt(7)) {
                case 0, 1 -> constant(type, Meaning.edgeValue(random, type));
                case 2 -> indexed(cell, region);
                case 3 ->
                    type == INT ? new Term(INT, kernel.argument, m -> Kernel.read(m, INT, 0)) : load(cell, region);
                default -> load(cell, region + type.bytes() * random.nextInt(8));
            };
        }

        private Term load(ScalarType cell, int offset) {
            return new Term(
                    ScalarType.of(cell.kind()),
                    kernel.load(cell, kernel.at(offset)),
                    m -> Kernel.read(m, cell, offset));
        }

        private Term indexed(ScalarType cell, int region) {
            Term small = binary(BinaryOp.AND, load(INT, 4 * random.nextInt(8)), constant(INT, 3));
            Term widened = random.nextBoolean() ? small : cast(LONG, small);
            Term scaled = binary(BinaryOp.SHL, widened, constant(INT, random.nextInt(2)));
            Term index = binary(BinaryOp.ADD, scaled, constant(scaled.type(), random.nextInt(4)));
            Node load = kernel.load(cell, kernel.at(index.node(), cell.log2Bytes(), region));
            return new Term(
                    ScalarType.of(cell.kind()),
                    load,
                    m -> Kernel.read(m, cell, region + cell.bytes() * (int) index.on(m)));
        }

        private Term integer(ScalarType type, int depth) {
            Term x = term(type, depth);
            return switch (random.nextInt(14)) {
                case 0 -> unary(UnaryOp.values()[random.nextInt(7)], x);
                case 1 -> cast(type, term(pick(INT, LONG, FLOAT, DOUBLE), depth));
                case 2, 3 -> select(x, depth);
                case 4 ->
                    binary(pick(BinaryOp.SHL, BinaryOp.SHR, BinaryOp.USHR, BinaryOp.ROTATE_RIGHT), x, term(INT, depth));
                case 5 -> binary(BinaryOp.ADD, binary(BinaryOp.ADD, x, scaled(type, depth)), leaf(type));
                case 6 -> binary(pick(BinaryOp.AND, BinaryOp.XOR), x, relative(x, depth));
                case 7 -> divide(x, binary(BinaryOp.OR, term(type, depth), constant(type, 1)));
                case 8 -> type == INT ? narrow(x) : widenOrMultiply(x, depth);
                case 9 -> binary(pick(BinaryOp.MUL, BinaryOp.AND), x, constant(type, Meaning.edgeValue(random, type)));
                case 10 -> binary(pick(BinaryOp.MIN, BinaryOp.MAX, BinaryOp.MUL), x, term(type, depth));
                default ->
                    binary(
                            pick(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR),
                            x,
                            term(type, depth));
            };
        }

        private Term scaled(ScalarType type, int depth) {
            return binary(BinaryOp.SHL, term(type, depth), constant(INT, random.nextInt(5)));
        }

        /** The second operands of the BMI instructions. */
        private Term relative(Term x, int depth) {
            return switch (random.nextInt(3)) {
                case 0 -> unary(UnaryOp.NEG, x);
                case 1 -> unary(UnaryOp.NOT, term(x.type(), depth));
                default -> binary(BinaryOp.ADD, x, constant(x.type(), -1));
            };
        }

        private Term narrow(Term x) {
            ScalarType to = pick(ScalarType.BYTE, ScalarType.SHORT);
            return x.map(INT, Convert.narrow(graph, to, x.node()), value -> Meaning.wrap(to, value));
        }

        private Term widenOrMultiply(Term x, int depth) {
            if (random.nextBoolean()) {
                return binary(pick(BinaryOp.MUL_HIGH, BinaryOp.UNSIGNED_MUL_HIGH), x, term(LONG, depth));
            }
            Term low = term(INT, depth);
            return low.map(
                    LONG, Convert.of(graph, Convert.Op.ZERO_EXTEND, LONG.kind(), low.node()), v -> v & 0xFFFF_FFFFL);
        }

        private Term divide(Term x, Term y) {
            boolean remainder = random.nextBoolean();
            boolean unsigned = random.nextInt(3) == 0;
            ScalarType type = x.type();
            return x.with(y, kernel.append(new Divide(remainder, unsigned, x.node(), y.node())), (a, b) -> {
                long top = unsigned ? Meaning.unsigned(type, a) : a;
                long bottom = unsigned ? Meaning.unsigned(type, b) : b;
                long quotient = unsigned ? Long.divideUnsigned(top, bottom) : top / bottom;
                return Meaning.wrap(type, remainder ? top - quotient * bottom : quotient);
            });
        }

        private Term real(ScalarType type, int depth) {
            Term x = term(type, depth);
            return switch (random.nextInt(7)) {
                case 0 ->
                    unary(pick(UnaryOp.NEG, UnaryOp.ABS, UnaryOp.SQRT, UnaryOp.FLOOR, UnaryOp.CEIL, UnaryOp.RINT), x);
                case 1 -> cast(type, term(pick(INT, LONG, FLOAT, DOUBLE), depth));
                case 2 -> select(x, depth);
                case 3 -> binary(pick(BinaryOp.MIN, BinaryOp.MAX), x, term(type, depth));
                case 4 -> hasFma ? multiplyAdd(x, term(type, depth), term(type, depth)) : x;
                default -> binary(pick(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.MUL, BinaryOp.DIV), x, term(type, depth));
            };
        }

        private Term multiplyAdd(Term x, Term y, Term z) {
            ScalarType type = x.type();
            return new Term(type, graph.unique(new FusedMultiplyAdd(x.node(), y.node(), z.node())), m -> {
                double a = Meaning.real(type, x.on(m));
                double b = Meaning.real(type, y.on(m));
                double c = Meaning.real(type, z.on(m));
                return Meaning.bits(
                        type, type == FLOAT ? Math.fma((float) a, (float) b, (float) c) : Math.fma(a, b, c));
            });
        }

        private Term select(Term x, int depth) {
            boolean asTruth = x.type().kind().isInteger() && random.nextBoolean();
            int one = random.nextInt(2);
            Term ifTrue = asTruth ? constant(x.type(), one) : x;
            Term ifFalse = asTruth ? constant(x.type(), 1 - one) : term(x.type(), depth);
            Term condition = condition(pick(INT, INT, LONG, LONG, FLOAT, DOUBLE), depth);
            Node node = Select.of(graph, condition.node(), ifTrue.node(), ifFalse.node());
            return new Term(x.type(), node, m -> condition.on(m) != 0 ? ifTrue.on(m) : ifFalse.on(m));
        }

        private Term condition(ScalarType type, int depth) {
            Term x = term(type, depth);
            if (type.kind().isFloating()) {
                return compare(pick(Relation.EQ, Relation.LT, Relation.LE), x, term(type, depth));
            }
            Term zero = constant(type, 0);
            Term one = constant(type, 1);
            return switch (random.nextInt(8)) {
                case 0, 1 -> compare(Relation.EQ, binary(BinaryOp.AND, x, leaf(type)), zero);
                case 2 -> compare(Relation.EQ, binary(BinaryOp.AND, x, binary(BinaryOp.SHL, one, leaf(INT))), zero);
                case 3 -> compare(Relation.EQ, binary(BinaryOp.AND, binary(BinaryOp.SHR, x, leaf(INT)), one), zero);
                case 4 ->
                    compare(
                            pick(Relation.ADD_OVERFLOWS, Relation.SUB_OVERFLOWS, Relation.MUL_OVERFLOWS),
                            x,
                            leaf(type));
                default -> compare(pick(Relation.EQ, Relation.LT, Relation.BELOW), x, leaf(type));
            };
        }

        private Term compare(Relation relation, Term x, Term y) {
            Node node = Compare.of(graph, relation, x.node(), y.node());
            return x.with(y, node, (a, b) -> Meaning.holds(relation, x.type(), a, b) ? 1 : 0);
        }

        private Term constant(ScalarType type, long bits) {
            return new Term(type, graph.constant(type.kind(), bits), memory -> bits);
        }

        private Term binary(BinaryOp op, Term x, Term y) {
            return x.with(y, Binary.of(graph, op, x.node(), y.node()), (a, b) -> Meaning.binary(op, x.type(), a, b));
        }

        private Term unary(UnaryOp op, Term x) {
            return x.map(x.type(), Unary.of(graph, op, x.node()), value -> Meaning.unary(op, x.type(), value));
        }

        private Term cast(ScalarType to, Term x) {
            return x.map(to, Convert.cast(graph, to.kind(), x.node()), value -> Meaning.cast(x.type(), to, value));
        }

        @SafeVarargs
        private <T> T pick(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
