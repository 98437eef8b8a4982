package tern.nodes;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Node;
import tern.graph.Terminator;

/** A branch on an int. Successor 0 takes every value that is not a key. */
public final class Switch extends Terminator {
    private final int[] keys;
    private final int[] targets;
    private final double[] keyProbabilities;
    private final double[] probabilities;

    /**
     * @param keys in ascending order
     * @param targets for each key, the index of its successor
     * @param keyProbabilities for each key, and last for the default
     */
    public Switch(Node value, int[] keys, int[] targets, double[] keyProbabilities, Block[] successors) {
        super(successors, value);
        this.keys = keys;
        this.targets = targets;
        this.keyProbabilities = keyProbabilities;
        this.probabilities = new double[successors.length];
        for (int i = 0; i <= keys.length; i++) {
            probabilities[i < keys.length ? targets[i] : 0] += keyProbabilities[i];
        }
    }

    public Node value() {
        return input(0);
    }

    public int keyCount() {
        return keys.length;
    }

    public int key(int index) {
        return keys[index];
    }

    public Block keySuccessor(int index) {
        return successor(targets[index]);
    }

    public double keyProbability(int index) {
        return keyProbabilities[index];
    }

    public Block defaultSuccessor() {
        return successor(0);
    }

    public double defaultProbability() {
        return keyProbabilities[keys.length];
    }

    public Block successorFor(int value) {
        int index = Arrays.binarySearch(keys, value);
        return index < 0 ? defaultSuccessor() : keySuccessor(index);
    }

    @Override
    public double probability(int index) {
        return probabilities[index];
    }

    @Override
    public @Nullable Block decidedSuccessor() {
        return value() instanceof Constant constant ? successorFor((int) constant.bits()) : null;
    }
}
