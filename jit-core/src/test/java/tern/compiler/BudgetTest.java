package tern.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final int MANY_STEPS = 10_000;

    /** Repeats an expense until the budget objects. */
    private static Bailout exhaust(Budget budget, Consumer<Budget> expense) {
        return assertThatExceptionOfType(Bailout.class)
                .isThrownBy(() -> {
                    for (int i = 0; i < MANY_STEPS; i++) {
                        expense.accept(budget);
                    }
                })
                .actual();
    }

    @Test
    void allowsAllUpToTheLimits() {
        Budget budget = new Budget(Room.UNLIMITED);
        budget.spendBytecodes(Limits.BYTECODES);
        budget.spend(Limits.NODES, Limits.ENTRIES);
        budget.check();

        assertThat(budget.bytecodes()).isEqualTo(Limits.BYTECODES);
    }

    @Test
    void namesTheLimitThatIsPassed() {
        assertThat(exhaust(new Budget(Room.UNLIMITED), budget -> budget.spendBytecodes(100)))
                .hasMessageContaining(Limits.BYTECODES + " bytes of bytecode");
        assertThat(exhaust(new Budget(Room.UNLIMITED), budget -> budget.spend(100, 0)))
                .hasMessageContaining(Limits.NODES + " nodes");
        assertThat(exhaust(new Budget(Room.UNLIMITED), budget -> budget.spend(0, 1000)))
                .hasMessageContaining(Limits.ENTRIES + " entries");
    }

    @Test
    void workThatAddsNothingRunsOutOfTime() {
        Bailout late = exhaust(new Budget(Room.UNLIMITED, System.nanoTime() - 1), budget -> budget.spend(0, 0));

        assertThat(late).hasMessageContaining(Limits.SECONDS + " seconds");
        assertThat(late.retry()).isFalse();
    }

    @Test
    void growingPastTheRoomIsWorthARetry() {
        Bailout full = exhaust(new Budget(bytes -> bytes < 4 << 20), budget -> budget.spend(10, 0));

        assertThat(full.retry()).isTrue();
    }

    @Test
    void noticesThatTheApplicationHasTakenTheRoom() {
        AtomicBoolean free = new AtomicBoolean(true);
        Budget shrinking = new Budget(_ -> free.getAndSet(false));
        shrinking.check();

        assertThat(exhaust(shrinking, budget -> budget.spend(0, 0))).hasMessageContaining("heap");
    }
}
