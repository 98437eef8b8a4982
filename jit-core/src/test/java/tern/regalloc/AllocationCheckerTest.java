package tern.regalloc;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tern.lir.Programs.block;
import static tern.lir.Programs.define;
import static tern.lir.Programs.op;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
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
import tern.lir.Role;

/** Plants one fault in a sound allocation. */
@PropertyDefaults(tries = 150)
class AllocationCheckerTest {
    @Property(seed = "1")
    void findsAReferenceThatAMapOmits(@ForAll long seed) {
        Lir lir = allocated(seed);
        Instruction safepoint = pick(lir, seed, instruction -> instruction.references().length > 0);
        safepoint.setReferences(Arrays.copyOfRange(safepoint.references(), 1, safepoint.references().length));
        assertRefused(lir, "");
    }

    @Property(seed = "2")
    void findsAReferenceOfTheWrongWidth(@ForAll long seed) {
        Lir lir = allocated(seed);
        pick(lir, seed, instruction -> instruction.references().length > 0).references()[0] ^= 1;
        assertRefused(lir, "no such reference");
    }

    @Property(seed = "3")
    void findsAMapThatNamesAClobberedRegister(@ForAll long seed) {
        Lir lir = allocated(seed);
        Instruction call =
                pick(lir, seed, each -> each.isSafepoint() && each.clobbers().contains(3));
        int[] entries = Arrays.copyOf(call.references(), call.references().length + 1);
        entries[entries.length - 1] = 3 << 1;
        call.setReferences(entries);
        assertRefused(lir, "no such reference");
    }

    @Property(seed = "4")
    void findsAResultThatOverwritesALiveInput(@ForAll long seed) {
        Lir lir = allocated(seed);
        Instruction sequence = pick(lir, seed, each -> each.name().equals("sequence") && !lir.isPinned(each.value(1)));
        sequence.setLocation(3, sequence.location(1));
        assertRefused(lir, "");
    }

    @Property(seed = "5")
    void findsAStateThatLooksInTheWrongPlace(@ForAll long seed) {
        Lir lir = allocated(seed);
        int[] places = pick(lir, seed, each -> each.stateLocations().length > 1).stateLocations();
        places[0] = places[1];
        assertRefused(lir, "does not find");
    }

    @Test
    void findsEveryMissingMoveAroundACall() {
        for (int dropped = 0; dropped < 2; dropped++) {
            Lir lir = acrossCall();
            LirBlock block = lir.blocks().getFirst();
            block.instructions().remove(Programs.moves(block).get(dropped));
            assertRefused(lir, "does not find");
        }
    }

    @Test
    void findsAStoreThatIsTooNarrow() {
        Lir lir = acrossCall();
        LirBlock block = lir.blocks().getFirst();
        Move store = Programs.moves(block).getFirst();
        Move narrow = new Move(LirType.V128, store.to(), store.from(), store.constant());
        block.instructions().set(block.instructions().indexOf(store), narrow);
        assertRefused(lir, "does not find");
    }

    @Property(seed = "6")
    void findsAnOperandOnTheStackThatNeedsARegister(@ForAll long seed) {
        Lir lir = allocated(seed);
        pick(lir, seed, each -> each.name().equals("guard") && each.role(0) == Role.USE)
                .setLocation(0, Location.stack(0));
        assertRefused(lir, "needs a register");
    }

    private static Lir acrossCall() {
        Lir lir = Programs.machine(4, 4);
        LirBlock block = block(lir, 1);
        int vector = define(lir, block, LirType.V256);
        op(block, "call").clobber(RegisterSet.ALL);
        op(block, "return", vector);
        RegisterAllocator.allocate(lir, Meter.NONE);
        AllocationChecker.check(lir);
        return lir;
    }

    private static Lir allocated(long seed) {
        Lir lir = RandomProgram.generate(seed, 8);
        RegisterAllocator.allocate(lir, Meter.NONE);
        return lir;
    }

    private static Instruction pick(Lir lir, long seed, Predicate<Instruction> suitable) {
        List<Instruction> candidates = lir.blocks().stream()
                .flatMap(block -> block.instructions().stream())
                .filter(suitable)
                .toList();
        Assume.that(!candidates.isEmpty());
        return candidates.get(Math.floorMod(seed, candidates.size()));
    }

    private static void assertRefused(Lir lir, String problem) {
        assertThatThrownBy(() -> AllocationChecker.check(lir))
                .hasMessageStartingWith("bad allocation")
                .hasMessageContaining(problem);
    }
}
