package tern.amd64;

import java.util.Locale;
import jdk.vm.ci.meta.JavaMethod;
import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Reg;
import tern.graph.Node;
import tern.lir.Instruction;

/** An instruction that knows its own machine code. */
abstract class Amd64Instruction extends Instruction {
    /** A string, or the table entry or callee that the instruction is named after. */
    private final Object name;

    /** The load or store of the graph that a memory operand carries out. */
    @Nullable
    Node access;

    Amd64Instruction(Object name) {
        this.name = name;
    }

    abstract void emit(Amd64Emitter e);

    /** The register that the allocator chose for an operand. */
    final Reg reg(int operand) {
        return Registers.reg(location(operand));
    }

    @Override
    public final String name() {
        if (name instanceof JavaMethod callee) {
            return callee.format("call %h.%n");
        }
        return name instanceof Enum<?> op ? op.name().toLowerCase(Locale.ROOT) : name.toString();
    }
}
