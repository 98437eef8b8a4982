package tern.code;

import static org.assertj.core.api.Assertions.assertThat;
import static tern.lir.Programs.jump;
import static tern.lir.Programs.op;

import org.junit.jupiter.api.Test;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Programs;

class BlockLayoutTest {
    private final Lir lir = Programs.machine(4, 4);
    private final LirBlock entry = block(1);

    @Test
    void aLoopIsRotatedToEndInItsTest() {
        LirBlock test = block(100, entry);
        LirBlock body = block(99, test);
        body.linkTo(test);
        LirBlock exit = block(1, test);

        BlockLayout layout = new BlockLayout(lir);

        assertThat(layout.order()).containsExactly(entry, body, test, exit);
        assertThat(layout.order()).filteredOn(layout::isAligned).containsExactly(body);
    }

    @Test
    void coldBlocksComeLastAndEmptyOnesNowhere() {
        LirBlock slow = block(1e-4, entry);
        LirBlock empty = Programs.block(lir, 1, entry);
        jump(empty);
        LirBlock merge = block(1, slow, empty);

        BlockLayout layout = new BlockLayout(lir);

        assertThat(layout.order()).containsExactly(entry, merge, slow);
        assertThat(layout.destination(empty)).isSameAs(merge);
    }

    @Test
    void anEmptyEndlessLoopKeepsABlock() {
        LirBlock spin = Programs.block(lir, 100, entry);
        jump(spin);
        spin.linkTo(spin);

        assertThat(new BlockLayout(lir).order()).containsExactly(entry, spin);
    }

    private LirBlock block(double frequency, LirBlock... predecessors) {
        LirBlock block = Programs.block(lir, frequency, predecessors);
        op(block, "work");
        return block;
    }
}
