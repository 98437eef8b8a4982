package tern.aarch64;

import static tern.aarch64.Step.raw;
import static tern.aarch64.asm.Assembler.SP;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tern.aarch64.asm.Transfer;
import tern.lir.Frame;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.Location;
import tern.lir.Marker;
import tern.lir.Move;

/** Joins neighbouring loads and stores, the allocator's among them, into {@code ldp} and {@code stp}. */
final class Pairing {
    private Pairing() {}

    static void run(Lir lir) {
        for (LirBlock block : lir.blocks()) {
            List<Instruction> kept = new ArrayList<>(block.instructions().size());
            OffsetAccess open = null;
            int openAt = 0;
            for (Instruction instruction : block.instructions()) {
                OffsetAccess access = asAccess(instruction, lir.frame());
                if (open != null && access != null && open.absorb(access)) {
                    kept.set(openAt, open);
                    open = null;
                    continue;
                }
                if (!(instruction instanceof Marker)) {
                    open = access;
                    openAt = kept.size();
                }
                kept.add(instruction);
            }
            block.setInstructions(kept);
        }
    }

    private static @Nullable OffsetAccess asAccess(Instruction instruction, Frame frame) {
        if (instruction instanceof Move move && (Location.isStack(move.to()) || Location.isStack(move.from()))) {
            boolean stores = Location.isStack(move.to());
            Transfer transfer = OffsetAccess.transferOf(move.type(), stores);
            int register = raw(Location.code(stores ? move.from() : move.to()));
            int offset = frame.offset(stores ? move.to() : move.from());
            return transfer == null
                    ? null
                    : new OffsetAccess(transfer, Aarch64Emitter.size(move.type()), register, raw(SP), offset, true);
        }
        return instruction instanceof OffsetAccess access ? access : null;
    }
}
