package tern.aarch64;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;

/** The operations whose second operand may be an immediate, or a register that is shifted or extended on the way. */
@SuppressWarnings("ImmutableEnumChecker") // An Op never changes.
enum Alu {
    ADD(Base.ADD, Base.ADD_IMMEDIATE, Base.SUB_IMMEDIATE, Base.ADD_EXTENDED, null),
    SUB(Base.SUB, Base.SUB_IMMEDIATE, Base.ADD_IMMEDIATE, Base.SUB_EXTENDED, null),
    CMP(Base.CMP, Base.CMP_IMMEDIATE, Base.CMN_IMMEDIATE, Base.CMP_EXTENDED, null),
    CMN(Base.CMN, Base.CMN_IMMEDIATE, Base.CMP_IMMEDIATE, null, null),
    AND(Base.AND, Base.AND_IMMEDIATE, null, null, Base.BIC),
    ORR(Base.ORR, Base.ORR_IMMEDIATE, null, null, Base.ORN),
    EOR(Base.EOR, Base.EOR_IMMEDIATE, null, null, Base.EON),
    TST(Base.TST, Base.TST_IMMEDIATE, null, null, null);

    final Op shifted;
    final Op immediate;

    /** Does the same with the negated immediate. The logical operations have none. */
    final @Nullable Op negatedImmediate;

    final @Nullable Op extended;

    /** Does the same with the complement of a shifted register. */
    final @Nullable Op complemented;

    Alu(Op shifted, Op immediate, @Nullable Op negatedImmediate, @Nullable Op extended, @Nullable Op complemented) {
        this.shifted = shifted;
        this.immediate = immediate;
        this.negatedImmediate = negatedImmediate;
        this.extended = extended;
        this.complemented = complemented;
    }
}
