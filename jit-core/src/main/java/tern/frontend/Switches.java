package tern.frontend;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import jdk.vm.ci.meta.DeoptimizationReason;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Node;
import tern.nodes.Deoptimize;
import tern.nodes.Switch;
import tern.nodes.Trap;

/** {@code tableswitch} and {@code lookupswitch}. Targets that the profile has never seen share one deoptimization. */
final class Switches {
    private static final int INTERPRETER = -1;
    private static final int TRUSTED_COUNT = 1000;

    private Switches() {}

    static void parse(MethodParser p) {
        int[] keys = p.bytecode.keys();
        int[] bcis = p.bytecode.targets().clone();
        Node value = p.frame.pop();
        if (value instanceof Constant constant) {
            int at = Arrays.binarySearch(keys, (int) constant.bits());
            p.jumpTo(bcis[at < 0 ? keys.length : at]);
            return;
        }
        double[] probabilities = p.profile.getSwitchProbabilities(p.bytecode.bci);
        Trap trap = null;
        if (probabilities == null || probabilities.length != bcis.length) {
            probabilities = new double[bcis.length];
            Arrays.fill(probabilities, 1.0 / bcis.length);
        } else if (p.profile.getExecutionCount(p.bytecode.bci) >= TRUSTED_COUNT) {
            trap = p.speculate(DeoptimizationReason.UnreachedCode);
        }
        if (trap != null) {
            pruneUnseen(bcis, probabilities);
        }
        Map<Integer, Integer> successorOf = new LinkedHashMap<>();
        successorOf.put(bcis[keys.length], 0);
        int[] targets = new int[keys.length];
        for (int i = 0; i < bcis.length; i++) {
            probabilities[i] = Math.max(probabilities[i], Branches.UNSEEN / bcis.length);
            successorOf.putIfAbsent(bcis[i], successorOf.size());
            if (i < keys.length) {
                targets[i] = requireNonNull(successorOf.get(bcis[i]));
            }
        }
        if (successorOf.size() == 1) {
            p.jumpTo(bcis[0]);
            return;
        }
        Block[] successors = new Block[successorOf.size()];
        for (int i = 0; i < successors.length; i++) {
            successors[i] = p.graph.newBlock();
        }
        Switch dispatch = new Switch(value, keys, targets, probabilities, successors);
        p.builder.end(dispatch);
        int index = 0;
        for (int bci : successorOf.keySet()) {
            if (bci == INTERPRETER) {
                p.graph.terminate(successors[index], new Deoptimize(requireNonNull(trap), p.replayState()));
            } else {
                p.jump(p.fork(successors[index], dispatch.probability(index)), bci);
            }
            index++;
        }
    }

    private static void pruneUnseen(int[] bcis, double[] probabilities) {
        BitSet seen = new BitSet();
        for (int i = 0; i < bcis.length; i++) {
            if (probabilities[i] > 0) {
                seen.set(bcis[i]);
            }
        }
        for (int i = 0; i < bcis.length && !seen.isEmpty(); i++) {
            bcis[i] = seen.get(bcis[i]) ? bcis[i] : INTERPRETER;
        }
    }
}
