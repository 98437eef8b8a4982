package tern.amd64.asm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tern.amd64.asm.Encoding.has;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AssemblerTest {
    private static final int ROUNDS = 100;

    // What the table leaves to its users: the register files, widths and masks that each instruction accepts.
    private static final String GENERAL_RM = "MOV[DQ](_STORE)?|CVTSI2.*|.*_GENERAL|PEXTR.|PINSR.|KMOVQ_FROM";
    private static final String GENERAL_REG = "CVTTS.2SI.*|P?MOVMSK.*|KMOVQ_TO";
    private static final String MASK_REG = "PCMPU?[BWDQ]|PTESTN?M.|K.*";
    private static final String MASK_RM = "PMOVM2.|K.*";
    private static final String REGISTER_ONLY = "P?MOVMSK.*|.*_GENERAL|PMOVM2.|K(?!MOVQ$|MOVQ_STORE).*|PS.*_IMM|PSRLDQ";
    private static final String MEMORY_ONLY = "MOVS[SD].*|PMASKMOV.*|KMOVQ_STORE";
    private static final String SCALAR =
            "(?!PMINS|PMAXS|PABS|PACK).*S[SD](_.*)?|CVTTS.*|MOV[DQ](_STORE)?|PEXTR.|PINSR.|K.*";
    private static final String CROSSES_HALVES = "PERM[DQ].*|EXTRACTI128";
    private static final String UNMASKED =
            "MOV[DQ](_STORE)?|UCOMI.*|CVTSI2.*|CVTTS.*|PEXTR.|PINSR.|PMOVM2.|PSADBW|PSRLDQ";

    private final Oracle oracle = new Oracle();

    @ParameterizedTest
    @EnumSource
    void everyEncodingOfTheTable(VecOp op) {
        for (int prefix : new int[] {Encoding.SSE, Encoding.VEX, Encoding.EVEX}) {
            for (int round = 0; round < ROUNDS && has(op.encoding, prefix); round++) {
                check(op, prefix);
            }
        }
    }

    private void check(VecOp op, int prefix) {
        String name = op.name();
        int form = Encoding.form(op.encoding);
        boolean evex = prefix == Encoding.EVEX;
        boolean stores = form == Encoding.MR || form == Encoding.MVR;
        boolean toMask = name.matches(MASK_REG) || (evex && name.matches("CMP.."));
        int registers = evex ? 32 : 16;

        Reg reg = register(name.matches(GENERAL_REG), toMask, registers);
        Reg rmRegister = register(name.matches(GENERAL_RM), name.matches(MASK_RM), registers);
        boolean memory = name.matches(MEMORY_ONLY) || (!name.matches(REGISTER_ONLY) && oracle.below(2) == 0);
        Operand rm = memory ? oracle.address() : prefix == Encoding.SSE && form == Encoding.VM ? reg : rmRegister;
        Reg second = prefix == Encoding.SSE ? reg : register(false, name.startsWith("K"), registers);
        Reg x = form == Encoding.RVM || form == Encoding.MVR ? second : null;
        Reg mask = evex && !name.matches(UNMASKED) && oracle.below(2) == 0 ? Reg.mask(1 + oracle.below(7)) : null;
        boolean zeroing = mask != null && !toMask && !(stores && memory) && oracle.below(2) == 0;
        int immediate = oracle.below(name.contains("BLENDV") ? 256 : 128);
        int bytes = width(op, prefix);
        oracle.agrees(
                prefix != Encoding.SSE,
                a -> a.op(op, bytes, stores ? rm : reg, x, stores ? reg : rm, immediate, mask, zeroing));
    }

    private int width(VecOp op, int prefix) {
        if (op.name().startsWith("K") && op.isBinary()) {
            return 32;
        }
        if (prefix == Encoding.SSE || op.name().matches(SCALAR)) {
            return 16;
        }
        int widest = prefix == Encoding.EVEX ? 64 : 32;
        int narrowest = op == VecOp.EXTRACTI64X4 ? 64 : op.name().matches(CROSSES_HALVES) ? 32 : 16;
        return Math.clamp(oracle.pick(16, 32, 64), narrowest, widest);
    }

    private Reg register(boolean general, boolean mask, int vectors) {
        return general ? oracle.general() : mask ? Reg.mask(oracle.below(8)) : Reg.vector(oracle.below(vectors));
    }

    @Test
    void evexScalesShortDisplacements() {
        assertThat(Oracle.bytes(true, a -> a.op(VecOp.MOVDQU, 64, Reg.vector(0), new Address(Reg.RAX, 127 * 64))))
                .hasSize(7);
    }

    @Test
    void sseRefusesAThirdRegister() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Oracle.bytes(false, a -> a.op(VecOp.ADDSD, 16, Reg.vector(0), Reg.vector(1), Reg.vector(2))));
    }
}
