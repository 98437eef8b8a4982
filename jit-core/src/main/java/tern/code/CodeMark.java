package tern.code;

import tern.nodes.Invoke;

/** The places that HotSpot must know in a piece of code, named as its {@code CodeInstaller} names them. */
public enum CodeMark {
    UNVERIFIED_ENTRY,
    VERIFIED_ENTRY,
    OSR_ENTRY,
    FRAME_COMPLETE,
    ENTRY_BARRIER_PATCH,
    EXCEPTION_HANDLER_ENTRY,
    DEOPT_HANDLER_ENTRY,
    DEOPT_MH_HANDLER_ENTRY,
    INVOKESTATIC,
    INVOKESPECIAL,
    INVOKEVIRTUAL,
    INVOKEINTERFACE,
    POLL_FAR,
    POLL_RETURN_FAR,
    /** Only AMD64 has it. */
    Z_BARRIER_RELOCATION_FORMAT_LOAD_GOOD_BEFORE_SHL;

    /** The mark of a Java call. */
    public static CodeMark of(Invoke.Dispatch dispatch) {
        return switch (dispatch) {
            case STATIC -> INVOKESTATIC;
            case SPECIAL -> INVOKESPECIAL;
            case VIRTUAL -> INVOKEVIRTUAL;
            case INTERFACE -> INVOKEINTERFACE;
        };
    }

    /** Whether the mark names an entry or a part of the prologue, of which there is only one. */
    boolean isUnique() {
        return compareTo(INVOKESTATIC) < 0;
    }

    /** Whether the mark says how the next Java call is linked. */
    boolean isInvoke() {
        return compareTo(INVOKESTATIC) >= 0 && compareTo(INVOKEINTERFACE) <= 0;
    }
}
