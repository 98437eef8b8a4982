package tern.passes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import tern.nodes.Allocation;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.Load;
import tern.nodes.MonitorEnter;
import tern.nodes.Select;
import tern.nodes.Store;
import tern.nodes.WriteBack;

/** For each phase, a shape that it must produce and one where it must decline. Behaviour is tested differentially. */
class ScalarPhasesTest {
    static final class Box {
        int value;
        volatile int flag;
    }

    static Box published = new Box();

    private static Optimized optimized(String name, String... disabled) {
        String[] withoutVectors = Arrays.copyOf(disabled, disabled.length + 1);
        withoutVectors[disabled.length] = "vectorize";
        return Optimized.method(ScalarPhasesTest.class, name, withoutVectors);
    }

    static int storeThenLoad(Box box, int x) {
        box.value = x;
        return box.value;
    }

    static int storeThroughAlias(Box box, Box other, int x) {
        box.value = x;
        other.value = 1;
        return box.value;
    }

    static int loadAcrossVolatile(Box box) {
        return box.value + box.flag + box.value;
    }

    @Test
    void aStoredValueIsForwardedUnlessSomethingMayChangeIt() {
        assertThat(optimized("storeThenLoad").count(Load.class)).isZero();
        assertThat(optimized("storeThroughAlias").count(Load.class)).isOne();
        assertThat(optimized("loadAcrossVolatile").count(Load.class)).isEqualTo(3);
    }

    static int checkedByHand(int[] a, int i) {
        return a != null && i >= 0 && i < a.length ? a[i] : -1;
    }

    static int checkedAbove(int[] a, int i) {
        return a != null && i < a.length ? a[i] : -1;
    }

    @Test
    void dominatingTestsReplaceChecks() {
        assertThat(optimized("checkedByHand").count(Guard.class)).isZero();
        assertThat(optimized("checkedAbove").count(Guard.class)).isOne();
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static void countDigit(Box box, int c) {
        if (isDigit(c)) {
            box.value++;
        }
    }

    @Test
    void aReturnedFlagIsNotTestedAgain() {
        assertThat(optimized("countDigit", "select").count(If.class)).isEqualTo(2);
        assertThat(optimized("countDigit", "select", "thread").count(If.class)).isEqualTo(3);
    }

    static void scale(int[] a, Box box, int n) {
        for (int i = 0; i < n; i++) {
            a[i] *= box.value;
        }
    }

    static void scaleAndCount(int[] a, Box box, Box counter, int n) {
        for (int i = 0; i < n; i++) {
            a[i] *= box.value;
            counter.value = i;
        }
    }

    static int chase(int[] a, int n) {
        int at = 0;
        for (int i = 0; i < n; i++) {
            at = a[at];
        }
        return at;
    }

    @Test
    void invariantLoadsAndCountedChecksLeaveTheLoop() {
        assertThat(optimized("scale").countInLoops(Guard.class)).isZero();
        assertThat(optimized("scale").countInLoops(Load.class)).isOne();
        // Here a guard before the loop checks that the two boxes differ.
        assertThat(optimized("scaleAndCount").countInLoops(Load.class)).isOne();
        assertThat(optimized("scaleAndCount", "motion").countInLoops(Load.class))
                .isGreaterThan(1);
        assertThat(optimized("chase").countInLoops(Guard.class)).isOne();
    }

    static int pick(int key, int a, int b) {
        return key < 0 ? a : b;
    }

    static int pickQuotient(int key, int a, int b) {
        return key < 0 ? a / b : b;
    }

    @Test
    void aCoinFlipBecomesASelectUnlessAnArmCanTrap() {
        assertThat(optimized("pick").count(If.class)).isZero();
        assertThat(optimized("pick").count(Select.class)).isOne();
        assertThat(optimized("pickQuotient").count(If.class)).isOne();
    }

    static void mergeStep(int[] out, int k, int x, int y, int n) {
        for (int i = 0; i < n; i++) {
            if (x + i < y) {
                out[k * i * i] = x;
            } else {
                out[k * i * i] = y;
            }
        }
    }

    static void storeIfSmaller(int[] out, int x, int y) {
        if (x < y) {
            out[0] = x;
        }
    }

    @Test
    void armsShareTheirChecksAndTheirStoreButNoStoreIsInvented() {
        assertThat(optimized("mergeStep").countInLoops(Store.class)).isOne();
        assertThat(optimized("mergeStep").countInLoops(If.class)).isOne();
        assertThat(optimized("storeIfSmaller").count(If.class)).isOne();
    }

    static void countPositive(Box box, int[] a) {
        for (int v : a) {
            if (v > 0) {
                box.value++;
            }
        }
    }

    static void countThenIndex(Box box, int[] a) {
        for (int v : a) {
            box.value++;
            a[v] = 0;
        }
    }

    @Test
    void aFieldStaysInARegisterAndItsStoreSinksUnlessACheckFollows() {
        assertThat(optimized("countPositive", "select").countInLoops(Store.class))
                .isZero();
        assertThat(optimized("countPositive").countInLoops(WriteBack.class)).isOne();
        assertThat(optimized("countThenIndex").countInLoops(Load.class)).isOne();
        assertThat(optimized("countThenIndex").countInLoops(WriteBack.class)).isZero();
    }

    static int sumInBox(int n) {
        Box box = new Box();
        for (int i = 0; i < n; i++) {
            synchronized (box) {
                box.value += i;
            }
        }
        return box.value;
    }

    static void publish(int n) {
        Box box = new Box();
        box.value = n;
        published = box;
    }

    @Test
    void aLocalObjectAndItsLockDisappear() {
        assertThat(optimized("sumInBox").count(Allocation.class)).isZero();
        assertThat(optimized("sumInBox").count(MonitorEnter.class)).isZero();
        assertThat(optimized("publish").count(Allocation.class)).isOne();
    }

    static int countsOnly(int n) {
        int steps = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < 100; j += 3) {
                steps += 2;
            }
        }
        return steps;
    }

    static int countsUntil(int n, int stop) {
        int i = 0;
        while (i < n && i * i != stop) {
            i++;
        }
        return i;
    }

    @Test
    void aNestThatOnlyCountsDisappearsUnlessItMayEndEarly() {
        assertThat(optimized("countsOnly").countInLoops(If.class)).isZero();
        assertThat(optimized("countsUntil").countInLoops(If.class)).isPositive();
    }
}
