package tern.regalloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tern.lir.Programs.block;
import static tern.lir.Programs.define;
import static tern.lir.Programs.jump;
import static tern.lir.Programs.moves;
import static tern.lir.Programs.op;
import static tern.lir.Programs.state;

import java.util.List;
import java.util.stream.IntStream;
import jdk.vm.ci.meta.JavaConstant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tern.graph.Meter;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Move;
import tern.lir.Programs;
import tern.lir.RegisterSet;

class RegisterAllocatorTest {
    private final Lir lir = Programs.machine(4, 4);
    private final LirBlock entry = block(lir, 1);

    @Property(tries = 1500, seed = "1")
    void randomProgramsPassTheChecker(@ForAll long seed, @ForAll @IntRange(min = 1, max = 25) int size) {
        Lir program = RandomProgram.generate(seed, size);
        RegisterAllocator.allocate(program, Meter.NONE);
        assertThatNoException().isThrownBy(() -> AllocationChecker.check(program));
    }

    @Test
    void thousandsOfBlocksShareAFewSlots() {
        Lir program = RandomProgram.generate(7, 2000);
        RegisterAllocator.allocate(program, Meter.NONE);
        AllocationChecker.check(program);
        assertThat(program.valueCount()).isGreaterThan(10_000);
        assertThat(program.frame().totalSize()).isLessThan(4096);
    }

    @Test
    void aColdCallCostsTheLoopNothing() {
        int object = define(lir, entry, LirType.REF);
        int limit = define(lir, entry, LirType.INT);
        Loop loop = new Loop();
        op(loop.head, "branch", object, limit);
        LirBlock fast = block(lir, 100, loop.head);
        jump(fast);
        LirBlock slow = block(lir, 0.01, loop.head);
        call(slow).useFixed(loop.counter, 2);
        jump(slow);
        LirBlock tail = block(lir, 100, fast, slow);
        loop.close(tail);

        allocate();

        assertThat(moves(slow)).isNotEmpty();
        assertThat(lir.blocks())
                .filteredOn(block -> block != slow)
                .flatMap(Programs::moves)
                .isEmpty();
    }

    @Test
    void valuesThatALoopIgnoresAreSpilledAroundIt() {
        int[] idle = values(3);
        int[] busy = values(3);
        Loop loop = new Loop();
        IntStream.of(busy).forEach(value -> op(loop.head, "read", value));
        LirBlock exit = loop.close(loop.head);
        IntStream.of(idle).forEach(value -> op(exit, "read", value));

        allocate();

        assertThat(hotMoves()).isEmpty();
        assertThat(moves(exit)).hasSize(3);
    }

    @Test
    void aLoopWithACallStoresItsInvariantsBeforeItStarts() {
        int invariant = define(lir, entry, LirType.LONG);
        Loop loop = new Loop();
        call(loop.head);
        op(loop.head, "read", invariant);
        loop.close(loop.head);

        allocate();

        assertThat(hotMoves())
                .filteredOn(move -> move.type() == LirType.LONG)
                .singleElement()
                .matches(move -> Location.isStack(move.from()));
    }

    @Test
    void valuesThatOnlyAStateNeedsYieldTheirRegisters() {
        int[] remembered = values(5);
        int[] busy = values(3);
        Loop loop = new Loop();
        op(loop.head, "poll").safepoint(state(lir, remembered));
        op(loop.head, "read", busy);
        loop.close(loop.head);

        allocate();

        assertThat(hotMoves()).isEmpty();
    }

    @Test
    void aConstantIsLoadedBeforeTheLoopAndNeverStored() {
        int constant = lir.newConstant(LirType.DOUBLE, JavaConstant.forDouble(0.5));
        Loop loop = new Loop();
        op(loop.head, "read", constant);
        LirBlock exit = loop.close(loop.head);
        call(exit);
        op(exit, "read", constant);

        allocate();

        assertThat(hotMoves()).isEmpty();
        assertThat(lir.blocks())
                .flatMap(Programs::moves)
                .extracting(Move::from)
                .containsExactly(Location.CONSTANT, Location.CONSTANT);
    }

    @Test
    void aResultIsComputedWhereTheCallWantsIt() {
        int value = define(lir, entry, LirType.INT);
        call(entry).useFixed(value, 3);

        allocate();

        assertThat(moves(entry)).isEmpty();
    }

    @Test
    void anIncomingArgumentIsMappedInItsOwnSlot() {
        int argument = lir.newValue(LirType.REF);
        op(entry, "parameters").defFixed(argument, Location.incoming(8));
        Instruction call = call(entry);
        op(entry, "read", argument);

        allocate();

        assertThat(call.references()).containsExactly(Location.stack(lir.frame().totalSize() + 8) << 1);
        assertThat(lir.frame().bodySize()).isZero();
    }

    @Test
    void aUseBeforeItsDefinitionIsRefused() {
        op(entry, "read", lir.newValue(LirType.INT));
        assertThatThrownBy(this::allocate).hasMessageContaining("definition does not reach");
    }

    private void allocate() {
        op(lir.blocks().getLast(), "return");
        RegisterAllocator.allocate(lir, Meter.NONE);
        AllocationChecker.check(lir);
    }

    private List<Move> hotMoves() {
        return lir.blocks().stream()
                .filter(block -> block.frequency() > 1)
                .flatMap(block -> moves(block).stream())
                .toList();
    }

    private int[] values(int count) {
        return IntStream.generate(() -> define(lir, entry, LirType.LONG))
                .limit(count)
                .toArray();
    }

    private Instruction call(LirBlock block) {
        Instruction call = op(block, "call");
        call.clobber(RegisterSet.ALL);
        call.safepoint(state(lir));
        return call;
    }

    /** A loop of a hundred iterations that counts with a two-address add. */
    private final class Loop {
        final int[] inputs = {define(lir, entry, LirType.INT), lir.newValue(LirType.INT)};
        final int counter = lir.newValue(LirType.INT);
        final LirBlock head = block(lir, 100, entry);

        Loop() {
            jump(entry);
            head.phis().add(new LirBlock.Phi(counter, inputs));
        }

        /** Returns the block after the loop. */
        LirBlock close(LirBlock last) {
            Instruction add = op(last, "increment");
            add.defTied(inputs[1], add.use(counter));
            op(last, "branch", inputs[1]);
            LirBlock again = block(lir, 99, last);
            jump(again);
            again.linkTo(head);
            return block(lir, 1, last);
        }
    }
}
