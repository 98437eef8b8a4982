package tern.nodes;

import tern.stamp.IntRanges;
import tern.stamp.IntStamp;
import tern.stamp.Kind;

/** The pure operations whose result has the kind of their one operand. Scalars and vector lanes share them. */
public enum UnaryOp {
    NEG,
    ABS,
    NOT,
    BIT_COUNT,
    /** The count of zeros in zero is the width. */
    LEADING_ZEROS,
    TRAILING_ZEROS,
    REVERSE_BYTES,
    SQRT,
    FLOOR,
    CEIL,
    RINT;

    public long fold(Kind kind, long x) {
        return kind.wrap(
                switch (this) {
                    case NEG -> -x;
                    case ABS -> Math.abs(x);
                    case NOT -> ~x;
                    case BIT_COUNT -> Long.bitCount(kind.unsigned(x));
                    case LEADING_ZEROS -> Long.numberOfLeadingZeros(kind.unsigned(x)) - (Long.SIZE - kind.bits());
                    case TRAILING_ZEROS -> Math.min(kind.bits(), Long.numberOfTrailingZeros(x));
                    case REVERSE_BYTES -> Long.reverseBytes(x) >> (Long.SIZE - kind.bits());
                    default -> throw new IllegalStateException(this + " on integers");
                });
    }

    public double fold(double x) {
        return switch (this) {
            case NEG -> -x;
            case ABS -> Math.abs(x);
            case SQRT -> Math.sqrt(x);
            case FLOOR -> Math.floor(x);
            case CEIL -> Math.ceil(x);
            case RINT -> Math.rint(x);
            default -> throw new IllegalStateException(this + " on floating point");
        };
    }

    public IntStamp range(IntStamp x) {
        Kind kind = x.kind();
        return switch (this) {
            case NEG -> IntRanges.subtract(IntStamp.constant(kind, 0), x);
            case ABS -> IntRanges.abs(x);
            case NOT -> IntRanges.not(x);
            case BIT_COUNT, LEADING_ZEROS, TRAILING_ZEROS -> IntStamp.range(kind, 0, kind.bits());
            default -> IntStamp.all(kind);
        };
    }
}
