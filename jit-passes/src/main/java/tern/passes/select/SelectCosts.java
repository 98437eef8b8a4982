package tern.passes.select;

import tern.graph.Floating;
import tern.graph.FrameState;
import tern.graph.Loop;
import tern.graph.Node;
import tern.graph.Phi;
import tern.graph.Pi;
import tern.nodes.Binary;
import tern.nodes.BinaryOp;
import tern.nodes.Unary;
import tern.nodes.UnaryOp;
import tern.passes.predicate.Diamond;

/** The prices of the two forms, in simple operations, of which a CPU runs several per cycle. */
final class SelectCosts {
    private static final double MISPREDICTION = 48;
    /** A select is an instruction, and waits for a condition that a branch would have guessed. */
    private static final double SELECT = 2;

    private static final double LOAD = 1.5;
    private static final int SLOW_OPERATION = 48;
    private static final int MAX_DEPTH = 5;

    private SelectCosts() {}

    static double ofBranch(double missRate) {
        return MISPREDICTION * missRate;
    }

    static double ofSelects(Diamond diamond) {
        double taken = diamond.branch().probability(0);
        double cost = LOAD * diamond.loads();
        for (Node[] choice : diamond.choices()) {
            cost += (choice[0].kind().isFloating() ? 2 : 1) * SELECT
                    + (1 - taken) * privateWork(choice[0], 0)
                    + taken * privateWork(choice[1], 0);
        }
        return cost;
    }

    /** The operations that only this value needs. */
    private static int privateWork(Node value, int depth) {
        if (!(value instanceof Floating) || value instanceof Phi || value.inputCount() == 0 || isShared(value)) {
            return 0;
        }
        if (depth == MAX_DEPTH
                || (value instanceof Binary binary && binary.op() == BinaryOp.DIV)
                || (value instanceof Unary unary && unary.op() == UnaryOp.SQRT)) {
            return SLOW_OPERATION;
        }
        int work = value instanceof Pi ? 0 : 1;
        for (int i = 0; i < value.inputCount(); i++) {
            work += privateWork(value.input(i), depth + 1);
        }
        return work;
    }

    private static boolean isShared(Node value) {
        int users = 0;
        for (int i = 0; i < value.userCount() && users < 2; i++) {
            users += FrameState.isPart(value.user(i)) ? 0 : 1;
        }
        return users > 1;
    }

    /** Whether a result goes around the loop, where it would wait for a load or for a chain of operations. */
    static boolean delaysNextIteration(Diamond diamond) {
        Loop loop = diamond.branch().block().loop();
        for (Phi phi : diamond.merge().phis()) {
            boolean chosen = phi.valueFrom(diamond.branch().ifTrue())
                    != phi.valueFrom(diamond.branch().ifFalse());
            if (loop != null && chosen && reachesHeader(phi, loop, 0)) {
                return true;
            }
        }
        return false;
    }

    private static boolean reachesHeader(Node value, Loop loop, int depth) {
        if (value instanceof Phi phi && phi.block() == loop.header()) {
            return true;
        }
        for (int i = 0; depth < MAX_DEPTH && i < Math.min(value.userCount(), 2 * MAX_DEPTH); i++) {
            Node user = value.user(i);
            if (user instanceof Floating && !FrameState.isPart(user) && reachesHeader(user, loop, depth + 1)) {
                return true;
            }
        }
        return false;
    }
}
