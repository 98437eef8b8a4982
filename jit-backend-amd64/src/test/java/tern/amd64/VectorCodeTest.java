package tern.amd64;

import static org.assertj.core.api.Assertions.assertThat;
import static tern.stamp.ScalarType.BYTE;
import static tern.stamp.ScalarType.DOUBLE;
import static tern.stamp.ScalarType.FLOAT;
import static tern.stamp.ScalarType.INT;
import static tern.stamp.ScalarType.LONG;
import static tern.stamp.ScalarType.SHORT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tern.graph.Floating;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.UnaryOp;
import tern.nodes.vector.Blend;
import tern.nodes.vector.Broadcast;
import tern.nodes.vector.FirstLanes;
import tern.nodes.vector.LaneNumbers;
import tern.nodes.vector.MaskBits;
import tern.nodes.vector.MaskCast;
import tern.nodes.vector.MaskLogic;
import tern.nodes.vector.Reduce;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorConvert;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.nodes.vector.VectorUnary;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;
import tern.target.VectorUnit;

/** Runs random vector expressions, of every shape and operation that the target calls legal, on edge values. */
class VectorCodeTest {
    private static final int KERNELS = Integer.getInteger("kernels", 300);
    private static final int STATEMENTS = 8;
    private static final int RUNS = 10;
    private static final List<ScalarType> TYPES = List.of(BYTE, SHORT, INT, LONG, FLOAT, DOUBLE);

    /** Each type has a region of inputs, and each statement one for its result. */
    private static final int REGION = 128;

    @ParameterizedTest
    @EnumSource(names = {"AVX2", "AVX512", "AVX512_COUNTING"})
    void randomExpressionsKeepTheirMeaning(Machine machine) {
        Amd64Target target = machine.target();
        for (int seed = 0; seed < KERNELS; seed++) {
            Program program = new Program(new Random(seed), target.vectorUnit());
            Kernel.Code code = Kernel.compile(target, program::build);
            for (int run = 0; run < RUNS; run++) {
                byte[] expected = program.input();
                byte[] actual = expected.clone();
                program.statements.forEach(statement -> statement.accept(expected));
                code.run(actual, 0);
                for (int i = 0; i < STATEMENTS; i++) {
                    assertThat(program.result(actual, i))
                            .as("seed %d, result %d", seed, i)
                            .isEqualTo(program.result(expected, i));
                }
            }
        }
    }

    private interface LaneValue {
        long of(byte[] memory, int lane);
    }

    /** A vector, or a mask whose lanes mean 0 or 1. */
    private record Term(Node node, LaneValue lanes) {
        long at(byte[] memory, int lane) {
            return lanes.of(memory, lane);
        }
    }

    private static final class Program {
        final List<Consumer<byte[]>> statements = new ArrayList<>();
        private final List<ScalarType> resultTypes = new ArrayList<>();
        private final List<Term> earlier = new ArrayList<>();
        private final Random random;
        private final VectorUnit unit;
        private Kernel kernel;
        private int length;

        Program(Random random, VectorUnit unit) {
            this.random = random;
            this.unit = unit;
        }

        byte[] input() {
            byte[] memory = new byte[(TYPES.size() + STATEMENTS) * REGION];
            random.nextBytes(memory);
            for (ScalarType type : TYPES) {
                for (int offset = 0; offset < REGION; offset += type.bytes()) {
                    Kernel.write(memory, type, region(type) + offset, Meaning.edgeValue(random, type));
                }
            }
            return memory;
        }

        /** The whole region, so that a store of too much shows. */
        long[] result(byte[] memory, int statement) {
            ScalarType type = resultTypes.get(statement);
            int start = (TYPES.size() + statement) * REGION;
            return IntStream.range(0, REGION / type.bytes())
                    .mapToLong(i -> Meaning.canonical(type, Kernel.read(memory, type, start + i * type.bytes())))
                    .toArray();
        }

        private static int region(ScalarType type) {
            return TYPES.indexOf(type) * REGION;
        }

        void build(Kernel target) {
            kernel = target;
            length = 2 << random.nextInt(Integer.numberOfTrailingZeros(unit.maxBytes()));
            for (int i = 0; i < STATEMENTS; i++) {
                int offset = (TYPES.size() + i) * REGION;
                ScalarType type = type();
                int depth = 1 + random.nextInt(3);
                int sort = random.nextInt(8);
                BinaryOp op = pick(BinaryOp.values());
                if (sort == 0) {
                    storeBits(mask(type, depth), offset);
                } else if (sort < 3 && unit.supportsReduce(op, shape(type))) {
                    storeReduction(op, type, vector(type, depth), offset);
                } else {
                    store(type, vector(type, depth), offset);
                }
            }
        }

        private void store(ScalarType type, Term value, int offset) {
            Term mask = accessMask(type);
            kernel.append(
                    new VectorStore(Kernel.MEMORY, kernel.at(offset), value.node(), mask == null ? null : mask.node()));
            resultTypes.add(type);
            statements.add(m -> IntStream.range(0, length)
                    .filter(i -> mask == null || mask.at(m, i) != 0)
                    .forEach(i -> Kernel.write(m, type, offset + i * type.bytes(), value.at(m, i))));
        }

        private void storeReduction(BinaryOp op, ScalarType type, Term value, int offset) {
            kernel.store(type, kernel.at(offset), add(new Reduce(op, value.node())));
            resultTypes.add(type);
            statements.add(m -> {
                long[] lanes = IntStream.range(0, length)
                        .mapToLong(i -> value.at(m, i))
                        .toArray();
                Kernel.write(
                        m,
                        type,
                        offset,
                        Arrays.stream(lanes)
                                .reduce((a, b) -> Meaning.binary(op, type, a, b))
                                .orElseThrow());
            });
        }

        private void storeBits(Term mask, int offset) {
            boolean asksIfEmpty = random.nextBoolean();
            Node bits = add(new MaskBits(mask.node()));
            Node zero = kernel.graph.constant(Kind.LONG, 0);
            Node one = kernel.graph.constant(Kind.LONG, 1);
            Node value = asksIfEmpty ? Select.of(kernel.graph, Compare.isZero(kernel.graph, bits), one, zero) : bits;
            kernel.store(LONG, kernel.at(offset), value);
            resultTypes.add(LONG);
            statements.add(m -> {
                long set = IntStream.range(0, length)
                        .mapToLong(i -> mask.at(m, i) << i)
                        .sum();
                Kernel.write(m, LONG, offset, asksIfEmpty ? (set == 0 ? 1 : 0) : set);
            });
        }

        private Term accessMask(ScalarType type) {
            return unit.supportsMaskedAccess(shape(type)) && random.nextInt(4) == 0 ? mask(type, 0) : null;
        }

        private Term vector(ScalarType type, int depth) {
            Term term = depth == 0 ? leaf(type) : compound(type, depth - 1);
            earlier.add(term);
            return term;
        }

        private Term leaf(ScalarType type) {
            int offset = region(type) + type.bytes() * random.nextInt(8);
            Term reused = earlier.isEmpty() ? null : earlier.get(random.nextInt(earlier.size()));
            if (reused != null && reused.node().shape().lane() == type && random.nextInt(3) == 0) {
                return reused;
            }
            int sort = random.nextInt(9);
            if (sort < 2) {
                return constant(type, sort == 0 ? 0 : Meaning.edgeValue(random, type));
            } else if (sort == 2) {
                Node scalar = kernel.load(type, kernel.at(offset));
                return new Term(add(new Broadcast(shape(type), scalar)), (m, i) -> Kernel.read(m, type, offset));
            } else if (sort == 3 && type.kind().isInteger()) {
                return new Term(add(new LaneNumbers(shape(type), kernel.graph.entry())), (m, i) -> i);
            }
            Term mask = accessMask(type);
            Node load = kernel.append(
                    new VectorLoad(shape(type), Kernel.MEMORY, kernel.at(offset), mask == null ? null : mask.node()));
            return new Term(
                    load,
                    (m, i) -> mask != null && mask.at(m, i) == 0 ? 0 : Kernel.read(m, type, offset + i * type.bytes()));
        }

        private Term constant(ScalarType type, long bits) {
            return new Term(add(new Broadcast(shape(type), kernel.graph.constant(type.kind(), bits))), (m, i) -> bits);
        }

        private Term compound(ScalarType type, int depth) {
            BinaryOp binary = pick(BinaryOp.values());
            UnaryOp unary = pick(UnaryOp.values());
            ScalarType other = type();
            int sort = random.nextInt(8);
            if (sort < 3 && unit.supports(binary, shape(type), false)) {
                Term x = vector(type, depth);
                Term y = binary.isShift()
                        ? counts(type)
                        : sort == 0 ? orIdentity(binary, type, depth) : vector(type, depth);
                return binary(binary, type, x, y);
            } else if (sort < 5 && sort > 2 && unit.supports(unary, shape(type))) {
                Term x = vector(type, depth);
                return new Term(
                        add(new VectorUnary(unary, x.node())), (m, i) -> Meaning.unary(unary, type, x.at(m, i)));
            } else if (sort == 5 && other != type && unit.supportsConvert(shape(other), type)) {
                Term x = vector(other, depth);
                boolean unsigned = other.kind().isInteger() && type.kind().isInteger() && random.nextBoolean();
                return new Term(
                        add(new VectorConvert(type, unsigned, x.node())),
                        (m, i) ->
                                Meaning.cast(other, type, unsigned ? Meaning.unsigned(other, x.at(m, i)) : x.at(m, i)));
            } else if (sort == 6) {
                return blend(mask(type, depth), vector(type, depth), vector(type, depth));
            } else if (sort == 7 && !binary.isShift() && unit.supports(binary, shape(type), false)) {
                Term old = vector(type, depth);
                Term updated = binary(binary, type, old, leaf(type));
                return random.nextBoolean() ? blend(mask(type, 0), updated, old) : blend(mask(type, 0), old, updated);
            }
            return compound(type, depth);
        }

        private Term orIdentity(BinaryOp op, ScalarType type, int depth) {
            return blend(
                    mask(type, 0), vector(type, depth), constant(type, Meaning.wrap(type, op.identity(type.kind()))));
        }

        private Term counts(ScalarType type) {
            int width = Meaning.width(type);
            return random.nextBoolean()
                    ? constant(type, random.nextInt(width))
                    : binary(BinaryOp.AND, type, leaf(type), constant(type, width - 1));
        }

        private Term binary(BinaryOp op, ScalarType type, Term x, Term y) {
            return new Term(
                    add(new VectorBinary(op, x.node(), y.node())),
                    (m, i) -> Meaning.binary(op, type, x.at(m, i), y.at(m, i)));
        }

        private Term blend(Term mask, Term x, Term y) {
            return new Term(
                    add(new Blend(mask.node(), x.node(), y.node())), (m, i) -> (mask.at(m, i) != 0 ? x : y).at(m, i));
        }

        private Term mask(ScalarType type, int depth) {
            VectorStamp shape = shape(type).mask();
            int sort = random.nextInt(8);
            if (sort == 0) {
                Node any =
                        Binary.of(kernel.graph, BinaryOp.AND, kernel.load(INT, kernel.at(region(INT))), 2 * length - 1);
                Node count = Binary.of(kernel.graph, BinaryOp.MIN, any, length);
                return new Term(
                        add(new FirstLanes(shape, count)),
                        (m, i) -> i < (Kernel.read(m, INT, region(INT)) & (2 * length - 1)) ? 1 : 0);
            } else if (sort == 1) {
                Term other = mask(type(), depth);
                return new Term(add(new MaskCast(shape, other.node())), other.lanes());
            } else if (sort < 4 && depth > 0) {
                MaskLogic.Op op = pick(MaskLogic.Op.values());
                Term x = mask(type, depth - 1);
                Term y = mask(type, depth - 1);
                return new Term(add(new MaskLogic(op, x.node(), y.node())), (m, i) -> switch (op) {
                    case AND -> x.at(m, i) & y.at(m, i);
                    case OR -> x.at(m, i) | y.at(m, i);
                    case AND_NOT -> x.at(m, i) & ~y.at(m, i);
                });
            }
            Relation relation = Relation.values()[random.nextInt(type.kind().isFloating() ? 3 : 4)];
            boolean negated = random.nextBoolean();
            Term x = vector(type, depth);
            Term y = vector(type, 0);
            return new Term(
                    add(new VectorCompare(relation, negated, x.node(), y.node())),
                    (m, i) -> Meaning.holds(relation, type, x.at(m, i), y.at(m, i)) != negated ? 1 : 0);
        }

        private ScalarType type() {
            ScalarType type = TYPES.get(random.nextInt(TYPES.size()));
            return shape(type).bytes() <= unit.maxBytes() ? type : type();
        }

        private VectorStamp shape(ScalarType type) {
            return VectorStamp.vector(type, length);
        }

        private Node add(Floating node) {
            return kernel.graph.unique(node);
        }

        private <T> T pick(T[] choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
