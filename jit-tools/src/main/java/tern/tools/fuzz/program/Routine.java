package tern.tools.fuzz.program;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A method of a program.
 *
 * @param owner the internal name of its class; outside the main class, the first parameter is the receiver
 */
public record Routine(
        String owner, String name, List<Variable> parameters, Type result, boolean isSynchronized, Tree body) {

    public boolean isStatic() {
        return owner.equals(Program.MAIN_CLASS);
    }

    public String descriptor() {
        return parameters.stream()
                .skip(isStatic() ? 0 : 1)
                .map(parameter -> parameter.type().descriptor())
                .collect(Collectors.joining("", "(", ")" + result.descriptor()));
    }

    public Routine withBody(Tree newBody) {
        return new Routine(owner, name, parameters, result, isSynchronized, newBody);
    }
}
