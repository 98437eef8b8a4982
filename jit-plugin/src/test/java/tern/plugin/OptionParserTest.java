package tern.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tern.options.Options;
import tern.options.SelectPolicy;
import tern.passes.Pipeline;

class OptionParserTest {
    @Test
    void otherPropertiesLeaveTheDefaults() throws Refusal {
        assertThat(OptionParser.parse(Map.of("pattern.strict", "x", "ternary", "y")))
                .isEqualTo(Options.defaults());
    }

    @Test
    void caseAndSpacesInValuesDoNotMatter() throws Refusal {
        Set<String> phases = Set.copyOf(Pipeline.standard().optionalIds());
        String list = " " + String.join(" , ", phases).toUpperCase(Locale.ROOT) + ",";

        Options options = OptionParser.parse(Map.of(
                "tern.strict", " True ", "tern.stress", "DEOPT ", "tern.disable", list, "tern.stats", " out.json"));

        assertThat(options)
                .isEqualTo(new Options(
                        true,
                        phases,
                        null,
                        null,
                        true,
                        SelectPolicy.AUTO,
                        Path.of("out.json").toAbsolutePath()));
    }

    @Test
    void eachPatternGoesToItsOwnOption() throws Refusal {
        Options options = OptionParser.parse(Map.of("tern.dump", "A::b", "tern.remarks", "C::*"));

        assertThat(options.dump()).hasToString("A::b");
        assertThat(options.remarks()).hasToString("C::*");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "tern.stat, x, did you mean tern.stats?",
                "tern.Strict, true, did you mean tern.strict?",
                "Tern.dump, *, did you mean tern.dump?",
                "tern.strict, ture, did you mean true?",
                "tern.strict, off, did you mean false?",
                "tern.strict, \"\", the value is missing",
                "tern.stress, gc, did you mean deopt?",
                "tern.stats, \" \", the file name is missing",
                "tern.remarks, a.b.Class, '::' must separate"
            })
    void aMistakeIsNamedWithItsRemedy(String name, String value, String remedy) {
        assertThatThrownBy(() -> OptionParser.parse(Map.of(name, value)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(name, remedy);
    }

    @Test
    void aMisspeltPhaseGetsTheNearestOne() {
        assertThat(Pipeline.standard().optionalIds())
                .isNotEmpty()
                .allSatisfy(id -> assertThatThrownBy(() -> OptionParser.parse(Map.of("tern.disable", id + "x")))
                        .hasMessageContaining("did you mean " + id + "?"));
    }
}
