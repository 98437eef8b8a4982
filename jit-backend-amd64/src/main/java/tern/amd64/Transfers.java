package tern.amd64;

import tern.amd64.asm.IntOp;
import tern.amd64.asm.VecOp;
import tern.stamp.ScalarType;

/** Which instruction moves so many bytes between memory and a register, and touches no others. */
final class Transfers {
    private Transfers() {}

    /** For a vector register. */
    static VecOp plain(int bytes, boolean stores) {
        return switch (bytes) {
            case 1 -> stores ? VecOp.PEXTRB : VecOp.PBROADCASTB;
            case 2 -> stores ? VecOp.PEXTRW : VecOp.PBROADCASTW;
            case 4 -> stores ? VecOp.MOVSS_STORE : VecOp.MOVSS;
            case 8 -> stores ? VecOp.MOVSD_STORE : VecOp.MOVSD;
            default -> stores ? VecOp.MOVUPS_STORE : VecOp.MOVUPS;
        };
    }

    /** For the lanes in a mask register. */
    static VecOp masked(int laneBytes, boolean stores) {
        return switch (laneBytes) {
            case 1 -> stores ? VecOp.MOVDQU8_STORE : VecOp.MOVDQU8;
            case 2 -> stores ? VecOp.MOVDQU16_STORE : VecOp.MOVDQU16;
            case 4 -> stores ? VecOp.MOVDQU32_STORE : VecOp.MOVDQU32;
            default -> stores ? VecOp.MOVDQU64_STORE : VecOp.MOVDQU64;
        };
    }

    /** For a general register, which a small type fills as its signedness says. */
    static IntOp extending(ScalarType type) {
        return switch (type) {
            case BYTE -> IntOp.MOVSX_BYTE;
            case UNSIGNED_BYTE -> IntOp.MOVZX_BYTE;
            case SHORT -> IntOp.MOVSX_WORD;
            case CHAR -> IntOp.MOVZX_WORD;
            default -> IntOp.MOV;
        };
    }
}
