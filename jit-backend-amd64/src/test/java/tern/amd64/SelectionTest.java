package tern.amd64;

import static org.assertj.core.api.Assertions.assertThat;
import static tern.stamp.ScalarType.INT;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Compare;
import tern.nodes.Relation;
import tern.nodes.Select;
import tern.nodes.vector.Blend;
import tern.nodes.vector.Broadcast;
import tern.nodes.vector.VectorBinary;
import tern.nodes.vector.VectorCompare;
import tern.nodes.vector.VectorLoad;
import tern.nodes.vector.VectorStore;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/** Checks that the patterns fire, and that they hold back where they must. */
class SelectionTest {
    @Test
    void anUpdateOfOneCellHappensInMemory() {
        assertThat(mnemonics(Machine.SSE, k -> increment(k, 0, 0))).containsExactly("add");
        assertThat(mnemonics(Machine.SSE, k -> increment(k, 0, 4))).containsExactly("mov", "add", "mov");
    }

    private static void increment(Kernel k, int from, int to) {
        k.store(INT, k.at(to), Binary.of(k.graph, BinaryOp.ADD, k.load(INT, k.at(from)), 1));
    }

    @Test
    void aLoadDoesNotMovePastAStore() {
        List<String> code = mnemonics(Machine.SSE, k -> {
            Node old = k.load(INT, k.at(0));
            k.store(INT, k.at(0), k.argument);
            k.store(INT, k.at(4), Binary.of(k.graph, BinaryOp.SUB, k.argument, old));
        });
        assertThat(code).containsExactly("mov", "mov", "sub", "mov");
    }

    @Test
    void aScaledSumIsOneLea() {
        List<String> code = mnemonics(Machine.SSE, k -> {
            Node scaled = Binary.of(k.graph, BinaryOp.SHL, k.load(INT, k.at(0)), 2);
            Node sum = Binary.of(k.graph, BinaryOp.ADD, scaled, k.argument);
            k.store(INT, k.at(4), Binary.of(k.graph, BinaryOp.ADD, sum, 100));
        });
        assertThat(code).containsExactly("mov", "lea", "mov");
    }

    @Test
    void aBitIsTestedInMemory() {
        List<String> code = mnemonics(Machine.SSE, k -> {
            Node clear = Compare.isZero(k.graph, Binary.of(k.graph, BinaryOp.AND, k.load(INT, k.at(0)), 6));
            k.store(
                    INT,
                    k.at(4),
                    Select.of(k.graph, clear, k.graph.constant(Kind.INT, 1), k.graph.constant(Kind.INT, 0)));
        });
        assertThat(code).containsSubsequence("test", "sete").doesNotContain("and", "cmp");
    }

    @Test
    void bmiIsUsedOnlyWhereItExists() {
        Consumer<Kernel> clearLowest = k -> {
            Node less = Binary.of(k.graph, BinaryOp.ADD, k.argument, -1);
            k.store(INT, k.at(0), Binary.of(k.graph, BinaryOp.AND, k.argument, less));
        };
        assertThat(mnemonics(Machine.AVX2, clearLowest)).containsExactly("blsr", "mov");
        assertThat(mnemonics(Machine.AVX, clearLowest)).containsExactly("lea", "and", "mov");
    }

    @Test
    void aParameterThatIndexesLosesItsUpperHalf() {
        List<String> code = Kernel.instructions(
                Machine.SSE.target(), k -> k.store(INT, k.at(k.argument, 2, 0), k.graph.constant(Kind.INT, 7)));
        assertThat(code).hasSize(2).first().asString().matches("mov e.., edx");
    }

    @Test
    void aConditionalSumIsAMaskedAddition() {
        Consumer<Kernel> addPositives = k -> {
            VectorStamp shape = VectorStamp.vector(ScalarType.INT, 8);
            Node sum = k.append(new VectorLoad(shape, Kernel.MEMORY, k.at(0), null));
            Node x = k.append(new VectorLoad(shape, Kernel.MEMORY, k.at(32), null));
            Node zero = k.graph.unique(new Broadcast(shape, k.graph.constant(Kind.INT, 0)));
            Node positive = k.graph.unique(new VectorCompare(Relation.LT, false, zero, x));
            Node term = k.graph.unique(new Blend(positive, x, zero));
            k.append(new VectorStore(
                    Kernel.MEMORY, k.at(0), k.graph.unique(new VectorBinary(BinaryOp.ADD, sum, term)), null));
        };
        assertThat(mnemonics(Machine.AVX512, addPositives))
                .containsExactly("vmovups", "vmovups", "vxorps", "vpcmpd", "vpaddd", "vmovups");
        assertThat(mnemonics(Machine.AVX2, addPositives))
                .containsExactly("vmovups", "vxorps", "vpcmpgtd", "vpand", "vpaddd", "vmovups");
    }

    private static List<String> mnemonics(Machine machine, Consumer<Kernel> body) {
        return Kernel.instructions(machine.target(), body).stream()
                .map(line -> line.split(" ", 2)[0])
                .toList();
    }
}
