package tern.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MethodPatternTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.b.Outer$In::run",
                "*::*",
                "*",
                "*In::r*",
                "a.*::*un",
                "*Outer*::*u*",
                "a/b/Outer$In.run",
                " *In :: run "
            })
    void matches(String pattern) {
        assertThat(MethodPattern.parse(pattern).matches("a.b.Outer$In", "run")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.b.Outer::run", "Outer$In::run", "*::ru", "*::Run", "b*::*", "*Outer::*"})
    void doesNotMatch(String pattern) {
        assertThat(MethodPattern.parse(pattern).matches("a.b.Outer$In", "run")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Class", "a.b.Class", "A::", "::run", "a*b::run", "A::b::c", "A::run(I)V", "A::b,C::d"})
    void isRejected(String pattern) {
        assertThatIllegalArgumentException().isThrownBy(() -> MethodPattern.parse(pattern));
    }
}
