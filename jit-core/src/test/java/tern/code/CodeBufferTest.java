package tern.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CodeBufferTest {
    /** Its first byte is its size, and the rest is the distance. */
    private static final CodeBuffer.Branch BRANCH = new CodeBuffer.Branch() {
        @Override
        public int size(int distance) {
            return distance == (byte) distance ? 2 : 5;
        }

        @Override
        public void write(CodeBuffer out, int distance, int size) {
            out.emit8(size);
            if (size == 2) {
                out.emit8(distance);
            } else {
                out.emit32(distance);
            }
        }
    };

    private record Use(Label at, Label target) {}

    @Property(tries = 200, seed = "1")
    void branchesReachTheirLabelsAndAlignmentHolds(@ForAll long seed) {
        Random random = new Random(seed);
        CodeBuffer code = new CodeBuffer();
        List<Label> targets = Stream.generate(Label::new).limit(30).toList();
        List<Use> branches = new ArrayList<>();
        List<Label> aligned = new ArrayList<>();
        for (Label next : targets) {
            code.bind(next);
            fill(code, random.nextInt(30));
            branches.add(new Use(code.here(), targets.get(random.nextInt(targets.size()))));
            code.branch(branches.getLast().target(), BRANCH);
            if (random.nextInt(3) == 0) {
                code.align(16, 1, CodeBufferTest::fill);
                aligned.add(code.here());
            }
        }

        ByteBuffer bytes = ByteBuffer.wrap(code.finish()).order(ByteOrder.LITTLE_ENDIAN);

        for (Use branch : branches) {
            int at = code.offset(branch.at());
            int distance = bytes.get(at) == 2 ? bytes.get(at + 1) : bytes.getInt(at + 1);
            assertThat(at + distance).isEqualTo(code.offset(branch.target()));
        }
        assertThat(aligned).allMatch(label -> code.offset(label) % 16 == 15);
    }

    @Test
    void aBranchGrowsOnlyWhenItMust() {
        assertThat(jumpOver(125)).hasSize(127);
        assertThat(jumpOver(126)).hasSize(131);
    }

    @Test
    void paddingBeyondItsLimitIsLeftOut() {
        CodeBuffer code = new CodeBuffer();
        code.emit8(0);
        code.alignWithin(16, 14, CodeBufferTest::fill);
        code.emit8(0);
        code.alignWithin(16, 14, CodeBufferTest::fill);
        assertThat(code.finish()).hasSize(16);
    }

    @Test
    void aTableEntryHoldsTheFinalDistance() {
        CodeBuffer code = new CodeBuffer();
        Label target = code.here();
        code.branch(target, BRANCH);
        code.emitDistance(code.here(), target);
        assertThat(code.finish()).containsExactly(2, 0, -2, -1, -1, -1);
    }

    @Test
    void anUnboundLabelIsRefused() {
        CodeBuffer code = new CodeBuffer();
        code.branch(new Label(), BRANCH);
        assertThatThrownBy(code::finish).hasMessageContaining("not bound");
    }

    @Test
    void dataIsAlignedAndShared() {
        DataSection data = new DataSection();
        assertThat(List.of(data.addInt(1), data.addLong(2), data.addInt(1), data.add(new byte[32])))
                .containsExactly(0, 8, 0, 32);
        assertThat(data.alignment()).isEqualTo(32);
    }

    private static byte[] jumpOver(int bytes) {
        CodeBuffer code = new CodeBuffer();
        Label end = new Label();
        code.branch(end, BRANCH);
        fill(code, bytes);
        code.bind(end);
        return code.finish();
    }

    private static void fill(CodeBuffer code, int bytes) {
        for (int i = 0; i < bytes; i++) {
            code.emit8(0);
        }
    }
}
