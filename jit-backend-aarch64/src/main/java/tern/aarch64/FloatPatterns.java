package tern.aarch64;

import static tern.aarch64.Operands.size;

import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;
import tern.graph.Node;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Convert;
import tern.nodes.FusedMultiplyAdd;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;

/** Selects floating-point operations. Minimum, maximum and the conversions to integers are Java's as they are. */
final class FloatPatterns {
    private final Aarch64Selector s;

    FloatPatterns(Aarch64Selector selector) {
        this.s = selector;
    }

    void select(Node node) {
        if (node instanceof Binary binary) {
            s.define(node, binary(binary.op()), s.value(binary.x()), s.value(binary.y()));
        } else if (node instanceof Unary unary) {
            s.define(node, unary(unary.op()), s.value(unary.value()));
        } else if (node instanceof Convert convert) {
            convert(convert);
        } else {
            FusedMultiplyAdd fused = (FusedMultiplyAdd) node;
            Node negated = s.operands.operandOf(fused.x(), UnaryOp.NEG);
            int x = s.value(negated == null ? fused.x() : negated);
            s.define(node, negated == null ? Base.FMADD : Base.FMSUB, x, s.value(fused.y()), s.value(fused.addend()));
        }
    }

    private static Op binary(BinaryOp op) {
        return switch (op) {
            case ADD -> Base.FADD;
            case SUB -> Base.FSUB;
            case MUL -> Base.FMUL;
            case DIV -> Base.FDIV;
            case MIN -> Base.FMIN;
            case MAX -> Base.FMAX;
            default -> throw Aarch64Selector.unsupported(op);
        };
    }

    private static Op unary(UnaryOp op) {
        return switch (op) {
            case NEG -> Base.FNEG;
            case ABS -> Base.FABS;
            case SQRT -> Base.FSQRT;
            case FLOOR -> Base.FRINTM;
            case CEIL -> Base.FRINTP;
            case RINT -> Base.FRINTN;
            default -> throw Aarch64Selector.unsupported(op);
        };
    }

    private void convert(Convert node) {
        Kind from = node.value().kind();
        Kind to = node.kind();
        int x = s.operands.low(node.value());
        if (node.op() == Convert.Op.REINTERPRET) {
            s.define(node, to.isFloating() ? Base.FMOV_FROM_GENERAL : Base.FMOV_TO_GENERAL, x);
        } else if (from.isInteger()) {
            s.define(node, from == Kind.INT ? Base.SCVTF_FROM_INT : Base.SCVTF_FROM_LONG, x);
        } else if (to.isFloating()) {
            s.define(node, to == Kind.FLOAT ? Base.FCVT_TO_FLOAT : Base.FCVT_TO_DOUBLE, x);
        } else {
            Op op = to == Kind.INT ? Base.FCVTZS_TO_INT : Base.FCVTZS_TO_LONG;
            s.emit(new Step(op, size(node.value()), x).into(s.value(node)));
        }
    }
}
