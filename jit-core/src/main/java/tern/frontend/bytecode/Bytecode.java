package tern.frontend.bytecode;

import org.objectweb.asm.Opcodes;
import tern.stamp.Kind;

/** One instruction, in ASM's normal form: no short, wide or {@code _w} variants. */
public final class Bytecode implements Opcodes {
    private static final int[] NONE = {};

    public final int bci;
    public final int opcode;
    /** A local's index, an immediate, or an index into the VM's constant pool or its caches. */
    public final int operand;
    /** The increment of {@code iinc}, or the dimensions of {@code multianewarray}. */
    public final int second;

    int index;
    int[] targets = NONE;
    int[] keys = NONE;

    Bytecode(int bci, int opcode, int operand, int second) {
        this.bci = bci;
        this.opcode = opcode;
        this.operand = operand;
        this.second = second;
    }

    /** The bcis that it jumps to. A switch has one for each key, and then the default. */
    public int[] targets() {
        return targets;
    }

    public int[] keys() {
        return keys;
    }

    public boolean isLocalLoad() {
        return opcode >= ILOAD && opcode <= ALOAD;
    }

    public boolean isLocalStore() {
        return opcode >= ISTORE && opcode <= ASTORE;
    }

    /** The kind that a load, a store or an increment of a local works on. */
    public Kind localKind() {
        return switch (opcode) {
            case LLOAD, LSTORE -> Kind.LONG;
            case FLOAD, FSTORE -> Kind.FLOAT;
            case DLOAD, DSTORE -> Kind.DOUBLE;
            case ALOAD, ASTORE -> Kind.REF;
            default -> Kind.INT;
        };
    }

    public boolean isReturn() {
        return opcode >= IRETURN && opcode <= RETURN;
    }

    public boolean isInvoke() {
        return opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC;
    }

    boolean fallsThrough() {
        return !isReturn() && opcode != GOTO && opcode != ATHROW && opcode != TABLESWITCH && opcode != LOOKUPSWITCH;
    }

    /** Whether compiled code can send an exception from here to a handler. */
    boolean canThrow() {
        return (opcode >= IALOAD && opcode <= SALOAD)
                || (opcode >= IASTORE && opcode <= SASTORE)
                || opcode == IDIV
                || opcode == LDIV
                || opcode == IREM
                || opcode == LREM
                || (opcode >= GETSTATIC && opcode <= MONITORENTER)
                || opcode == MULTIANEWARRAY;
    }
}
