package tern.amd64;

import java.util.Arrays;
import tern.amd64.asm.VecOp;
import tern.nodes.Relation;
import tern.stamp.ScalarType;

/** Java's casts from the lanes of one shape to as many lanes of another type. */
record LaneConversions(Lanes from) {
    // By the logarithms of the narrower size and of the factor, less one.
    private static final VecOp[][] SIGNED = {
        {VecOp.PMOVSXBW, VecOp.PMOVSXBD, VecOp.PMOVSXBQ}, {VecOp.PMOVSXWD, VecOp.PMOVSXWQ}, {VecOp.PMOVSXDQ}
    };
    private static final VecOp[][] UNSIGNED = {
        {VecOp.PMOVZXBW, VecOp.PMOVZXBD, VecOp.PMOVZXBQ}, {VecOp.PMOVZXWD, VecOp.PMOVZXWQ}, {VecOp.PMOVZXDQ}
    };
    private static final VecOp[][] TRUNCATING = {
        {VecOp.PMOVWB, VecOp.PMOVDB, VecOp.PMOVQB}, {VecOp.PMOVDW, VecOp.PMOVQW}, {VecOp.PMOVQD}
    };

    /** The instruction that widens integer lanes. */
    static VecOp extension(ScalarType narrow, ScalarType wide, boolean unsigned) {
        return between(unsigned ? UNSIGNED : SIGNED, narrow, wide);
    }

    private static VecOp between(VecOp[][] table, ScalarType narrow, ScalarType wide) {
        return table[narrow.log2Bytes()][wide.log2Bytes() - narrow.log2Bytes() - 1];
    }

    int convert(int x, ScalarType to, boolean unsigned) {
        ScalarType lane = from.shape.lane();
        if (lane == to) {
            return x;
        }
        if (!from.isFloating()) {
            return to.kind().isFloating() ? toFloating(x, to, unsigned) : resize(x, to, unsigned);
        }
        if (to.kind().isFloating()) {
            return change(to == ScalarType.DOUBLE ? VecOp.CVTPS2PD : VecOp.CVTPD2PS, x, to);
        }
        // Java casts to a byte or a short by way of an int.
        ScalarType whole = to == ScalarType.LONG ? to : ScalarType.INT;
        return new LaneConversions(from.of(whole)).resize(toInteger(x, whole), to, false);
    }

    /** Extends or truncates integer lanes. */
    int resize(int x, ScalarType to, boolean unsigned) {
        ScalarType lane = from.shape.lane();
        if (to.bytes() == lane.bytes()) {
            return x;
        }
        if (to.bytes() > lane.bytes()) {
            return change(extension(lane, to, unsigned), x, to);
        }
        return from.cpu.avx512 ? change(between(TRUNCATING, to, lane), x, to) : gatherLowBytes(x, to.bytes());
    }

    /** AVX2 shuffles bytes only within halves, so each half puts its own where the other has zeros. */
    private int gatherLowBytes(int x, int kept) {
        byte[] sources = new byte[from.width];
        Arrays.fill(sources, (byte) -1);
        for (int lane = 0; lane < from.shape.length(); lane++) {
            int start = lane * from.laneBytes();
            for (int i = 0; i < kept; i++) {
                sources[(start & 16) + lane * kept + i] = (byte) (start % 16 + i);
            }
        }
        int gathered = from.op(VecOp.PSHUFB, x, from.constant(sources));
        return from.width == 16 ? gathered : from.half().op(VecOp.POR, gathered, from.upperHalf(gathered));
    }

    private int toFloating(int x, ScalarType to, boolean unsigned) {
        boolean toDouble = to == ScalarType.DOUBLE;
        if (from.laneBytes() == Long.BYTES) {
            return change(toDouble ? VecOp.CVTQQ2PD : VecOp.CVTQQ2PS, x, to);
        }
        LaneConversions ints = new LaneConversions(from.of(ScalarType.INT));
        return ints.change(toDouble ? VecOp.CVTDQ2PD : VecOp.CVTDQ2PS, resize(x, ScalarType.INT, unsigned), to);
    }

    /** The CPU gives {@code MIN_VALUE} for whatever does not fit; Java wants that only for what is too small. */
    private int toInteger(int x, ScalarType to) {
        boolean fromDouble = from.laneBytes() == Double.BYTES;
        VecOp op = to == ScalarType.LONG
                ? (fromDouble ? VecOp.CVTTPD2QQ : VecOp.CVTTPS2QQ)
                : (fromDouble ? VecOp.CVTTPD2DQ : VecOp.CVTTPS2DQ);
        int truncated = change(op, x, to);

        double limit = -(double) to.kind().min();
        int limits =
                from.constant(fromDouble ? Double.doubleToRawLongBits(limit) : Float.floatToRawIntBits((float) limit));
        Masks source = new Masks(from);
        int tooLarge = source.cast(source.compare(Relation.LE, limits, x), to);
        int numbers = source.cast(source.compare(Relation.EQ, x, x), to);
        Masks target = new Masks(from.of(to));
        return target.keep(
                numbers,
                target.blend(tooLarge, target.lanes().constant(to.kind().max()), truncated));
    }

    /** One instruction, which is as wide as the wider of its two sides. */
    private int change(VecOp op, int x, ScalarType to) {
        Lanes result = from.of(to);
        return from.emit(new VectorCode(op, Math.max(from.width, result.width), Input.register(x)), result.type);
    }
}
