package tern.code;

import java.util.ArrayList;
import java.util.List;

/**
 * How to find the case of a switch: a tree of range tests and jump tables. A case that takes most of the executions is
 * tested first; dense keys share a table; the rest is searched, halving the probability at each step.
 */
sealed interface SwitchPlan {
    /** Fewer ranges are found as quickly by testing. */
    int MIN_TABLE_RANGES = 5;

    int MAX_ENTRIES_PER_RANGE = 10;

    /** The share of the executions that gets here. */
    double probability();

    /** The keys from {@code low} to {@code high}, which all go to one successor. */
    record Case(int low, int high, int successor, double probability) implements SwitchPlan {}

    /** Goes on with {@code inside} if the key is from {@code low} to {@code high}. */
    record Test(int low, int high, SwitchPlan inside, SwitchPlan outside, double probability) implements SwitchPlan {}

    /** A jump table from the first case to the last. No key outside of the cases gets here. */
    record Table(List<Case> cases, double probability) implements SwitchPlan {}

    /** Plans for ascending cases that cover every possible key, and whose probabilities are positive. */
    static SwitchPlan of(List<Case> unmerged) {
        List<Case> cases = merge(unmerged);
        int count = cases.size();
        if (count == 1) {
            return cases.get(0);
        }
        double total = 0;
        int hottest = 0;
        for (int i = 0; i < count; i++) {
            total += cases.get(i).probability();
            hottest = cases.get(i).probability() > cases.get(hottest).probability() ? i : hottest;
        }
        if (count == 3 && cases.get(0).successor() == cases.get(2).successor()) {
            return single(cases, 1, 2, total);
        }
        if (cases.get(hottest).probability() > total / 2) {
            return single(cases, hottest, hottest + 1, total);
        }
        if (isDense(cases, 0, count)) {
            return new Table(cases, total);
        }
        if (isDense(cases, 1, count - 1)) {
            return single(cases, 1, count - 1, total);
        }
        int middle = 1;
        double below = cases.get(0).probability();
        while (middle < count - 1 && below + cases.get(middle).probability() / 2 < total / 2) {
            below += cases.get(middle++).probability();
        }
        return single(cases, 0, middle, total);
    }

    /** Singles out the cases from index {@code from} up to {@code to} with one test. */
    private static SwitchPlan single(List<Case> cases, int from, int to, double total) {
        List<Case> rest = new ArrayList<>(cases.subList(0, from));
        rest.addAll(cases.subList(to, cases.size()));
        SwitchPlan inside = of(cases.subList(from, to));
        int low = cases.get(from).low();
        int high = cases.get(to - 1).high();
        if (low != high && to == cases.size()) {
            return new Test(Integer.MIN_VALUE, low - 1, of(rest), inside, total);
        }
        return new Test(low != high && from == 0 ? Integer.MIN_VALUE : low, high, inside, of(rest), total);
    }

    private static boolean isDense(List<Case> cases, int from, int to) {
        return to - from >= MIN_TABLE_RANGES
                && (long) cases.get(to - 1).high() - cases.get(from).low() < (long) MAX_ENTRIES_PER_RANGE * (to - from);
    }

    /** Joins neighbours with one successor. The keys between them were tested before, and cannot come. */
    private static List<Case> merge(List<Case> cases) {
        List<Case> merged = new ArrayList<>(cases.size());
        for (Case next : cases) {
            if (!merged.isEmpty() && merged.getLast().successor() == next.successor()) {
                Case last = merged.removeLast();
                merged.add(
                        new Case(last.low(), next.high(), next.successor(), last.probability() + next.probability()));
            } else {
                merged.add(next);
            }
        }
        return merged;
    }
}
