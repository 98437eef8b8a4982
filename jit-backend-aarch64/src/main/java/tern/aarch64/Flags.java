package tern.aarch64;

import java.util.Arrays;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Cond;
import tern.code.Label;

/**
 * The first half of a conditional instruction: what sets the flags, and which flags then mean "true". Flags do not live
 * between instructions, so a branch, guard or select owns its test.
 */
final class Flags implements Question {
    final Cond cond;
    private final Step[] steps;

    Flags(Cond cond, Step... steps) {
        this.cond = cond;
        this.steps = steps;
    }

    /** These flags, if {@code answer} is true, or else their opposite. */
    Flags is(boolean answer) {
        return new Flags(cond.is(answer), steps);
    }

    /** The steps of the test, and one more that reads its flags. */
    Step[] then(Step user) {
        Step[] all = Arrays.copyOf(steps, steps.length + 1);
        all[steps.length] = user;
        return all;
    }

    @Override
    public void declare(Aarch64Instruction owner) {
        for (Step step : steps) {
            step.declare(owner);
        }
    }

    @Override
    public void jumpIf(Assembler asm, Aarch64Instruction owner, boolean answer, Label target) {
        for (Step step : steps) {
            step.emit(asm, owner);
        }
        asm.jumpIf(cond.is(answer), target);
    }
}
