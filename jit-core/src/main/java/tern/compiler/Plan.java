package tern.compiler;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The phases between parsing and scheduling, in order. They must leave the graph lowered and canonical. */
public interface Plan {
    /** A phase under its id. {@code -Dtern.disable} may skip it if it is optional. */
    record Step(String id, Phase phase, boolean optional) {}

    List<Step> steps();

    default Set<String> optionalIds() {
        Set<String> ids = new LinkedHashSet<>();
        for (Step step : steps()) {
            if (step.optional()) {
                ids.add(step.id());
            }
        }
        return ids;
    }
}
