package tern.aarch64;

import jdk.vm.ci.meta.JavaMethod;
import tern.lir.Instruction;
import tern.lir.Location;

/** An instruction that knows its own machine code. */
abstract class Aarch64Instruction extends Instruction {
    /** A string, or the form or callee that the instruction is named after. */
    private final Object name;

    Aarch64Instruction(Object name) {
        this.name = name;
    }

    abstract void emit(Aarch64Emitter e);

    /** Declares an input, unless it is one that {@link Step#raw} made. */
    final int input(int operand) {
        return Step.isRaw(operand) ? operand : use(operand);
    }

    /** What goes into an operand's field: the code of its register, or the raw number. */
    final int field(int declared) {
        return Step.isRaw(declared) ? Step.number(declared) : Location.code(location(declared));
    }

    @Override
    public final String name() {
        return name instanceof JavaMethod callee ? callee.format("call %h.%n") : name.toString();
    }
}
