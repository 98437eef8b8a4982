package tern.aarch64;

import static tern.aarch64.Step.raw;
import static tern.aarch64.asm.Assembler.SP;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Op;
import tern.aarch64.asm.Transfer;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameArea;
import tern.graph.Node;
import tern.lir.Instruction;
import tern.lir.LirType;
import tern.nodes.Access;
import tern.nodes.Call;
import tern.nodes.MemoryOrder;
import tern.nodes.Poll;
import tern.stamp.Kind;

/**
 * Fits an access's address to the addressing modes, which add an index or an offset but not both. So most elements of
 * arrays are reached from a pointer to {@code base + (index << scale)}. Neighbouring accesses share that pointer, but
 * never across a safepoint, where the collector would not update it.
 */
final class Addresses {
    /** How far back to look for an access with the same pointer. */
    private static final int SHARING_SEARCH = 48;

    private static final int NONE = -1;

    private final Aarch64Selector s;

    /** The pointers that an access must provide for later ones, which were selected before it. */
    private final Map<Access, Integer> owed = new HashMap<>();

    Addresses(Aarch64Selector selector) {
        this.s = selector;
    }

    /** Appends a plain load into a value, or a plain store of a value or of {@link Step#ZERO}. */
    void transfer(Access access, Transfer transfer, int size, int register) {
        Node index = access.index();
        Instruction instruction;
        boolean scalesDirectly = access.scale() == 0 || access.scale() == size;
        if (index != null && access.offset() == 0 && scalesDirectly && !owed.containsKey(access) && !isBare(access)) {
            Node narrow = Operands.anyExtensionOf(index) == Base.UXTW ? index.input(0) : index;
            Op op = narrow == index && index.kind() == Kind.LONG ? transfer.indexed : transfer.indexedByInt;
            instruction = indexed(
                    transfer, op, size, register, s.operand(access.base()), s.operands.low(narrow), access.scale());
        } else {
            boolean inFrame = index == null && access.base() instanceof FrameArea;
            int pointer = inFrame ? s.pinned(Registers.location(SP)) : pointer(access);
            int offset = access.offset() + (inFrame ? s.areaOffset(access.base()) : 0);
            // The VM steps over an access that faults, and must not skip another with it.
            boolean mayPair = access.order() == MemoryOrder.PLAIN && !access.isRaw();
            instruction = Transfer.reaches(size, offset)
                    ? s.add(new OffsetAccess(transfer, size, register, pointer, offset, mayPair))
                    : indexed(transfer, transfer.indexed, size, register, pointer, s.operands.constant(offset), 0);
        }
        s.access(access, instruction);
    }

    private Instruction indexed(Transfer transfer, Op op, int size, int register, int base, int index, int scale) {
        int scales = raw(scale == 0 ? 0 : 1);
        return s.emit(
                transfer.stores()
                        ? new Step(op, size, register, base, index, scales)
                        : new Step(op, size, base, index, scales).into(register));
    }

    /** The whole address, for an instruction without addressing modes. */
    int exact(Access access) {
        int pointer = pointer(access);
        return access.offset() == 0 ? pointer : s.operands.plus(pointer, access.offset());
    }

    /** The address without its offset. Each access asks at most once. */
    int pointer(Access access) {
        Node index = access.index();
        if (index == null) {
            return s.operand(access.base());
        }
        if (isBare(access)) {
            return s.value(index);
        }
        int pointer = owed.getOrDefault(access, NONE);
        Access earlier = earlierWithSamePointer(access);
        if (earlier != null && earlier.kind() != Kind.VOID) {
            // A load that nobody asks for would be skipped.
            s.value(earlier);
        }
        pointer = pointer == NONE ? s.temp(LirType.LONG) : pointer;
        if (earlier != null) {
            owed.put(earlier, pointer);
        } else {
            s.emit(sum(s.operand(access.base()), index, access.scale()).into(pointer));
        }
        return pointer;
    }

    /** Whether the index is the address, as for memory outside the heap. */
    private static boolean isBare(Access access) {
        Node index = access.index();
        return Constant.is(access.base(), 0) && access.scale() == 0 && index != null && index.kind() == Kind.LONG;
    }

    private Step sum(int base, Node index, int scale) {
        if (index.kind() == Kind.INT) {
            return new Step(Base.ADD_EXTENDED, 3, base, s.operands.low(index), raw(Base.UXTW), raw(scale));
        }
        int extension = Operands.anyExtensionOf(index);
        return extension != Operands.NO_EXTENSION
                ? new Step(Base.ADD_EXTENDED, 3, base, s.operands.low(index.input(0)), raw(extension), raw(scale))
                : new Step(Base.ADD, 3, base, s.value(index), raw(Base.LSL), raw(scale));
    }

    private static @Nullable Access earlierWithSamePointer(Access access) {
        Fixed node = access.previous();
        for (int steps = 0; steps < SHARING_SEARCH; steps++, node = node.previous()) {
            if (node instanceof Block || node instanceof Call || node instanceof Poll) {
                break;
            }
            if (node instanceof Access other
                    && other.base() == access.base()
                    && other.index() == access.index()
                    && other.scale() == access.scale()) {
                return other;
            }
        }
        return null;
    }
}
