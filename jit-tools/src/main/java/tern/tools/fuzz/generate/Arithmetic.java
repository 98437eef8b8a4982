package tern.tools.fuzz.generate;

import static tern.tools.fuzz.program.Type.DOUBLE;
import static tern.tools.fuzz.program.Type.FLOAT;
import static tern.tools.fuzz.program.Type.INT;
import static tern.tools.fuzz.program.Type.LONG;

import org.objectweb.asm.Opcodes;
import tern.tools.fuzz.program.Form;
import tern.tools.fuzz.program.Tree;
import tern.tools.fuzz.program.Type;

/** Trees for the arithmetic bytecodes. */
enum Arithmetic {
    ADD("+", Opcodes.IADD),
    SUB("-", Opcodes.ISUB),
    MUL("*", Opcodes.IMUL),
    DIV("/", Opcodes.IDIV),
    REM("%", Opcodes.IREM),
    AND("&", Opcodes.IAND),
    OR("|", Opcodes.IOR),
    XOR("^", Opcodes.IXOR),
    SHL("<<", Opcodes.ISHL),
    SHR(">>", Opcodes.ISHR),
    USHR(">>>", Opcodes.IUSHR);

    private final String symbol;
    private final int opcode;

    Arithmetic(String symbol, int opcode) {
        this.symbol = symbol;
        this.opcode = opcode;
    }

    Tree of(Tree x, Tree y) {
        return instruction("(#0 " + symbol + " #1)", x.type(), x.type().asm().getOpcode(opcode), x, y);
    }

    Tree of(Tree x, long y) {
        return of(x, Tree.literal(rightType(x.type()), y));
    }

    Type rightType(Type left) {
        return this == SHL || this == SHR || this == USHR ? INT : left;
    }

    static Tree negate(Tree x) {
        return instruction("-(#0)", x.type(), x.type().asm().getOpcode(Opcodes.INEG), x);
    }

    /** The sign of a comparison of two values that are not {@code int}s. */
    static Tree sign(Tree x, Tree y, boolean nanIsGreater) {
        int opcode = switch (x.type()) {
            case FLOAT -> nanIsGreater ? Opcodes.FCMPG : Opcodes.FCMPL;
            case DOUBLE -> nanIsGreater ? Opcodes.DCMPG : Opcodes.DCMPL;
            default -> Opcodes.LCMP;
        };
        return instruction((nanIsGreater ? "cmpg" : "cmpl") + "(#0, #1)", INT, opcode, x, y);
    }

    static Tree convert(Type to, Tree x) {
        Type from = x.type();
        if (to == from) {
            return x;
        }
        if (to.onStack() != to && from != INT) {
            return convert(to, convert(INT, x));
        }
        if (to == Type.BOOLEAN) {
            return AND.of(x, 1);
        }
        int opcode = switch (to) {
            case BYTE -> Opcodes.I2B;
            case CHAR -> Opcodes.I2C;
            case SHORT -> Opcodes.I2S;
            case INT -> from == LONG ? Opcodes.L2I : from == FLOAT ? Opcodes.F2I : Opcodes.D2I;
            case LONG -> from == INT ? Opcodes.I2L : from == FLOAT ? Opcodes.F2L : Opcodes.D2L;
            case FLOAT -> from == INT ? Opcodes.I2F : from == DOUBLE ? Opcodes.D2F : Opcodes.L2F;
            default -> from == INT ? Opcodes.I2D : from == FLOAT ? Opcodes.F2D : Opcodes.L2D;
        };
        return instruction("(" + to.javaName() + ") #0", to.onStack(), opcode, x);
    }

    static Tree instruction(String text, Type type, int opcode, Tree... operands) {
        return Tree.of(new Form.Operation(text, code -> code.visitInsn(opcode)), type, operands);
    }
}
