package tern.aarch64.asm;

import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tern.code.CodeBuffer;
import tern.code.Label;

/** Writes instructions, and the short sequences that stand in for one whose constant or target is out of reach. */
public final class Assembler implements CodeBuffer.Filler {
    /** Register 31 reads as zero in most instructions, and is the stack pointer in addresses and some additions. */
    public static final int ZR = 31;

    public static final int SP = 31;

    /** A register that holds nothing between instructions. {@link #transfer} may overwrite it. */
    public static final int SCRATCH = 8;

    public static final int INSTRUCTION_BYTES = 4;

    private static final int HALF_WORD = 0xFFFF;

    private final CodeBuffer code;
    private @Nullable BiConsumer<String, @Nullable Label> listing;

    public Assembler(CodeBuffer code) {
        this.code = code;
    }

    /** From now on, reports each instruction's text and label. */
    public void listTo(@Nullable BiConsumer<String, @Nullable Label> consumer) {
        listing = consumer;
    }

    /** Writes an instruction from the contents of its fields. Those left out at the end are zero. */
    public void emit(Op op, int size, int... operands) {
        if (listing != null) {
            listing.accept(Text.of(op, size, operands), null);
        }
        code.emit32(op.encode(size, operands));
    }

    /** Writes an instruction without operands. */
    public void emit(Op op) {
        emit(op, op.minSize);
    }

    /** Loads any constant, in as few instructions as a move and its insertions take. */
    public void move(int size, int register, long constant) {
        int parts = 1 << (size - 1);
        int zeros = 0;
        int ones = 0;
        for (int i = 0; i < parts; i++) {
            zeros += part(constant, i) == 0 ? 1 : 0;
            ones += part(constant, i) == HALF_WORD ? 1 : 0;
        }
        int mask = Math.max(zeros, ones) < parts - 1 ? Immediates.logical(constant, size) : Immediates.NONE;
        if (mask != Immediates.NONE) {
            emit(Base.ORR_IMMEDIATE, size, register, ZR, mask);
            return;
        }
        int background = ones > zeros ? HALF_WORD : 0;
        int first = 0;
        while (Math.max(zeros, ones) < parts && part(constant, first) == background) {
            first++;
        }
        emit(background == 0 ? Base.MOVZ : Base.MOVN, size, register, part(constant, first) ^ background, first);
        for (int i = first + 1; i < parts; i++) {
            if (part(constant, i) != background) {
                emit(Base.MOVK, size, register, part(constant, i), i);
            }
        }
    }

    /** Loads 48 bits with the three instructions that the VM knows how to patch. */
    public void movePatchable(int register, long address) {
        for (int i = 0; i < 3; i++) {
            emit(i == 0 ? Base.MOVZ : Base.MOVK, 3, register, part(address, i), i);
        }
    }

    /** Loads a compressed pointer that the VM fills in. It tells this form by the upper half coming first. */
    public void movePatchableNarrow(int register) {
        emit(Base.MOVZ, 3, register, 0, 1);
        emit(Base.MOVK, 3, register, 0, 0);
    }

    private static int part(long constant, int index) {
        return (int) (constant >>> (16 * index)) & HALF_WORD;
    }

    /** Adds a number of up to 24 bits to an address. Both registers may be the stack pointer. */
    public void add(int to, int from, int amount) {
        Op op = amount < 0 ? Base.SUB_IMMEDIATE : Base.ADD_IMMEDIATE;
        int high = Math.abs(amount) >> 12;
        int low = Math.abs(amount) & 0xFFF;
        if (high != 0) {
            emit(op, 3, to, from, high, 1);
        }
        if (low != 0 || (high == 0 && to != from)) {
            emit(op, 3, to, high == 0 ? from : to, low);
        }
    }

    /** Loads or stores at any offset; in one instruction if {@link Transfer#reaches} says so. */
    public void transfer(Transfer transfer, int size, int register, int base, int offset) {
        if (Transfer.isScaled(size, offset)) {
            emit(transfer.scaled, size, register, base, offset >> size);
        } else if (Transfer.reaches(size, offset)) {
            emit(transfer.unscaled, size, register, base, offset);
        } else {
            move(3, SCRATCH, offset);
            emit(transfer.indexed, size, register, base, SCRATCH);
        }
    }

    /** Loads or stores two neighbours, where {@link Transfer#pairs} allows it. */
    public void pair(Transfer transfer, int size, int first, int second, int base, int offset) {
        emit(Objects.requireNonNull(transfer.pair), size, first, second, base, offset >> size);
    }

    public void load(int size, int register, int base, int offset) {
        transfer(Transfer.LOAD, size, register, base, offset);
    }

    public void store(int size, int register, int base, int offset) {
        transfer(Transfer.STORE, size, register, base, offset);
    }

    public void jump(Label target) {
        refer(target, new Reference(Base.B, 2));
    }

    public void jumpIf(Cond cond, Label target) {
        refer(target, new Reference(Base.B_COND, 2, cond.code()));
    }

    /** Jumps if it is as {@code zero} says, whether a register is zero. */
    public void jumpIfZero(boolean zero, int size, int register, Label target) {
        refer(target, new Reference(zero ? Base.CBZ : Base.CBNZ, size, register));
    }

    public void jumpIfBit(boolean set, int register, int bit, Label target) {
        refer(target, new Reference(set ? Base.TBNZ : Base.TBZ, bit < 32 ? 2 : 3, register, bit));
    }

    /** Takes the address of a label. */
    public void address(int register, Label target) {
        refer(target, new Reference(Base.ADR, 2, register));
    }

    private void refer(Label target, Reference reference) {
        if (listing != null) {
            String text = Text.of(reference.op, reference.size, reference.operands);
            listing.accept(text.substring(0, text.lastIndexOf(" #")), target);
        }
        code.branch(target, reference);
    }

    @Override
    public void fill(CodeBuffer out, int bytes) {
        for (int filled = 0; filled < bytes; filled += INSTRUCTION_BYTES) {
            out.emit32(Base.NOP.encode(0));
        }
    }
}
