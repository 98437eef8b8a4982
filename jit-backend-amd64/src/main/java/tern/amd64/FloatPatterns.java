package tern.amd64;

import static tern.amd64.Operands.size;

import tern.amd64.asm.VecOp;
import tern.graph.Constant;
import tern.graph.Node;
import tern.lir.LirType;
import tern.nodes.Binary;
import tern.nodes.Compare;
import tern.nodes.Convert;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Select;
import tern.nodes.Unary;
import tern.stamp.Kind;
import tern.stamp.ScalarType;
import tern.stamp.VectorStamp;

/** Selects floating-point arithmetic on scalars. */
final class FloatPatterns {
    private final Amd64Selector s;
    private final Operands operands;

    FloatPatterns(Amd64Selector selector) {
        this.s = selector;
        this.operands = selector.operands;
    }

    void binary(Binary node) {
        VectorStamp oneLane = VectorStamp.vector(ScalarType.of(node.kind()), 1);
        FloatLanes lane = new FloatLanes(new Lanes(s, oneLane, s.type(node)));
        VecOp op = lane.direct(node.op());
        if (op == null) {
            s.alias(node, lane.extreme(node.op(), s.value(node.x()), s.value(node.y())));
            return;
        }
        boolean swaps = op.commutes() && operands.folds(node.x());
        Input last = operands.readable(swaps ? node.x() : node.y());
        finish(node, new VectorCode(op, 16, last).after(s.value(swaps ? node.y() : node.x())));
    }

    void unary(Unary node) {
        int x = s.value(node.value());
        long sign = 1L << (node.kind().bits() - 1);
        switch (node.op()) {
            case NEG -> finish(node, new VectorCode(VecOp.XORPS, 16, bits(node, sign)).after(x));
            case ABS -> finish(node, new VectorCode(VecOp.ANDPS, 16, bits(node, ~sign)).after(x));
            case SQRT -> finish(node, lowLane(pick(node, VecOp.SQRTSS, VecOp.SQRTSD), x));
            default ->
                finish(
                        node,
                        lowLane(pick(node, VecOp.ROUNDSS, VecOp.ROUNDSD), x).with(FloatLanes.rounding(node.op())));
        }
    }

    private static Input bits(Node node, long bits) {
        return Input.data(VectorConstant.repeat(bits, size(node), 16));
    }

    /** An instruction that keeps the other lanes of some register. Taking them from x adds nothing to wait for. */
    private static VectorCode lowLane(VecOp op, int x) {
        return new VectorCode(op, 16, Input.register(x)).after(x);
    }

    void multiplyAdd(FusedMultiplyAdd node) {
        if (!s.cpu.fma) {
            throw Amd64Selector.unsupported(node);
        }
        // The result overwrites the addend or a factor: whichever is less likely to be needed again.
        boolean accumulates = node.addend().userCount() == 1 && !(node.addend() instanceof Constant);
        VecOp op = accumulates
                ? pick(node, VecOp.FMADD231SS, VecOp.FMADD231SD)
                : pick(node, VecOp.FMADD213SS, VecOp.FMADD213SD);
        Input last = operands.readable(accumulates ? node.y() : node.addend());
        VectorCode code = new VectorCode(op, 16, last).after(s.value(accumulates ? node.x() : node.y()));
        s.emit(code.overwriting(s.value(accumulates ? node.addend() : node.x()), s.value(node)));
    }

    void convert(Convert node) {
        Node x = node.value();
        if (node.op() == Convert.Op.REINTERPRET) {
            finish(node, transfer(size(node), node.kind().isFloating(), s.value(x)));
        } else if (node.kind().isInteger()) {
            s.emit(new VectorCode.ToInteger(x.kind() == Kind.DOUBLE, size(node), s.value(node), s.value(x)));
        } else if (x.kind().isFloating()) {
            finish(node, lowLane(pick(x, VecOp.CVTSS2SD, VecOp.CVTSD2SS), s.value(x)));
        } else {
            VecOp op = x.kind() == Kind.INT
                    ? pick(node, VecOp.CVTSI2SS, VecOp.CVTSI2SD)
                    : pick(node, VecOp.CVTSI2SS_LONG, VecOp.CVTSI2SD_LONG);
            s.emit(new VectorCode.FromInteger(op, s.value(node), Input.any(operands.low(x))));
        }
    }

    /** Moves four or eight bytes from a general register to a vector register, or back. */
    static VectorCode transfer(int size, boolean toVector, int value) {
        VecOp op = toVector ? (size == 4 ? VecOp.MOVD : VecOp.MOVQ) : (size == 4 ? VecOp.MOVD_STORE : VecOp.MOVQ_STORE);
        return new VectorCode(op, 16, Input.register(value));
    }

    void select(Select node) {
        if (s.cpu.avx
                && node.condition() instanceof Compare compare
                && compare.x().kind() == node.kind()) {
            blend(node, compare);
            return;
        }
        // There is no conditional move for vector registers, so the bits take a trip through general ones.
        LirType bits = size(node) == 4 ? LirType.INT : LirType.LONG;
        int ifTrue = s.temp(bits);
        int ifFalse = s.temp(bits);
        int chosen = s.temp(bits);
        s.emit(transfer(size(node), false, s.value(node.ifTrue())).into(ifTrue, s.cpu));
        s.emit(transfer(size(node), false, s.value(node.ifFalse())).into(ifFalse, s.cpu));
        s.emit(new ConditionalCode.Choice(size(node), chosen, s.conditions.flags(node.condition()), ifTrue, ifFalse));
        finish(node, transfer(size(node), true, chosen));
    }

    private void blend(Select node, Compare compare) {
        int mask = s.temp(s.cpu.avx512 ? LirType.MASK : s.type(node));
        s.emit(new VectorCode(pick(node, VecOp.CMPSS, VecOp.CMPSD), 16, Input.any(s.value(compare.y())))
                .after(s.value(compare.x()))
                .with(Masks.predicate(compare.relation(), false))
                .into(mask, s.cpu));
        Input ifTrue = Input.register(s.value(node.ifTrue()));
        VectorCode blend = s.cpu.avx512
                ? new VectorCode(pick(node, VecOp.PBLENDMD, VecOp.PBLENDMQ), 16, ifTrue).under(mask)
                : new VectorCode(pick(node, VecOp.BLENDVPS, VecOp.BLENDVPD), 16, ifTrue).steeredBy(mask);
        finish(node, blend.after(s.value(node.ifFalse())));
    }

    private void finish(Node node, VectorCode code) {
        s.emit(code.into(s.value(node), s.cpu));
    }

    private static VecOp pick(Node node, VecOp forFloat, VecOp forDouble) {
        return node.kind() == Kind.FLOAT ? forFloat : forDouble;
    }
}
