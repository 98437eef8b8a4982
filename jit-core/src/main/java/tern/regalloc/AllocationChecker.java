package tern.regalloc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirPrinter;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Move;
import tern.lir.RegisterSet;
import tern.lir.Role;

/**
 * Proves an allocation right, sharing no code with the allocator. It runs the allocated code on symbols: each register
 * and stack word holds one value of the original program, or nothing usable, and a merge keeps what all of its
 * predecessors agree on. Every operand must then find its value. A safepoint moves every object, so it wipes each
 * reference that its map does not name.
 */
public final class AllocationChecker {
    private static final int UNKNOWN = -1;

    private final Lir lir;
    private final int size;
    private final int[] @Nullable [] atEntry;
    private int[] cells = {};
    private LirBlock block;

    /** Off while the states still converge, when they claim too much. */
    private boolean judging;

    private AllocationChecker(Lir lir) {
        this.lir = lir;
        this.block = lir.blocks().get(0);
        this.atEntry = new int[lir.blocks().size()][];
        int stack = lir.frame().totalSize();
        for (Instruction instruction : block.instructions()) {
            for (int k = 0; k < instruction.operandCount(); k++) {
                if (Location.isIncoming(instruction.fixed(k))) {
                    stack = Math.max(stack, lir.frame().offset(instruction.fixed(k)) + Frame.WORD);
                }
            }
        }
        this.size = Location.REGISTERS + stack / Frame.WORD;
    }

    /** Throws an {@link IllegalStateException} that names the first fault. */
    public static void check(Lir lir) {
        AllocationChecker checker = new AllocationChecker(lir);
        checker.converge();
        checker.judging = true;
        for (LirBlock block : lir.blocks()) {
            checker.run(block);
        }
    }

    private void converge() {
        int[] nothing = new int[size];
        Arrays.fill(nothing, UNKNOWN);
        atEntry[0] = nothing;
        BitSet pending = new BitSet();
        pending.set(0);
        while (!pending.isEmpty()) {
            for (int b = pending.nextSetBit(0); b >= 0; b = pending.nextSetBit(b + 1)) {
                pending.clear(b);
                run(lir.blocks().get(b));
                for (LirBlock successor : block.successors()) {
                    if (meet(successor)) {
                        pending.set(successor.id());
                    }
                }
            }
        }
    }

    private boolean meet(LirBlock successor) {
        int[] known = atEntry[successor.id()];
        if (known == null) {
            atEntry[successor.id()] = cells.clone();
            return true;
        }
        boolean changed = false;
        for (int i = 0; i < size; i++) {
            if (known[i] != cells[i] && known[i] != UNKNOWN) {
                known[i] = UNKNOWN;
                changed = true;
            }
        }
        return changed;
    }

    private void run(LirBlock next) {
        block = next;
        cells = Objects.requireNonNull(atEntry[block.id()], "unreachable block").clone();
        for (Instruction instruction : block.instructions()) {
            if (instruction instanceof Move move) {
                execute(move);
            } else {
                execute(instruction);
            }
        }
        for (LirBlock successor : block.successors()) {
            if (successor.predecessors().size() > 1) {
                require(block.successors().size() == 1, block.instructions().getLast(), "takes a critical edge");
                passPhis(successor.phis(), successor.predecessors().indexOf(block));
            }
        }
    }

    private void passPhis(List<LirBlock.Phi> phis, int edge) {
        for (LirBlock.Phi phi : phis) {
            if (phi.location() != Location.NONE) {
                expect(block.instructions().getLast(), phi.input(edge), phi.location());
            }
        }
        for (LirBlock.Phi phi : phis) {
            if (phi.location() != Location.NONE) {
                write(phi.location(), lir.type(phi.value()), phi.value());
            }
        }
    }

    private void execute(Move move) {
        LirType type = move.type();
        boolean isConstant = move.from() == Location.CONSTANT;
        require(Location.isRegister(move.to()) || Location.isRegister(move.from()), move, "involves no register");
        require(isWritable(move.to(), type), move, "writes where it may not");
        require(isConstant ? lir.isConstant(move.constant()) : suits(move.from(), type), move, "has a bad source");
        int value = isConstant || isPinnedAt(move.constant(), move.from()) ? move.constant() : read(move.from());
        boolean whole = value != UNKNOWN && lir.type(value).bytes() <= type.bytes();
        write(move.to(), type, whole ? value : UNKNOWN);
    }

    private void execute(Instruction instruction) {
        if (judging) {
            checkConstraints(instruction);
        }
        writeOperands(instruction, Role.TEMP);
        expectOperands(instruction, Role.USE);
        expectOperands(instruction, Role.ANY);
        if (instruction.checksNull()) {
            expectState(instruction);
        }
        if (instruction.clobbersAny()) {
            clobber(instruction.clobbers());
        }
        if (instruction.isSafepoint()) {
            collect(instruction);
        }
        writeOperands(instruction, Role.DEF);
        expectOperands(instruction, Role.ALIVE);
        if (!instruction.checksNull()) {
            expectState(instruction);
        }
    }

    private void checkConstraints(Instruction instruction) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            int location = instruction.location(k);
            int fixed = instruction.fixed(k);
            int tie = instruction.tie(k);
            Role role = instruction.role(k);
            LirType type = lir.type(instruction.value(k));
            require(suits(location, type), instruction, "has an operand in the wrong class");
            require(tie < 0 || instruction.location(tie) == location, instruction, "breaks a tie");
            if (fixed != Location.NONE) {
                require(location == fixed, instruction, "ignores a fixed location");
                continue;
            }
            require(role == Role.ANY || Location.isRegister(location), instruction, "needs a register");
            if (!role.reads()) {
                require(isWritable(location, type), instruction, "writes a reserved register");
                require(!instruction.clobbers().contains(location), instruction, "uses a register that it clobbers");
                for (int other = 0; other < instruction.operandCount(); other++) {
                    boolean clash = other != k && !instruction.role(other).reads();
                    require(!clash || instruction.location(other) != location, instruction, "writes a register twice");
                }
            }
        }
    }

    private void collect(Instruction safepoint) {
        BitSet mapped = new BitSet();
        for (int entry : safepoint.references()) {
            int location = entry >>> 1;
            int value = read(location);
            LirType type = (entry & 1) == 0 ? LirType.REF : LirType.NARROW;
            require(value != UNKNOWN && lir.type(value) == type, safepoint, "maps what is no such reference");
            require(!mapped.get(cell(location)), safepoint, "maps a location twice");
            mapped.set(cell(location));
        }
        for (int i = 0; i < size; i++) {
            if (cells[i] != UNKNOWN && !mapped.get(i) && lir.type(cells[i]).isReference()) {
                cells[i] = UNKNOWN;
            }
        }
    }

    private void clobber(RegisterSet registers) {
        for (int register = 0; register < Location.REGISTERS; register++) {
            if (registers.contains(register)) {
                cells[register] = UNKNOWN;
            }
        }
    }

    private void writeOperands(Instruction instruction, Role role) {
        for (int k = 0; k < instruction.operandCount(); k++) {
            if (instruction.role(k) == role) {
                int value = instruction.value(k);
                write(instruction.location(k), lir.type(value), role == Role.DEF ? value : UNKNOWN);
            }
        }
    }

    private void expectOperands(Instruction instruction, Role role) {
        for (int k = 0; judging && k < instruction.operandCount(); k++) {
            if (instruction.role(k) == role) {
                expect(instruction, instruction.value(k), instruction.location(k));
            }
        }
    }

    private void expectState(Instruction instruction) {
        int[] values = instruction.stateValues();
        for (int i = 0; judging && i < values.length; i++) {
            expect(instruction, values[i], instruction.stateLocations()[i]);
        }
    }

    private void expect(Instruction instruction, int value, int location) {
        if (judging && !isPinnedAt(value, location) && read(location) != value) {
            throw fault(
                    instruction,
                    "does not find v" + value + " in " + lir.registers().name(location));
        }
    }

    private boolean isPinnedAt(int value, int location) {
        return lir.isPinned(value) && lir.home(value) == location;
    }

    private static boolean suits(int location, LirType type) {
        return Location.isStack(location)
                || (Location.isRegister(location)
                        && Location.classOf(location) == type.registerClass().index());
    }

    private boolean isWritable(int location, LirType type) {
        if (Location.isStack(location)) {
            return lir.frame().offset(location) + type.bytes() <= lir.frame().bodySize();
        }
        return suits(location, type) && lir.registers().allocatable().contains(location);
    }

    private int read(int location) {
        int first = cell(location);
        int value = first < 0 || first >= size ? UNKNOWN : cells[first];
        for (int i = 1; value != UNKNOWN && i < width(location, lir.type(value)); i++) {
            value = first + i < size && cells[first + i] == value ? value : UNKNOWN;
        }
        return value;
    }

    private void write(int location, LirType type, int value) {
        int first = cell(location);
        for (int i = first; i >= 0 && i < Math.min(size, first + width(location, type)); i++) {
            cells[i] = value;
        }
    }

    private int cell(int location) {
        return Location.isStack(location) ? Location.REGISTERS + lir.frame().offset(location) / Frame.WORD : location;
    }

    private static int width(int location, LirType type) {
        return Location.isStack(location) ? Math.ceilDiv(type.bytes(), Frame.WORD) : 1;
    }

    private void require(boolean condition, Instruction instruction, String otherwise) {
        if (judging && !condition) {
            throw fault(instruction, otherwise);
        }
    }

    private IllegalStateException fault(Instruction instruction, String problem) {
        String text = new LirPrinter(lir).instruction(instruction);
        return new IllegalStateException("bad allocation in " + block + ": '" + text + "' " + problem);
    }
}
