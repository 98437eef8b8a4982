package tern.tools.fuzz.program;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * What a tree does with its parts. A variable that is not in scope reads as zero and a jump without a target does
 * nothing, so a program stays valid whichever of its parts the shrinker drops.
 */
public sealed interface Form {
    /** Evaluates the parts in order, then runs straight-line code. In the text, {@code #n} stands for part n. */
    record Operation(String text, Consumer<MethodVisitor> code) implements Form {}

    /** A number, a string or null; for a condition, a boolean. */
    record Literal(@Nullable Object value) implements Form {}

    record Read(Variable variable) implements Form {}

    /** Also yields the value, unless the tree is void. */
    record Assign(Variable variable) implements Form {}

    record Increment(Variable variable, int amount) implements Form {}

    /** The variable lives until its block ends, and then its slot is used again. */
    record Declare(Variable variable) implements Form {}

    /** Statements. Unless the tree is void, its last part is its value, and operands may wait on the stack. */
    record Block() implements Form {}

    /** A condition and two arms, as a statement or a value. */
    record If() implements Form {}

    /** Two operands. The flag chooses between the two floating-point comparison bytecodes. */
    record Compare(Relation relation, boolean nanIsGreater) implements Form {}

    record Not() implements Form {}

    record And() implements Form {}

    /** A key, an arm for each of the ascending keys, and the default. Arms of a statement may fall through. */
    record Switch(List<Integer> keys, boolean fallsThrough) implements Form {}

    /** A condition, a body and a step. */
    record Loop(int label, Layout layout) implements Form {
        public static final int CONTINUE = 0;
        public static final int BREAK = 1;
    }

    /** Statements that jump to each other freely, and so make irreducible loops. */
    record Sections(int label) implements Form {}

    /** Jumps to a place of an enclosing loop, or to one of enclosing sections. */
    record Jump(int label, int place) implements Form {}

    record Return() implements Form {}

    /** A body and its handler, which either shows the exception or drops it unread. */
    record Catch(Class<? extends Throwable> exception, boolean drops) implements Form {}

    /** A body, and a statement that runs however the body ends. */
    record Finally() implements Form {}

    /** An object and a body. */
    record Synchronized() implements Form {}

    /** Where a loop has its condition. */
    enum Layout {
        TEST_FIRST,
        /** Last, but the loop is entered by a jump to it. */
        JUMP_TO_TEST,
        BODY_FIRST
    }

    /** In the order of the branch bytecodes. */
    enum Relation {
        EQ("=="),
        NE("!="),
        LT("<"),
        GE(">="),
        GT(">"),
        LE("<=");

        final String symbol;

        Relation(String symbol) {
            this.symbol = symbol;
        }

        public Relation negated() {
            return switch (this) {
                case EQ -> NE;
                case NE -> EQ;
                case LT -> GE;
                case GE -> LT;
                case GT -> LE;
                case LE -> GT;
            };
        }
    }
}
