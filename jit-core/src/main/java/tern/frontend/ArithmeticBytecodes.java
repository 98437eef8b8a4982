package tern.frontend;

import org.objectweb.asm.Opcodes;
import tern.graph.Node;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Convert;
import tern.nodes.Divide;
import tern.nodes.RuntimeCall;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** The bytecodes from {@code iadd} to {@code i2s}. */
final class ArithmeticBytecodes implements Opcodes {
    private ArithmeticBytecodes() {}

    static Node parse(MethodParser p) {
        Builder b = p.builder;
        Node last = p.frame.pop();
        return switch (p.bytecode.opcode) {
            case IADD, LADD, FADD, DADD -> b.binary(BinaryOp.ADD, p.frame.pop(), last);
            case ISUB, LSUB, FSUB, DSUB -> b.binary(BinaryOp.SUB, p.frame.pop(), last);
            case IMUL, LMUL, FMUL, DMUL -> b.binary(BinaryOp.MUL, p.frame.pop(), last);
            case FDIV, DDIV -> b.binary(BinaryOp.DIV, p.frame.pop(), last);
            case ISHL, LSHL -> b.binary(BinaryOp.SHL, p.frame.pop(), last);
            case ISHR, LSHR -> b.binary(BinaryOp.SHR, p.frame.pop(), last);
            case IUSHR, LUSHR -> b.binary(BinaryOp.USHR, p.frame.pop(), last);
            case IAND, LAND -> b.binary(BinaryOp.AND, p.frame.pop(), last);
            case IOR, LOR -> b.binary(BinaryOp.OR, p.frame.pop(), last);
            case IXOR, LXOR -> b.binary(BinaryOp.XOR, p.frame.pop(), last);
            case IDIV, LDIV -> divide(p, false, p.frame.pop(), last);
            case IREM, LREM -> divide(p, true, p.frame.pop(), last);
            case FREM, DREM -> {
                String function = last.kind() == Kind.FLOAT ? "SharedRuntime::frem" : "SharedRuntime::drem";
                yield b.append(RuntimeCall.leaf(p.graph.vm().leaf(function, last.kind()), null, p.frame.pop(), last));
            }
            case INEG, LNEG, FNEG, DNEG -> b.unary(UnaryOp.NEG, last);
            case L2I, F2I, D2I -> b.cast(Kind.INT, last);
            case I2L, F2L, D2L -> b.cast(Kind.LONG, last);
            case I2F, L2F, D2F -> b.cast(Kind.FLOAT, last);
            case I2D, L2D, F2D -> b.cast(Kind.DOUBLE, last);
            case I2B -> Convert.narrow(p.graph, ScalarType.BYTE, last);
            case I2C -> Convert.narrow(p.graph, ScalarType.CHAR, last);
            case I2S -> Convert.narrow(p.graph, ScalarType.SHORT, last);
            default -> throw new IllegalStateException("unknown opcode " + p.bytecode.opcode);
        };
    }

    private static Node divide(MethodParser p, boolean remainder, Node x, Node y) {
        Checks.nonZero(p, y);
        return p.builder.compute(new Divide(remainder, false, x, y));
    }
}
