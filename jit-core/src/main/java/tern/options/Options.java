package tern.options;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settings that hold for every compilation in one JVM.
 *
 * @param strict whether every verifier runs, and an internal error ends the JVM
 * @param disabled the ids of the phases that are turned off
 * @param dump the methods whose graphs and assembly are printed
 * @param remarks the methods for which phases say what they did or declined
 * @param stressDeopt whether deoptimization exits are taken at random though their guards hold
 * @param select how branches and selects are chosen
 * @param stats the file that receives the statistics at exit
 */
public record Options(
        boolean strict,
        Set<String> disabled,
        @Nullable MethodPattern dump,
        @Nullable MethodPattern remarks,
        boolean stressDeopt,
        SelectPolicy select,
        @Nullable Path stats) {

    public Options {
        disabled = Set.copyOf(disabled);
    }

    /** The settings of a JVM that is given no {@code tern.*} property. */
    public static Options defaults() {
        return new Options(false, Set.of(), null, null, false, SelectPolicy.AUTO, null);
    }

    public Options withStrict(boolean strict) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withDisabled(Set<String> disabled) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withDump(MethodPattern dump) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withRemarks(MethodPattern remarks) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withStressDeopt(boolean stressDeopt) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withSelect(SelectPolicy select) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }

    public Options withStats(Path stats) {
        return new Options(strict, disabled, dump, remarks, stressDeopt, select, stats);
    }
}
