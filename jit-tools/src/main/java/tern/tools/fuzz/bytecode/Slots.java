package tern.tools.fuzz.bytecode;

import java.util.ArrayList;
import java.util.List;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** The variables in scope, and their places in the frame. */
final class Slots {
    static final int NONE = -1;

    private final List<Variable> variables = new ArrayList<>();

    int add(Variable variable) {
        variables.add(variable);
        return of(variable);
    }

    int addTemporary(Type type) {
        return add(new Variable("temporary", type));
    }

    int of(Variable variable) {
        int found = NONE;
        int slot = 0;
        for (Variable candidate : variables) {
            if (candidate.equals(variable)) {
                found = slot;
            }
            slot += candidate.type() == Type.LONG || candidate.type() == Type.DOUBLE ? 2 : 1;
        }
        return found;
    }

    /** Forgets afterwards what the action has added. */
    void scoped(Runnable action) {
        int count = variables.size();
        action.run();
        variables.subList(count, variables.size()).clear();
    }
}
