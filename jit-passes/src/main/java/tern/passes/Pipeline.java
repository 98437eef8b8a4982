package tern.passes;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.compiler.Plan;
import tern.lower.Addressing;
import tern.lower.Lowering;
import tern.passes.bounds.CountedLoops;
import tern.passes.canonical.Canonicalizer;
import tern.passes.conditions.ConditionElimination;
import tern.passes.empty.EmptyLoops;
import tern.passes.escape.ScalarReplacement;
import tern.passes.loads.LoadElimination;
import tern.passes.motion.CellPromotion;
import tern.passes.motion.LoopMotion;
import tern.passes.predicate.Diamond;
import tern.passes.select.SelectOrBranch;
import tern.passes.stress.DeoptimizationStress;
import tern.passes.thread.BranchThreading;
import tern.passes.unroll.LoopUnrolling;
import tern.passes.vectorize.LoopVectorizer;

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
                .optional("escape", new ScalarReplacement())
                .optional("motion", new LoopMotion())
                .optional("bounds", new CountedLoops())
                // Hoisting has made new loads and checks redundant.
                .optional("loads", new LoadElimination())
                .optional("conditions", new ConditionElimination())
                .optional("motion", new CellPromotion())
                .optional("empty", new EmptyLoops())
                .optional("vectorize", new LoopVectorizer())
                .optional("select", new SelectOrBranch())
                .optional("unroll", new LoopUnrolling())
                .required("stress", new DeoptimizationStress())
                .required("lower", new Lowering())
                .required("address", new Addressing());
    }

    @Override
    public List<Step> steps() {
        return steps;
    }

    /** Predication is no step of its own: the vectorizer and the select phase both do it. */
    @Override
    public Set<String> optionalIds() {
        Set<String> ids = Plan.super.optionalIds();
        ids.add(Diamond.PHASE_ID);
        return ids;
    }

    private Pipeline required(String id, Phase phase) {
        steps.add(new Step(id, new Canonicalized(phase), false));
        return this;
    }

    private Pipeline optional(String id, Phase phase) {
        steps.add(new Step(id, new Canonicalized(phase), true));
        return this;
    }

    private record Canonicalized(Phase phase) implements Phase {
        @Override
        public void run(Compilation compilation) {
            phase.run(compilation);
            Canonicalizer.canonicalize(compilation.graph());
        }
    }
}
