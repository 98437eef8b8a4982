package tern.code;

/** A place in a {@link CodeBuffer}. Its offset is known only once the buffer has sized its branches. */
public final class Label {
    /** The number of plain bytes before the label; -1 until it is bound. */
    int bytesBefore = -1;

    /** The number of branches and paddings before the label. */
    int spansBefore;

    public boolean isBound() {
        return bytesBefore >= 0;
    }
}
