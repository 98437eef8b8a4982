package tern.passes.vectorize;

import tern.compiler.Compilation;
import tern.compiler.Phase;
import tern.graph.Loop;
import tern.passes.loop.SimpleLoop;
import tern.passes.predicate.Diamond;
import tern.target.VectorUnit;

/**
 * Puts a vector loop in front of each innermost counted loop whose body can run on lanes. The scalar loop stays as it
 * is, and takes over wherever the vector loop stops: at the end, before an iteration that exits or fails a check, or at
 * once if arrays overlap in a harmful way. So exceptions and deoptimizations need no vector form.
 */
public final class LoopVectorizer implements Phase {
    /** Below this many iterations on average, a vector loop costs more than it saves. */
    private static final double MIN_ITERATIONS = 7;

    @Override
    public void run(Compilation compilation) {
        for (Loop loop : compilation.graph().controlFlow().loops()) {
            SimpleLoop simple = loop.isInnermost() ? SimpleLoop.of(compilation, loop) : null;
            if (simple != null && simple.hasAcyclicBody()) {
                compilation.graph().setPosition(simple.position());
                compilation.remark(simple.position(), vectorize(compilation, simple));
            }
        }
    }

    /** Returns the remark. */
    private static String vectorize(Compilation compilation, SimpleLoop loop) {
        VectorUnit unit = compilation.target().vectorUnit();
        if (unit.maxBytes() == 0) {
            return "not vectorized: the CPU has no suitable vector unit";
        }
        if (loop.loop().iterations() < MIN_ITERATIONS) {
            return "not vectorized: the loop is short";
        }
        Extremes extremes = new Extremes(loop);
        boolean mayPredicate = !compilation.options().disabled().contains(Diamond.PHASE_ID);
        String remark = vectorize(new LoopBody(loop, mayPredicate, extremes.branches()), unit);
        extremes.restore();
        return remark;
    }

    private static String vectorize(LoopBody body, VectorUnit unit) {
        String obstacle = body.analyze();
        if (obstacle != null) {
            return "not vectorized: " + obstacle;
        }
        Lanes lanes = new Lanes(body.loop.graph(), unit, unit.maxBytes() / body.widestLane());
        VectorLoop vectorLoop = new VectorLoop(body, lanes);
        obstacle = vectorLoop.build();
        return obstacle != null ? "not vectorized: " + obstacle : "vectorized with " + vectorLoop;
    }
}
