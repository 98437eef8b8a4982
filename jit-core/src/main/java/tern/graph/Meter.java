package tern.graph;

/** Is told of the memory and time that a compilation spends, and may end it by throwing. */
public interface Meter {
    /** For work that no limit applies to. */
    Meter NONE = new Meter() {
        @Override
        public void spend(int nodes, long entries) {}
    };

    /**
     * Counts new nodes, and new entries of the tables that can grow faster than the graph: edges, frames and live sets.
     * With neither, it counts one step of work.
     */
    void spend(int nodes, long entries);
}
