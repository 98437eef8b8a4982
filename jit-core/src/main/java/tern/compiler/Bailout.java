package tern.compiler;

/** Ends a compilation whose method is past a stated limit. Real programs almost never cause one. */
public final class Bailout extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean retry;

    public Bailout(String reason) {
        this(reason, false);
    }

    Bailout(String reason, boolean retry) {
        super(reason, null, false, false);
        this.retry = retry;
    }

    /** Whether a later attempt may fare better. */
    boolean retry() {
        return retry;
    }
}
