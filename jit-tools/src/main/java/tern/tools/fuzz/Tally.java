package tern.tools.fuzz;

/** What a worker has done, which shows whether the programs reach compiled code. */
final class Tally {
    /** From this many programs on, the share of compiled runs is no longer a matter of luck. */
    static final int TELLING_PROGRAMS = 30;

    int programs;
    int compilations;
    int runs;
    int compiledRuns;
    int replacedLoops;
    int deoptimizations;
    int collections;

    @Override
    public String toString() {
        return "%d programs, %d compilations, %d runs compared, %d in Tern's code (%d entered at a loop), "
                        .formatted(programs, compilations, runs, compiledRuns, replacedLoops)
                + "%d invalidations, %d forced collections".formatted(deoptimizations, collections);
    }
}
