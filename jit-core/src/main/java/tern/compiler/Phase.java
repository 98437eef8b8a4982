package tern.compiler;

/** A transformation of the graph. One instance serves all compilations, which may run in parallel. */
public interface Phase {
    void run(Compilation compilation);
}
