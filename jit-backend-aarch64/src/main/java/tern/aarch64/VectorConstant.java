package tern.aarch64;

import static tern.aarch64.asm.Assembler.SCRATCH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Assembler;
import tern.aarch64.asm.Base;
import tern.aarch64.asm.Immediates;
import tern.aarch64.asm.Neon;
import tern.aarch64.asm.Sve;
import tern.aarch64.asm.Transfer;

/** A vector or predicate that the allocator can make again instead of spilling it. */
final class VectorConstant implements jdk.vm.ci.meta.Constant {
    /** What the register holds. */
    enum Sort {
        /** The same bits in each lane. */
        REPEATED,
        /** 0, 1, 2 and so on, which SVE makes in one instruction. */
        NUMBERS,
        /** Any bytes, which lie in the data section. */
        TABLE,
        /** A predicate for that many bytes. */
        FIRST_BYTES
    }

    final Sort sort;
    private final int size;
    private final long bits;
    private final byte[] table;

    VectorConstant(Sort sort, int size, long bits) {
        this(sort, size, bits, new byte[0]);
    }

    VectorConstant(byte[] table) {
        this(Sort.TABLE, 0, Arrays.hashCode(table), table);
    }

    private VectorConstant(Sort sort, int size, long bits, byte[] table) {
        this.table = table;
        this.sort = sort;
        this.size = bits == 0 && sort == Sort.REPEATED ? 0 : size;
        this.bits = bits;
    }

    void load(Aarch64Emitter e, int register) {
        Assembler asm = e.asm;
        if (sort == Sort.FIRST_BYTES && bits == 0) {
            asm.emit(Sve.PFALSE, 0, register);
        } else if (sort == Sort.FIRST_BYTES) {
            asm.emit(Sve.PTRUE, 0, register, Immediates.firstLanes((int) bits));
        } else if (sort == Sort.NUMBERS) {
            asm.emit(Sve.INDEX, size, register);
        } else if (sort == Sort.TABLE) {
            e.assembly().dataReference(e.assembly().data().add(table));
            asm.emit(Base.ADR, 2, SCRATCH);
            if (e.cpu.sve) {
                asm.emit(Sve.LDR, 0, register, SCRATCH);
            } else {
                asm.transfer(Transfer.LOAD_VECTOR, 4, register, SCRATCH, 0);
            }
        } else if (bits == 0) {
            // Like every write of a NEON register, this clears the rest of an SVE register.
            asm.emit(Base.MOVI_ZERO, 0, register);
        } else {
            asm.move(Math.max(2, size), SCRATCH, bits);
            asm.emit(e.cpu.sve ? Sve.DUP : Neon.DUP, size, register, SCRATCH);
        }
    }

    @Override
    public boolean isDefaultForKind() {
        return bits == 0 && sort == Sort.REPEATED;
    }

    @Override
    public String toValueString() {
        return sort + " " + bits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VectorConstant that
                && sort == that.sort
                && size == that.size
                && bits == that.bits
                && Arrays.equals(table, that.table);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits) + size;
    }
}
