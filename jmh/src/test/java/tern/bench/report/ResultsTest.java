package tern.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The arithmetic of the report. */
class ResultsTest {
    private final Entry clamp = Entry.of("tern.bench.kernels.PredicateBenchmark.clamp");
    private final Entry filter = Entry.of("tern.bench.kernels.PredicateBenchmark.filter");
    private final Results results = new Results(List.of(clamp, filter), List.of(Jit.TERN, Jit.C2));

    @BeforeEach
    void measure() {
        results.add(clamp, Jit.TERN, List.of(9.0, 10.0, 500.0));
        results.add(clamp, Jit.C2, List.of(80.0));
        results.add(filter, Jit.TERN, List.of(40.0));
        results.add(filter, Jit.C2, List.of(20.0));
    }

    @Test
    void showsMediansRatiosAndTheirGeometricMean() {
        assertThat(results.table())
                .containsIgnoringWhitespaces("predicate clamp 10.00 80.00 8.00x filter 40.00 20.00 0.50x")
                .containsIgnoringWhitespaces("geometric mean 2.00x");
    }

    @Test
    void aFailedRoundSpoilsTheMean() {
        results.fail(filter, Jit.TERN);
        assertThat(results.table()).containsIgnoringWhitespaces("filter failed 20.00 failed geometric mean failed");
    }

    @Test
    void onlyTheKernelItselfCountsAsCompiled() {
        assertThat(clamp.isKernel("tern.bench.kernels.PredicateKernels::clamp")).isTrue();
        assertThat(clamp.isKernel("tern.bench.kernels.PredicateBenchmark::clamp"))
                .isFalse();
    }
}
