package tern.lir;

/**
 * What an instruction does with an operand. An instruction reads its inputs <em>early</em> and writes its results
 * <em>late</em>, so a result may share the register of a plain use.
 */
public enum Role {
    /** Read early, from a register. */
    USE,
    /** Read early, from a register or a stack slot. */
    ANY,
    /** Read from a register that no result, temporary or clobber touches. */
    ALIVE,
    /** A register to scribble on, distinct from every other operand. */
    TEMP,
    /** Written late. */
    DEF;

    public boolean reads() {
        return this != TEMP && this != DEF;
    }
}
