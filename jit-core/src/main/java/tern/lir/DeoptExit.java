package tern.lir;

/**
 * A way out to the interpreter.
 *
 * @param actionAndReason the word for {@code JavaThread::_pending_deoptimization}
 * @param speculation the word for {@code JavaThread::_pending_failed_speculation}; 0 for none
 */
public record DeoptExit(LirState state, int actionAndReason, long speculation) {}
