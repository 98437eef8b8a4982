package tern.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCI;
import org.junit.jupiter.api.Test;
import tern.compiler.Outcome;
import tern.compiler.Request;

class AnswersTest {
    private final Statistics statistics = new Statistics(true);
    private final Answers answers = new Answers(false, statistics);
    private final ResolvedJavaMethod method = JVMCI.getRuntime()
            .getHostJVMCIBackend()
            .getMetaAccess()
            .lookupJavaType(Object.class)
            .getDeclaredConstructors()[0];

    @Test
    void installedCodeIsCountedAndNamedOnce() {
        Outcome compiled = new Outcome.Compiled(new InstalledCode("code"), method.getCodeSize() + 7, 64);

        assertThat(answer(compiled).getInlinedBytecodes()).isEqualTo(7);
        assertThat(answers.to(method, 0, compiled).getFailure()).isNull();
        assertThat(count("compiled")).isEqualTo(2);
        assertThat(count("osr")).isEqualTo(1);
        assertThat(json().get("methods").getAsString()).isEqualTo("java.lang.Object::<init>");
    }

    @Test
    void aBailoutIsFinalAndItsReasonSurvivesJson() {
        String reason = "a \"quote\", a \\, a\nbreak and ü";

        assertThat(answer(new Outcome.Declined(reason, false)).getRetry()).isFalse();
        assertThat(json().getAsJsonObject("bailoutReasons").keySet()).containsExactly(reason);
    }

    @Test
    void retriesEnd() {
        assertThat(retriesOf(() -> answer(new Outcome.Declined("stale", true)))).isEqualTo(RetryBudget.RETRIES);
        assertThat(count("retries")).isEqualTo(RetryBudget.RETRIES);
        assertThat(count("bailouts")).isEqualTo(1);
    }

    @Test
    void aSuccessRestoresTheRetries() {
        answer(new Outcome.Declined("stale", true));
        answer(new Outcome.Compiled(null, 1, 1));

        assertThat(retriesOf(() -> answer(new Outcome.Declined("stale", true)))).isEqualTo(RetryBudget.RETRIES);
    }

    @Test
    void postponementsEnd() {
        assertThat(retriesOf(() -> answers.postpone(method))).isEqualTo(RetryBudget.POSTPONEMENTS);
    }

    @Test
    void runningOutOfMemoryIsNoInternalError() {
        assertThat(answer(new Outcome.Failed("parse", new OutOfMemoryError())).getRetry())
                .isTrue();
        assertThat(count("errors")).isZero();
        assertThat(count("postponed")).isEqualTo(1);
    }

    @Test
    void anErrorReportNamesMethodPhaseCauseAndPlace() {
        Outcome.Failed failed = new Outcome.Failed("parse", new IllegalStateException("planted"));

        assertThat(new ErrorReport(method, 12, failed).summary())
                .contains(
                        "phase parse",
                        "java.lang.Object::<init>()V",
                        "OSR at bytecode 12",
                        "planted",
                        "AnswersTest.java:");
    }

    private HotSpotCompilationRequestResult answer(Outcome outcome) {
        return answers.to(method, Request.METHOD_ENTRY, outcome);
    }

    private static long retriesOf(Supplier<HotSpotCompilationRequestResult> request) {
        return Stream.generate(request)
                .limit(100_000)
                .takeWhile(HotSpotCompilationRequestResult::getRetry)
                .count();
    }

    private JsonObject json() {
        return JsonParser.parseString(statistics.toJson()).getAsJsonObject();
    }

    private long count(String key) {
        return json().get(key).getAsLong();
    }
}
