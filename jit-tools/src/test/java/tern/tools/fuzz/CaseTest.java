package tern.tools.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tern.tools.fuzz.bytecode.ProgramWriter;
import tern.tools.fuzz.generate.Dice;
import tern.tools.fuzz.program.Listing;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Reductions;

/** A case's name must bring its program back, and shrinking must never make a program invalid. */
class CaseTest {
    @Test
    void aNameBringsTheSameProgramBack() {
        Case shrunk = new Case(42, List.of()).reduced(5).reduced(3);
        assertThat(shrunk).hasToString("42.5.3");
        assertThat(Listing.of(Case.parse("42.5.3").program()))
                .isEqualTo(Listing.of(shrunk.program()))
                .isNotEqualTo(Listing.of(Case.parse("42").program()));
    }

    @Test
    void everyReductionPassesTheVerifier() throws ClassNotFoundException {
        Dice dice = new Dice(1);
        for (int seed = 0; seed < 60; seed++) {
            Program program = new Case(seed, List.of()).program();
            for (int step = 0; step < 12; step++) {
                verify(program);
                Reductions reductions = new Reductions(program);
                if (reductions.count() > 0) {
                    Program reduced = reductions.get(dice.below(reductions.count()));
                    assertThat(reduced.size()).isLessThanOrEqualTo(program.size());
                    program = reduced;
                }
            }
        }
    }

    private static void verify(Program program) throws ClassNotFoundException {
        Map<String, byte[]> classFiles = new ProgramWriter(program, false).classFiles();
        ClassLoader loader = new ClassLoader(CaseTest.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] bytes = classFiles.get(name.replace('.', '/'));
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        for (String name : classFiles.keySet()) {
            Class.forName(name.replace('/', '.'), true, loader);
        }
    }
}
