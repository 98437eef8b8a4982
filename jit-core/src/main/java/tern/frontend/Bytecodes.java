package tern.frontend;

import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Bytecode;
import tern.graph.Graph;
import tern.graph.Node;
import tern.nodes.Convert;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Sends each bytecode to the class that knows its family, and handles those that only move values. */
final class Bytecodes implements Opcodes {
    private Bytecodes() {}

    static void parse(MethodParser p) {
        Bytecode bytecode = p.bytecode;
        Frame frame = p.frame;
        Graph graph = p.graph;
        int opcode = bytecode.opcode;
        switch (opcode) {
            case NOP -> {}
            case ACONST_NULL -> frame.push(graph.constant(Kind.REF, 0));
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                frame.push(graph.constant(Kind.INT, opcode - ICONST_0));
            case LCONST_0, LCONST_1 -> frame.push(graph.constant(Kind.LONG, opcode - LCONST_0));
            case FCONST_0, FCONST_1, FCONST_2 -> frame.push(graph.constants().floating(Kind.FLOAT, opcode - FCONST_0));
            case DCONST_0, DCONST_1 -> frame.push(graph.constants().floating(Kind.DOUBLE, opcode - DCONST_0));
            case BIPUSH, SIPUSH -> frame.push(graph.constant(Kind.INT, bytecode.operand));
            case LDC -> loadConstant(p);
            case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD -> frame.push(frame.local(bytecode.operand));
            case ISTORE, LSTORE, FSTORE, DSTORE, ASTORE -> setLocal(p, frame.pop());
            case IINC -> setLocal(p, p.builder.add(frame.local(bytecode.operand), bytecode.second));
            case POP, POP2 -> frame.drop(opcode - POP + 1);
            case DUP, DUP_X1, DUP_X2 -> frame.duplicate(1, opcode - DUP);
            case DUP2, DUP2_X1, DUP2_X2 -> frame.duplicate(2, opcode - DUP2);
            case SWAP -> {
                frame.duplicate(1, 1);
                frame.drop(1);
            }
            case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
                ArrayBytecodes.load(p, opcode - IALOAD);
            case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE ->
                ArrayBytecodes.store(p, opcode - IASTORE);
            case ARRAYLENGTH -> frame.push(p.builder.arrayLength(Checks.nonNull(p, frame.pop())));
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> FieldBytecodes.parse(p);
            case NEW, NEWARRAY, ANEWARRAY, MULTIANEWARRAY -> AllocationBytecodes.parse(p);
            case CHECKCAST -> TypeBytecodes.checkCast(p);
            case INSTANCEOF -> TypeBytecodes.instanceOf(p);
            case MONITORENTER -> Monitors.enter(p);
            case MONITOREXIT -> Monitors.exit(p);
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> CallSite.parse(p);
            case ATHROW -> Exceptions.athrow(p);
            case GOTO -> p.jumpTo(bytecode.targets()[0]);
            case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> Branches.threeWay(p);
            case IFEQ,
                    IFNE,
                    IFLT,
                    IFGE,
                    IFGT,
                    IFLE,
                    IFNULL,
                    IFNONNULL,
                    IF_ICMPEQ,
                    IF_ICMPNE,
                    IF_ICMPLT,
                    IF_ICMPGE,
                    IF_ICMPGT,
                    IF_ICMPLE,
                    IF_ACMPEQ,
                    IF_ACMPNE -> Branches.twoWay(p);
            case TABLESWITCH, LOOKUPSWITCH -> Switches.parse(p);
            case IRETURN -> p.returnValue(narrow(p, p.method.getSignature().getReturnKind(), frame.pop()));
            case LRETURN, FRETURN, DRETURN, ARETURN -> p.returnValue(frame.pop());
            case RETURN -> {
                if (p.method.isJavaLangObjectInit()) {
                    AllocationBytecodes.registerFinalizer(p, frame.local(0));
                }
                p.returnValue(null);
            }
            default -> frame.push(ArithmeticBytecodes.parse(p));
        }
    }

    /** Cuts an int down to what a field or a result of a small type can hold. */
    static Node narrow(MethodParser p, JavaKind kind, Node value) {
        return kind == JavaKind.Boolean ? p.builder.and(value, 1) : Convert.narrow(p.graph, ScalarType.of(kind), value);
    }

    private static void setLocal(MethodParser p, Node value) {
        p.frame.setLocal(p.bytecode.operand, value);
        p.forgetOwnReplay();
    }

    private static void loadConstant(MethodParser p) {
        Object constant = p.pool().lookupConstant(p.bytecode.operand, false);
        if (constant instanceof JavaConstant value) {
            p.frame.push(p.graph.constants().of(value));
        } else if (constant instanceof ResolvedJavaType type) {
            p.frame.push(p.graph.constants().mirror(type));
        } else {
            Checks.unresolved(p);
        }
    }
}
