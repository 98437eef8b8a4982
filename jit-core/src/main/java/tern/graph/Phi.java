package tern.graph;

import tern.stamp.Stamp;

/** A value that depends on the edge by which its block was entered. */
public final class Phi extends Floating {
    /** Around a loop, a range could otherwise shrink by one value per round. */
    private static final int MAX_REFINEMENTS = 6;

    private int refinements;

    Phi(Block block, Stamp stamp) {
        super(stamp, block);
    }

    public Block block() {
        return (Block) input(0);
    }

    public int valueCount() {
        return inputCount() - 1;
    }

    /** The value that comes from the block's predecessor of the same index. */
    public Node value(int index) {
        return input(index + 1);
    }

    public Node valueFrom(Block predecessor) {
        return value(block().predecessors.indexOf(predecessor));
    }

    public void setValue(int index, Node value) {
        setInput(index + 1, value);
    }

    public void addValue(Node value) {
        appendInput(value);
    }

    void removeValue(int index) {
        removeInput(index + 1);
    }

    @Override
    protected Stamp infer() {
        Stamp union = null;
        for (int i = 0; i < valueCount(); i++) {
            if (value(i) != this) {
                union = union == null ? value(i).stamp() : union.union(value(i).stamp());
            }
        }
        return union == null || union.sameAs(stamp()) || refinements++ > MAX_REFINEMENTS ? stamp() : union;
    }

    @Override
    public Node simplify(Graph graph) {
        Node only = null;
        for (int i = 0; i < valueCount(); i++) {
            Node value = value(i);
            if (value == only || Pi.strip(value) == this) {
                continue;
            }
            if (only != null && Pi.strip(only) != Pi.strip(value)) {
                return this;
            }
            only = only == null ? value : Pi.strip(value);
        }
        // Checks below the merge may have been dropped for what all edges had proven.
        return only == null ? this : graph.unique(new Pi(only, stamp(), block()));
    }

    @Override
    protected boolean sameOperation(Floating other) {
        return true;
    }
}
