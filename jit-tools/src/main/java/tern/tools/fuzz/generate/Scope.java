package tern.tools.fuzz.generate;

import java.util.ArrayList;
import java.util.List;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/**
 * What the code at one place may refer to.
 *
 * @param counters the variables of the enclosing counted loops, the innermost last
 * @param confined whether the code must neither return nor catch, as when operands wait on the stack
 */
record Scope(List<Variable> variables, List<Variable> counters, List<Form.Jump> jumps, boolean confined) {
    static Scope of(List<Variable> parameters) {
        return new Scope(parameters, List.of(), List.of(), false);
    }

    List<Variable> readable(Type type) {
        return variables.stream()
                .filter(variable -> variable.type().onStack() == type)
                .toList();
    }

    List<Variable> assignable() {
        return variables.stream()
                .filter(variable -> variable.type() == variable.type().onStack()
                        && !counters.contains(variable)
                        && !variable.name().equals("this"))
                .toList();
    }

    List<Variable> arrays() {
        return variables.stream().filter(variable -> variable.type().isArray()).toList();
    }

    Scope with(Variable variable) {
        return new Scope(plus(variables, variable), counters, jumps, confined);
    }

    Scope withCounter(Variable counter) {
        return new Scope(plus(variables, counter), plus(counters, counter), jumps, confined);
    }

    Scope withJumps(int label, int places) {
        List<Form.Jump> more = new ArrayList<>(jumps);
        for (int place = 0; place < places; place++) {
            more.add(new Form.Jump(label, place));
        }
        return new Scope(variables, counters, more, confined);
    }

    Scope confine() {
        return new Scope(variables, counters, List.of(), true);
    }

    private static List<Variable> plus(List<Variable> list, Variable last) {
        List<Variable> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }
}
