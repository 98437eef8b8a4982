package tern.amd64.asm;

import static tern.amd64.asm.Encoding.has;

import org.jspecify.annotations.Nullable;
import tern.code.CodeBuffer;

/**
 * Assembles every instruction. A vector instruction is {@code bytes} wide (16, 32 or 64; scalar ones count as 16) and
 * gets the shortest prefix that can express it: VEX where the CPU has AVX, EVEX where the operands ask for it.
 */
public final class Assembler extends IntAssembler {
    private final boolean avx;

    public Assembler(CodeBuffer out, boolean avx) {
        super(out);
        this.avx = avx;
    }

    /** {@code op target, source}. */
    public void op(VecOp op, int bytes, Operand target, Operand source) {
        op(op, bytes, target, null, source, 0, null, false);
    }

    /** {@code op target, source, immediate}. Without AVX, a shift must have its source in the target. */
    public void op(VecOp op, int bytes, Operand target, Operand source, int immediate) {
        op(op, bytes, target, null, source, immediate, null, false);
    }

    /** {@code op target, x, y}. Without AVX, {@code x} must be the target. */
    public void op(VecOp op, int bytes, Operand target, Reg x, Operand y) {
        op(op, bytes, target, x, y, 0, null, false);
    }

    /**
     * The general form, {@code op target{mask}, x, y, immediate}.
     *
     * @param x the first of two sources, or null if the instruction has one
     * @param immediate ignored if the instruction has none
     * @param zeroing whether the lanes outside the mask become zero, instead of keeping their value
     */
    public void op(
            VecOp op,
            int bytes,
            Operand target,
            @Nullable Reg x,
            Operand y,
            int immediate,
            @Nullable Reg mask,
            boolean zeroing) {
        int encoding = op.encoding;
        int form = Encoding.form(encoding);
        boolean stores = form == Encoding.MR || form == Encoding.MVR;
        Operand rm = stores ? target : y;
        Reg reg = (Reg) (stores ? y : target);
        int regField = form == Encoding.VM ? Encoding.extension(encoding) : reg.code();
        Reg second = form == Encoding.VM ? reg : x;
        int vvvv = second == null ? 0 : second.code();

        int highest = reg.code() | vvvv | (rm instanceof Reg register ? register.code() : 0);
        boolean evex = bytes == 64
                || highest >= 16
                || mask != null
                || !has(encoding, Encoding.VEX)
                || (reg.file() == Reg.File.MASK && has(encoding, Encoding.EVEX));
        int prefix = evex ? Encoding.EVEX : avx ? Encoding.VEX : Encoding.SSE;
        boolean destructive = second == null || second == (form == Encoding.VM ? rm : reg);
        if (!has(encoding, prefix) || (!avx && (evex || bytes > 16 || !destructive))) {
            throw new IllegalArgumentException("cannot encode " + op + " " + target + ", " + x + ", " + y);
        }
        if (listing) {
            list(text(op, prefix, bytes, target, x, y, immediate, mask, zeroing));
        }

        boolean wide = has(encoding, Encoding.W1);
        if (evex) {
            encoder.evex(encoding, bytes, regField, vvvv, rm, mask, zeroing);
        } else if (avx) {
            encoder.vex(encoding, wide, bytes, regField, vvvv, rm);
        } else {
            encoder.legacy(encoding, wide ? 8 : 4, regField, rm, false);
        }
        if (has(encoding, Encoding.IB)) {
            encoder.immediate(immediate, 1);
        }
    }

    private static Text text(
            VecOp op,
            int prefix,
            int bytes,
            Operand target,
            @Nullable Reg x,
            Operand y,
            int immediate,
            @Nullable Reg mask,
            boolean zeroing) {
        int encoding = op.encoding;
        int form = Encoding.form(encoding);
        boolean stores = form == Encoding.MR || form == Encoding.MVR;
        boolean sse = prefix == Encoding.SSE;
        int rmBytes = Encoding.operandBytes(encoding, bytes);
        int regBytes = has(encoding, Encoding.NARROWS) ? bytes / 2 : bytes;

        String name = prefix == Encoding.EVEX && op.evexName != null ? op.evexName : op.name();
        Text text = Text.of(sse || name.startsWith("K") ? "" : "v", name);
        text.add(target, shown(target, encoding, stores ? rmBytes : regBytes)).mask(mask, zeroing);
        if (x != null && !sse) {
            text.add(x, bytes);
        }
        if (form != Encoding.VM || !sse) {
            text.add(y, shown(y, encoding, stores ? regBytes : rmBytes));
        }
        if (op == VecOp.BLENDVPS || op == VecOp.BLENDVPD || op == VecOp.PBLENDVB) {
            return text.add(Reg.vector(immediate >> 4), bytes);
        }
        return has(encoding, Encoding.IB) ? text.add(immediate) : text;
    }

    private static int shown(Operand operand, int encoding, int bytes) {
        boolean general = operand instanceof Reg register && register.file() == Reg.File.GENERAL;
        return general ? (has(encoding, Encoding.W1) ? 8 : 4) : bytes;
    }
}
