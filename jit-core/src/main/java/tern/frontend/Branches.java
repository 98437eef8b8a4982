package tern.frontend;

import jdk.vm.ci.meta.DeoptimizationReason;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Bytecode;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.nodes.Builder;
import tern.nodes.Compare;
import tern.nodes.Deoptimize;
import tern.nodes.If;
import tern.nodes.InstanceOf;
import tern.nodes.Not;
import tern.nodes.Relation;
import tern.nodes.Trap;
import tern.stamp.RefStamp;

/** Conditional jumps. A side that the profile has never seen becomes a guard. */
final class Branches implements Opcodes {
    /** Fewer executions than this say too little about what never happens. */
    static final int TRUSTED_COUNT = 30;
    /** The probability of an edge that was never seen but must be compiled. */
    static final double UNSEEN = 1e-4;
    /** A branch in a loop whose rarer side is more frequent than this may become a select. */
    private static final double BALANCED = 0.1;

    private Branches() {}

    static void twoWay(MethodParser p) {
        int opcode = p.bytecode.opcode;
        boolean binary = opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE;
        Node last = p.frame.pop();
        Node x = binary ? p.frame.pop() : last;
        Node y = binary ? last : p.graph.constant(x.kind(), 0);
        int test = switch (opcode) {
            case IFNULL, IF_ACMPEQ -> IFEQ;
            case IFNONNULL, IF_ACMPNE -> IFNE;
            default -> binary ? opcode - IF_ICMPEQ + IFEQ : opcode;
        };
        branch(p, p.bytecode, compare(p, test, x, y, 0));
    }

    /** {@code lcmp} and its kin, as one comparison with the jump that nearly always follows. */
    static void threeWay(MethodParser p) {
        int opcode = p.bytecode.opcode;
        int onNaN = opcode == LCMP ? 0 : opcode == FCMPL || opcode == DCMPL ? -1 : 1;
        Node y = p.frame.pop();
        Node x = p.frame.pop();
        Bytecode next = p.peek();
        if (next != null && next.opcode >= IFEQ && next.opcode <= IFLE) {
            branch(p, p.fuseNext(), compare(p, next.opcode, x, y, onNaN));
            return;
        }
        Builder b = p.builder;
        Node notLess = b.select(b.equal(x, y), b.intConstant(0), b.intConstant(1));
        p.frame.push(b.select(compare(p, IFLT, x, y, onNaN), b.intConstant(-1), notLess));
    }

    /** @param onNaN the sign that unordered operands give, or zero for integers */
    private static Node compare(MethodParser p, int test, Node x, Node y, int onNaN) {
        Builder b = p.builder;
        return switch (test) {
            case IFEQ -> b.equal(x, y);
            case IFLT -> onNaN < 0 ? b.not(Compare.of(p.graph, Relation.LE, y, x)) : b.less(x, y);
            case IFGT -> compare(p, IFLT, y, x, -onNaN);
            case IFNE -> b.not(compare(p, IFEQ, x, y, onNaN));
            case IFGE -> b.not(compare(p, IFLT, x, y, onNaN));
            default -> b.not(compare(p, IFGT, x, y, onNaN));
        };
    }

    /** Takes the jump of a bytecode if the condition holds. */
    static void branch(MethodParser p, Bytecode jump, Node condition) {
        int taken = jump.targets()[0];
        int notTaken = p.nextBci();
        if (condition instanceof Constant answer) {
            p.jumpTo(answer.bits() != 0 ? taken : notTaken);
            return;
        }
        double probability = p.profile.getBranchTakenProbability(jump.bci);
        boolean oneSided =
                (probability == 0 || probability == 1) && p.profile.getExecutionCount(jump.bci) >= TRUSTED_COUNT;
        Trap trap = oneSided ? p.speculate(DeoptimizationReason.UnreachedCode) : null;
        if (trap != null) {
            boolean jumps = probability == 1;
            Node expected = Not.unless(p.graph, jumps, condition);
            boolean endsLoop = p.block.endsLoopAt(p.body.blockAt(jumps ? notTaken : taken));
            learn(p, p.frame, expected, endsLoop ? exitToInterpreter(p, expected, trap) : p.guard(expected, trap));
            p.jumpTo(jumps ? taken : notTaken);
            return;
        }
        probability = probability < 0 ? 0.5 : Math.clamp(probability, UNSEEN, 1 - UNSEEN);
        Block source = p.builder.block();
        FrameState state =
                p.frequency > 1 && Math.min(probability, 1 - probability) > BALANCED ? p.replayState() : null;
        Edge away = p.fork(p.builder.leaveIf(condition, probability), probability);
        ((If) source.end()).setState(state);
        learn(p, away.frame(), condition, away.source());
        learn(p, p.frame, p.builder.not(condition), p.builder.block());
        p.frequency *= 1 - probability;
        p.jump(away, taken);
        p.jumpTo(notTaken);
    }

    /** A loop's own test stays a branch, so that the loop can be counted. */
    private static Fixed exitToInterpreter(MethodParser p, Node expected, Trap trap) {
        Block exit = p.builder.leaveIf(p.builder.not(expected), UNSEEN);
        p.graph.terminate(exit, new Deoptimize(trap, p.replayState()));
        return p.builder.block();
    }

    /** Narrows a tested reference at once, since inlining depends on it. Other facts are found later. */
    private static void learn(MethodParser p, Frame frame, Node holds, Fixed anchor) {
        if (holds instanceof InstanceOf test) {
            frame.refine(test.object(), p.builder.pi(test.object(), test.accepted(), anchor));
        } else if (holds instanceof Not not && not.condition() instanceof Compare test && test.isNullTest()) {
            frame.refine(test.x(), p.builder.pi(test.x(), RefStamp.NON_NULL, anchor));
        }
    }
}
