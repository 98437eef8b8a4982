package tern.bench;

/** A benchmark computed something other than it should, which points at the compiler. */
public final class WrongResultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private WrongResultException(String message) {
        super(message);
    }

    public static void check(boolean holds, String expectation) {
        if (!holds) {
            throw new WrongResultException("expected that " + expectation);
        }
    }

    public static void checkEqual(long actual, long expected, String what) {
        if (actual != expected) {
            throw new WrongResultException(what + " is " + actual + " but should be " + expected);
        }
    }
}
