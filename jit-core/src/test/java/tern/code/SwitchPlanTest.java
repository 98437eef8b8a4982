package tern.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tern.code.SwitchPlan.Case;

class SwitchPlanTest {
    @Property(tries = 500, seed = "1")
    void everyKeyFindsItsCase(@ForAll long seed) {
        Random random = new Random(seed);
        List<Case> cases = new ArrayList<>();
        long low = Integer.MIN_VALUE;
        for (int i = random.nextInt(40); i > 0 && low < 1 << 30; i--) {
            long width = random.nextInt(8) == 0 ? random.nextInt(1 << 30) : random.nextInt(3);
            cases.add(new Case((int) low, (int) (low + width), random.nextInt(6), Math.exp(-random.nextInt(12))));
            low += width + 1;
        }
        cases.add(new Case((int) low, Integer.MAX_VALUE, 0, 0.01));

        SwitchPlan plan = SwitchPlan.of(cases);

        for (Case each : cases) {
            assertThat(run(plan, each.low())).isEqualTo(each.successor());
            assertThat(run(plan, each.high())).isEqualTo(each.successor());
        }
    }

    @Test
    void denseKeysShareATable() {
        assertThat(((SwitchPlan.Test) SwitchPlan.of(keys(1, -1))).inside()).isInstanceOf(SwitchPlan.Table.class);
    }

    @Test
    void aDominantCaseComesFirst() {
        assertThat(((SwitchPlan.Test) SwitchPlan.of(keys(1, 7))).inside()).isEqualTo(new Case(7, 7, 8, 100));
    }

    @Test
    void sparseKeysAreSearched() {
        assertThat(depth(SwitchPlan.of(keys(1000, -1)))).isBetween(4, 6);
    }

    /** Sixteen keys with a successor each, and the default between them. */
    private static List<Case> keys(int stride, int hot) {
        List<Case> cases = new ArrayList<>(List.of(new Case(Integer.MIN_VALUE, -1, 0, 1e-6)));
        IntStream.range(0, 16).forEach(i -> {
            cases.add(new Case(i * stride, i * stride, i + 1, i == hot ? 100 : 1));
            if (stride > 1 || i == 15) {
                cases.add(new Case(i * stride + 1, i == 15 ? Integer.MAX_VALUE : (i + 1) * stride - 1, 0, 1e-6));
            }
        });
        return cases;
    }

    private static int run(SwitchPlan plan, int key) {
        return switch (plan) {
            case Case only -> only.successor();
            case SwitchPlan.Test test ->
                run(key >= test.low() && key <= test.high() ? test.inside() : test.outside(), key);
            case SwitchPlan.Table table ->
                table.cases().stream()
                        .filter(each -> key >= each.low() && key <= each.high())
                        .findFirst()
                        .orElseThrow()
                        .successor();
        };
    }

    private static int depth(SwitchPlan plan) {
        return plan instanceof SwitchPlan.Test test ? 1 + Math.max(depth(test.inside()), depth(test.outside())) : 0;
    }
}
