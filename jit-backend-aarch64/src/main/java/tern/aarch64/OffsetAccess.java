package tern.aarch64;

import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Transfer;
import tern.lir.LirType;

/** A load or store at a constant offset from a register. It can take over the one for the neighbouring bytes. */
final class OffsetAccess extends Aarch64Instruction {
    private final Transfer transfer;
    private final int size;
    private final int register;
    private final int base;
    private final int offset;
    private final boolean mayPair;
    private @Nullable OffsetAccess partner;

    /** The register and the base are values, or {@link Step#raw} codes. */
    OffsetAccess(Transfer transfer, int size, int register, int base, int offset, boolean mayPair) {
        super(transfer.stores() ? "store" : "load");
        this.transfer = transfer;
        this.size = size;
        this.base = input(base);
        this.register = transfer.stores() || Step.isRaw(register) ? input(register) : def(register);
        this.offset = offset;
        this.mayPair = mayPair;
    }

    /** What moves a whole value, unless it takes one of SVE's instructions. */
    static @Nullable Transfer transferOf(LirType type, boolean stores) {
        return switch (type) {
            case INT, LONG, REF, NARROW -> stores ? Transfer.STORE : Transfer.LOAD;
            case FLOAT, DOUBLE, V128 -> stores ? Transfer.STORE_VECTOR : Transfer.LOAD_VECTOR;
            case V256, V512, MASK -> null;
        };
    }

    /** Takes over the access that runs next, if one instruction can do both. Registers must be assigned. */
    boolean absorb(OffsetAccess next) {
        boolean adjoins = transfer == next.transfer
                && size == next.size
                && field(base) == next.field(next.base)
                && Math.abs(offset - next.offset) == 1 << size
                && transfer.pairs(size, Math.min(offset, next.offset));
        boolean independent = transfer.stores()
                || (field(register) != next.field(next.register)
                        && (transfer == Transfer.LOAD_VECTOR || field(register) != field(base)));
        if (adjoins && independent && mayPair && next.mayPair && !next.checksNull()) {
            partner = next;
            return true;
        }
        return false;
    }

    @Override
    void emit(Aarch64Emitter e) {
        e.beforeAccess(this);
        if (partner == null) {
            e.asm.transfer(transfer, size, field(register), field(base), offset);
        } else {
            OffsetAccess low = offset < partner.offset ? this : partner;
            OffsetAccess high = low == this ? partner : this;
            e.asm.pair(transfer, size, low.field(low.register), high.field(high.register), field(base), low.offset);
        }
    }
}
