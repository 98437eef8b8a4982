package tern.nodes;

import jdk.vm.ci.meta.TriState;
import tern.stamp.IntRanges;
import tern.stamp.IntStamp;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** What a comparison asks. Its user negates it for the opposite question. On NaN, every relation is false. */
public enum Relation {
    EQ,
    LT,
    /** Floating-point only; for integers it is the negation of LT with the operands swapped. */
    LE,
    /** Unsigned less-than. */
    BELOW,
    ADD_OVERFLOWS,
    SUB_OVERFLOWS,
    MUL_OVERFLOWS;

    /** Whether the relation holds for all values of two stamps, for none, or for some. */
    public TriState decide(Stamp left, Stamp right) {
        if (left instanceof IntStamp x && right instanceof IntStamp y) {
            return decideIntegers(x, y);
        }
        if (left instanceof RefStamp x && right instanceof RefStamp y) {
            return outcome(x.alwaysNull() && y.alwaysNull(), x.intersect(y) == null);
        }
        return TriState.UNKNOWN;
    }

    private TriState decideIntegers(IntStamp x, IntStamp y) {
        boolean constants = x.isConstant() && y.isConstant();
        return switch (this) {
            case EQ -> outcome(constants && x.low() == y.low(), x.intersect(y) == null);
            case LT -> outcome(x.high() < y.low(), x.low() >= y.high());
            case LE -> outcome(x.high() <= y.low(), x.low() > y.high());
            case BELOW ->
                outcome(
                        Long.compareUnsigned(unsignedHigh(x), unsignedLow(y)) < 0,
                        Long.compareUnsigned(unsignedLow(x), unsignedHigh(y)) >= 0);
            case ADD_OVERFLOWS -> overflow(IntRanges.addMayOverflow(x, y), constants);
            case SUB_OVERFLOWS -> overflow(IntRanges.subtractMayOverflow(x, y), constants);
            case MUL_OVERFLOWS -> overflow(IntRanges.multiplyMayOverflow(x, y), constants);
        };
    }

    private static long unsignedLow(IntStamp x) {
        return x.low() < 0 && x.high() >= 0 ? 0 : x.low();
    }

    private static long unsignedHigh(IntStamp x) {
        return x.low() < 0 && x.high() >= 0 ? -1 : x.high();
    }

    private static TriState overflow(boolean possible, boolean constants) {
        return outcome(possible && constants, !possible);
    }

    static TriState outcome(boolean always, boolean never) {
        return always ? TriState.TRUE : never ? TriState.FALSE : TriState.UNKNOWN;
    }
}
