package tern.passes;

/** The order of the phases. The graph is canonicalized after each one. */
public final class Pipeline implements Plan {
    private final List<Step> steps = new ArrayList<>();

    private Pipeline() {}

    public static Pipeline standard() {
        return new Pipeline()
            .required("canonicalize", new Canonicalizer())
            .optional("loads", new LoadElimination())
            .optional("conditions", new ConditionElimination())
            .optional("thread", new BranchThreading())
            .optional("motion", new LoopMotion())
            .optional("bounds", new CountedLoops())
            // Hoisting has made new loads and checks redundant.
            .optional("loads", new LoadElimination())
            .optional("conditions", new ConditionElimination())
            .optional("predicate", new IfConversion())
            .required("lower", new Lowering())
            .required("address", new Addressing());
    }

    @Override public List<Step> steps() { return steps; }

    private Pipeline required(String id, Phase phase) {
        steps.add(new Step(id, new Canonicalized(phase), false));
        return this;
    }

    private Pipeline optional(String id, Phase phase) {
        steps.add(new Step(id, new Canonicalized(phase), true));
        return this;
    }

    private record Canonicalized(Phase phase) implements Phase {
        @Override public void run(Compilation compilation) {
            phase.run(compilation);
            Canonicalizer.canonicalize(compilation.graph());
        }
    }
}
