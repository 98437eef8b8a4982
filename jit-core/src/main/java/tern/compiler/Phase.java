package tern.compiler;

/** A transformation of the graph. One instance serves all compilations, so it keeps no state. */
public interface Phase {
    void run(Compilation compilation);
}
