package tern.aarch64;

/** Steps that pass flags or scratch registers to each other. Only the last has a result or accesses memory. */
final class Sequence extends Aarch64Instruction {
    private final Step[] steps;

    Sequence(Step... steps) {
        super(steps[steps.length - 1].op);
        this.steps = steps;
        for (Step step : steps) {
            step.declare(this);
        }
    }

    @Override
    void emit(Aarch64Emitter e) {
        for (int i = 0; i < steps.length; i++) {
            if (i == steps.length - 1) {
                e.beforeAccess(this);
            }
            steps[i].emit(e.asm, this);
        }
    }
}
