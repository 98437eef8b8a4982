package tern.tools.fuzz;

/** Tern and the interpreter disagree, or Tern did not compile or run a program. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String message) {
        super(message, null, false, false);
    }
}
