package tern.bench.apps;

/** A repeatable piece of work on a real library. The constructor prepares its input. */
interface Workload {
    /** Does the work once, checks what it can on its own, and returns a digest that is the same on every call. */
    long run() throws Exception;
}
