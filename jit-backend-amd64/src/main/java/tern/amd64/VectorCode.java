package tern.amd64;

import org.jspecify.annotations.Nullable;
import tern.amd64.asm.Cc;
import tern.amd64.asm.IntOp;
import tern.amd64.asm.Operand;
import tern.amd64.asm.Reg;
import tern.amd64.asm.VecOp;
import tern.code.Label;

/**
 * Any one instruction on vector or mask registers, floating-point arithmetic among them. It starts with the source that
 * may be in memory, and the other operands are added as the instruction has them.
 */
final class VectorCode extends Amd64Instruction {
    private final VecOp op;
    private final int bytes;
    private final Input last;
    private @Nullable Input destination;
    private int first = Input.NONE;
    private int mask = Input.NONE;
    private int selector = Input.NONE;
    private int result = Input.NONE;
    private int immediate;

    VectorCode(VecOp op, int bytes, Input last) {
        super(op);
        this.op = op;
        this.bytes = bytes;
        this.last = last.declare(this);
    }

    /** Adds the first of two sources. */
    VectorCode after(int value) {
        first = use(value);
        return this;
    }

    VectorCode with(int immediateByte) {
        immediate = immediateByte;
        return this;
    }

    /** Adds a mask register. The other lanes keep those of {@link #overwriting}, or else become zero. */
    VectorCode under(int maskValue) {
        mask = maskValue == Input.NONE ? Input.NONE : use(maskValue);
        return this;
    }

    /** Adds the vector that steers a blend. */
    VectorCode steeredBy(int maskValue) {
        selector = use(maskValue);
        return this;
    }

    /** Gives the instruction a result, which without AVX overwrites the first source. */
    VectorCode into(int value, Cpu cpu) {
        if (cpu.avx || first == Input.NONE) {
            result = def(value);
        } else {
            result = defTied(value, first);
            if (op.commutes() && last.isValue()) {
                commutative(first, last.operand());
            }
        }
        return this;
    }

    /** Gives the instruction a result that it also reads, as {@code old}. */
    VectorCode overwriting(int old, int value) {
        result = defTied(value, use(old));
        return this;
    }

    VectorCode storingTo(Input memory) {
        destination = memory.declare(this);
        return this;
    }

    @Override
    void emit(Amd64Emitter e) {
        Reg governing = mask == Input.NONE ? null : reg(mask);
        Operand target = destination != null ? destination.resolve(e) : reg(result);
        boolean zeroing = governing != null
                && target instanceof Reg register
                && register.file() == Reg.File.VECTOR
                && tie(result) < 0
                && !op.isBlend();
        int lastByte = selector == Input.NONE ? immediate : reg(selector).code() << 4;
        e.asm.op(
                op,
                bytes,
                target,
                first == Input.NONE ? null : reg(first),
                last.resolve(e),
                lastByte,
                governing,
                zeroing);
    }

    /** Converts an integer. The instruction keeps the rest of its register, so that is cleared, not waited for. */
    static final class FromInteger extends Amd64Instruction {
        private final VecOp op;
        private final Input source;
        private final int result;

        FromInteger(VecOp op, int result, Input source) {
            super(op);
            this.op = op;
            this.source = source.declare(this);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            Reg target = reg(result);
            e.asm.op(VecOp.XORPS, 16, target, target, target);
            e.asm.op(op, 16, target, target, source.resolve(e));
        }
    }

    /** Java's cast to an integer. Where Java saturates or gives zero, the CPU gives {@code MIN_VALUE}. */
    static final class ToInteger extends Amd64Instruction {
        private final boolean fromDouble;
        private final int size;
        private final int source;
        private final int result;

        ToInteger(boolean fromDouble, int size, int result, int source) {
            super("truncate");
            this.fromDouble = fromDouble;
            this.size = size;
            this.source = use(source);
            this.result = def(result);
        }

        @Override
        void emit(Amd64Emitter e) {
            VecOp toInt = fromDouble ? VecOp.CVTTSD2SI : VecOp.CVTTSS2SI;
            VecOp toLong = fromDouble ? VecOp.CVTTSD2SI_LONG : VecOp.CVTTSS2SI_LONG;
            Reg target = reg(result);
            Label special = new Label();
            Label done = new Label();
            e.asm.op(size == 8 ? toLong : toInt, 16, target, reg(source));
            // Only MIN_VALUE overflows when one is taken from it.
            e.asm.op(IntOp.CMP, size, target, 1);
            e.asm.jump(Cc.O, special);
            e.bind(done);
            e.later(new SlowPath(e, special, done) {
                @Override
                void emit() {
                    Label notANumber = new Label();
                    e.asm.op(fromDouble ? VecOp.UCOMISD : VecOp.UCOMISS, 16, reg(source), e.data(new byte[8]));
                    e.asm.jump(Cc.P, notANumber);
                    e.asm.jump(Cc.B, done);
                    e.asm.op(IntOp.NOT, size, target);
                    e.asm.jump(done);
                    e.bind(notANumber);
                    e.asm.op(IntOp.XOR, 4, target, target);
                }
            });
        }
    }
}
