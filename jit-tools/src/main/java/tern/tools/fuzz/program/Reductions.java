package tern.tools.fuzz.program;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The programs that are one step simpler than a given one. The largest cuts in each tree come first. */
public final class Reductions {
    private final List<Supplier<Program>> steps = new ArrayList<>();

    public Reductions(Program program) {
        for (int index = 0; index < program.routines().size(); index++) {
            int routine = index;
            collect(program.routines().get(index).body(), body -> program.withBody(routine, body));
        }
    }

    public int count() {
        return steps.size();
    }

    public Program get(int index) {
        return steps.get(index).get();
    }

    /** @param context builds the program that has another tree in this one's place */
    private void collect(Tree tree, Function<Tree, Program> context) {
        Tree zero = Tree.zero(tree.type());
        if (!tree.equals(zero)) {
            steps.add(() -> context.apply(zero));
        }
        for (Tree part : tree.parts()) {
            if (part.type() == tree.type() && !part.equals(zero) && !isSequence(tree)) {
                steps.add(() -> context.apply(part));
            }
        }
        for (int index = 0; index < tree.parts().size(); index++) {
            int place = index;
            collect(tree.part(index), part -> context.apply(tree.withPart(place, part)));
        }
    }

    /** Its statements are dropped one by one. */
    private static boolean isSequence(Tree tree) {
        return tree.form() instanceof Form.Block && tree.type() == Type.VOID;
    }
}
