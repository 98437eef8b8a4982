package tern.tools.fuzz.generate;

import java.util.List;
import tern.tools.fuzz.program.Routine;
import tern.tools.fuzz.program.Type;
import tern.tools.fuzz.program.Variable;

/** The state of generating one routine, which joins the generators of its parts. */
final class Context {
    final Dice dice;
    final Theme theme;
    final Type result;
    final List<Routine> callees;
    /** Virtual routines make no virtual calls, which bounds the depth of the stack. */
    final boolean callsVirtuals;

    final Values values = new Values(this);
    final References references = new References(this);
    final Conditions conditions = new Conditions(this);
    final Statements statements = new Statements(this);
    final Loops loops = new Loops(this);

    private int statementsLeft;
    private int names;

    Context(Dice dice, Theme theme, Type result, List<Routine> callees, boolean callsVirtuals, int statements) {
        this.dice = dice;
        this.theme = theme;
        this.result = result;
        this.callees = callees;
        this.callsVirtuals = callsVirtuals;
        this.statementsLeft = statements;
    }

    boolean hasRoom() {
        return statementsLeft > 0;
    }

    void countStatement() {
        statementsLeft--;
    }

    int newLabel() {
        return names++;
    }

    Variable newVariable(String prefix, Type type) {
        return new Variable(prefix + names++, type);
    }

    /** Whether to leave out a precaution against an exception. */
    boolean dares() {
        return dice.percent(theme.daring());
    }

    Type numberType() {
        return dice.pick(theme.numbers());
    }

    Type arrayType() {
        return dice.pick(theme.arrays());
    }

    Type anyType() {
        if (dice.percent(theme.objects())) {
            return dice.oneOf(Type.CELL, Type.CELL, Type.CELL, Type.OBJECT, arrayType());
        }
        return numberType();
    }
}
