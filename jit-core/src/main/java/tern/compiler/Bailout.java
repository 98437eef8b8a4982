package tern.compiler;

/** Ends a compilation whose method is past a stated limit. Real programs almost never cause one. */
public final class Bailout extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Bailout(String reason) {
        super(reason, null, false, false);
    }
}
