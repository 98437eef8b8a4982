package tern.lir;

import java.util.Locale;
import jdk.vm.ci.code.BytecodePosition;
import org.jspecify.annotations.Nullable;

/** Writes LIR as text, before or after allocation. */
public final class LirPrinter {
    private final Lir lir;

    public LirPrinter(Lir lir) {
        this.lir = lir;
    }

    public String method() {
        StringBuilder text = new StringBuilder();
        for (LirBlock block : lir.blocks()) {
            text.append(header(block)).append('\n');
            for (LirBlock.Phi phi : block.phis()) {
                text.append("    ").append(operand(phi.value(), phi.location())).append(" = phi");
                for (int p = 0; p < block.predecessors().size(); p++) {
                    text.append(' ').append(operand(phi.input(p), Location.NONE));
                }
                text.append('\n');
            }
            for (Instruction instruction : block.instructions()) {
                text.append("    ").append(instruction(instruction)).append('\n');
            }
        }
        return text.toString();
    }

    public static String header(LirBlock block) {
        return block + ": frequency " + (float) block.frequency() + ", from " + block.predecessors() + " to "
                + block.successors();
    }

    /** The place in the source, as {@code File.java:12}; empty if it is unknown. */
    public static String source(@Nullable BytecodePosition position) {
        if (position == null || position.getBCI() < 0) {
            return "";
        }
        StackTraceElement element = position.getMethod().asStackTraceElement(position.getBCI());
        return element.getFileName() + ":" + element.getLineNumber();
    }

    public String instruction(Instruction instruction) {
        RegisterFile registers = lir.registers();
        if (instruction instanceof Move move) {
            String from = move.from() == Location.CONSTANT
                    ? operand(move.constant(), Location.NONE)
                    : registers.name(move.from());
            return registers.name(move.to()) + " = move." + lowerCase(move.type()) + " " + from;
        }
        StringBuilder results = new StringBuilder();
        StringBuilder text = new StringBuilder(instruction.name());
        for (int i = 0; i < instruction.operandCount(); i++) {
            Role role = instruction.role(i);
            int location = instruction.location(i) == Location.NONE ? instruction.fixed(i) : instruction.location(i);
            String operand = operand(instruction.value(i), location);
            if (role == Role.DEF) {
                results.append(operand).append(' ');
            } else {
                text.append(role == Role.TEMP ? " temp " : " ").append(operand);
            }
        }
        if (instruction.state() != null) {
            text.append(instruction.isSafepoint() ? " state {" : " exit {");
            int[] values = instruction.stateValues();
            int[] locations = instruction.stateLocations();
            for (int i = 0; i < values.length; i++) {
                text.append(i == 0 ? "" : " ");
                text.append(operand(values[i], i < locations.length ? locations[i] : Location.NONE));
            }
            text.append('}');
        }
        for (int entry : instruction.references()) {
            text.append((entry & 1) == 0 ? " ref:" : " narrow:").append(registers.name(entry >>> 1));
        }
        return results.isEmpty() ? text.toString() : results + "= " + text;
    }

    private String operand(int value, int location) {
        String name = lir.isConstant(value) ? "#" + lir.constant(value).toValueString() : "v" + value;
        return location == Location.NONE ? name : name + ":" + lir.registers().name(location);
    }

    private static String lowerCase(LirType type) {
        return type.name().toLowerCase(Locale.ROOT);
    }
}
