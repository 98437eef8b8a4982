package tern.amd64.asm;

import static tern.amd64.asm.Encoding.M0F;
import static tern.amd64.asm.Encoding.NONE;
import static tern.amd64.asm.Encoding.has;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tern.code.CodeBuffer;
import tern.code.Label;

/** Assembles the instructions on general registers. Sizes are in bytes, and operands are in Intel order. */
public sealed class IntAssembler permits Assembler {
    private static final int GROUP_IMMEDIATE_32 = 0x81;
    private static final int IMUL_IMMEDIATE_32 = 0x69;

    final CodeBuffer out;
    final Encoder encoder;
    boolean listing;
    private @Nullable BiConsumer<String, @Nullable Label> lines;

    IntAssembler(CodeBuffer out) {
        this.out = out;
        this.encoder = new Encoder(out);
    }

    /** From now on, passes each instruction's text and the label that it names to {@code sink}, before its bytes. */
    public void listTo(BiConsumer<String, @Nullable Label> sink) {
        lines = sink;
        listing = true;
    }

    /** {@code op target, source}, where at most one of the two is an address. */
    public void op(IntOp op, int size, Operand target, Operand source) {
        boolean loads = op.load != NONE && target instanceof Reg;
        int encoding = require(op, loads ? op.load : op.store);
        Reg reg = (Reg) (loads ? target : source);
        Operand rm = loads ? source : target;
        int rmSize = Encoding.operandBytes(encoding, size);
        if (listing) {
            int sourceSize = op == IntOp.LEA ? 0 : rmSize;
            list(Text.of("", op.name()).add(target, size).add(source, sourceSize));
        }
        if (has(encoding, Encoding.VEX)) {
            encoder.vex(encoding, size == 8, 0, Encoding.extension(encoding), reg.code(), rm);
        } else {
            boolean rex = needsRex(reg, size) || needsRex(rm, rmSize);
            encoder.legacy(sized(encoding, size), size, reg.code(), rm, rex);
        }
    }

    /** {@code op target, immediate}, in the shortest form. */
    public void op(IntOp op, int size, Operand target, int immediate) {
        withImmediate(op, size, target, immediate, false);
    }

    /** {@code op target, immediate} with a full-size immediate, which the VM may overwrite. */
    public void opPatchable(IntOp op, Operand target, int immediate) {
        withImmediate(op, 4, target, immediate, true);
    }

    private void withImmediate(IntOp op, int size, Operand target, int immediate, boolean full) {
        int encoding = require(op, op.immediate);
        if (listing) {
            list(Text.of("", op.name()).add(target, size).add(immediate));
        }
        boolean extended = !full && size > 1 && (encoding & 0xFF) == GROUP_IMMEDIATE_32 && isByte(immediate);
        int opcode = extended ? encoding | 2 : sized(encoding, size);
        encoder.legacy(opcode, size, Encoding.extension(encoding), target, needsRex(target, size));
        encoder.immediate(immediate, extended || has(encoding, Encoding.IB) ? 1 : size);
    }

    /** {@code op operand}; a shift or rotation takes its count from cl. */
    public void op(IntOp op, int size, Operand operand) {
        int encoding = require(op, op.single);
        int operandSize = Encoding.operandBytes(encoding, size);
        if (listing) {
            Text text = Text.of("", op.name()).add(operand, operandSize);
            list(op.immediate != NONE && has(op.immediate, Encoding.IB) ? text.add(Reg.RCX, 1) : text);
        }
        if (Encoding.operandBytes(encoding, 0) != 0) {
            encoder.legacy(encoding, 4, Encoding.extension(encoding), operand, false);
        } else {
            encoder.legacy(sized(encoding, size), size, Encoding.extension(encoding), operand, needsRex(operand, size));
        }
    }

    /** {@code op target, x, y}: the three-operand instructions of BMI1 and BMI2. */
    public void op(IntOp op, int size, Reg target, Operand x, Operand y) {
        int encoding = require(op, op.load);
        if (listing) {
            list(Text.of("", op.name()).add(target, size).add(x, size).add(y, size));
        }
        boolean rmLast = Encoding.form(encoding) == Encoding.RVM;
        encoder.vex(encoding, size == 8, 0, target.code(), ((Reg) (rmLast ? x : y)).code(), rmLast ? y : x);
    }

    /** {@code op target, source, immediate}: {@code imul} and {@code rorx}. */
    public void op(IntOp op, int size, Reg target, Operand source, int immediate) {
        int encoding = require(op, op.immediate);
        if (listing) {
            list(Text.of("", op.name()).add(target, size).add(source, size).add(immediate));
        }
        boolean extended = encoding == IMUL_IMMEDIATE_32 && isByte(immediate);
        if (has(encoding, Encoding.VEX)) {
            encoder.vex(encoding, size == 8, 0, target.code(), 0, source);
        } else {
            encoder.legacy(extended ? encoding | 2 : encoding, size, target.code(), source, false);
        }
        encoder.immediate(immediate, extended || has(encoding, Encoding.IB) ? 1 : size);
    }

    /** Loads a constant in the shortest way that leaves the flags alone. */
    public void moveImmediate(Reg target, long value) {
        if (value >>> 32 == 0) {
            move32(target, (int) value);
        } else if (value == (int) value) {
            op(IntOp.MOV, 8, target, (int) value);
        } else {
            move64(target, value);
        }
    }

    /** {@code mov r32, imm32}, the form in which the VM patches a narrow constant. */
    public void move32(Reg target, int value) {
        if (listing) {
            list(new Text("mov").add(target, 4).add(value));
        }
        encoder.registerInOpcode(0xB8, 4, target);
        out.emit32(value);
    }

    /** {@code mov r64, imm64}, the form in which the VM patches a pointer. */
    public void move64(Reg target, long value) {
        if (listing) {
            list(new Text("mov").add(target, 8).add(value));
        }
        encoder.registerInOpcode(0xB8, 8, target);
        out.emit64(value);
    }

    public void cmov(Cc cc, int size, Reg target, Operand source) {
        if (listing) {
            list(new Text("cmov" + cc).add(target, size).add(source, size));
        }
        encoder.legacy(M0F | 0x40 | cc.code(), size, target.code(), source, false);
    }

    public void set(Cc cc, Operand target) {
        if (listing) {
            list(new Text("set" + cc).add(target, 1));
        }
        encoder.legacy(M0F | 0x90 | cc.code(), 1, 0, target, needsRex(target, 1));
    }

    public void bswap(int size, Reg register) {
        if (listing) {
            list(new Text("bswap").add(register, size));
        }
        encoder.registerInOpcode(M0F | 0xC8, size, register);
    }

    public void push(Operand source) {
        stackOperation("push", 0x50, 0xFF, 6, source);
    }

    public void pop(Operand target) {
        stackOperation("pop", 0x58, 0x8F, 0, target);
    }

    private void stackOperation(String name, int registerOpcode, int memoryOpcode, int extension, Operand operand) {
        if (listing) {
            list(new Text(name).add(operand, 8));
        }
        if (operand instanceof Reg register) {
            encoder.registerInOpcode(registerOpcode, 4, register);
        } else {
            encoder.legacy(memoryOpcode, 4, extension, operand, false);
        }
    }

    /** {@code call} to the place {@code distance} bytes after the instruction; the VM patches calls out of the code. */
    public void call(int distance) {
        relative("call", 0xE8, distance);
    }

    /** {@code jmp} with a four-byte distance, which the VM patches. */
    public void jumpFar() {
        relative("jmp", 0xE9, 0);
    }

    private void relative(String name, int opcode, int distance) {
        if (listing) {
            list(new Text(name));
        }
        out.emit8(opcode);
        out.emit32(distance);
    }

    public void jump(Label target) {
        if (listing) {
            list(new Text("jmp"), target);
        }
        out.branch(target, Spans.JUMP);
    }

    public void jump(Cc cc, Label target) {
        if (listing) {
            list(new Text("j" + cc), target);
        }
        out.branch(target, Spans.jump(cc));
    }

    /** Loads the address of a label. */
    public void lea(Reg target, Label label) {
        if (listing) {
            list(new Text("lea").add(target, 8).add(Address.PATCHED, 0), label);
        }
        out.branch(label, new Spans.AddressOf(target));
    }

    /** Pads with no-ops, so that the byte {@code skew} bytes further on lies at a multiple of {@code alignment}. */
    public void align(int alignment, int skew) {
        out.align(alignment, skew, Spans.NOPS);
    }

    /** Pads with no-ops to a multiple of {@code alignment}, unless that takes more than {@code limit} bytes. */
    public void alignWithin(int alignment, int limit) {
        out.alignWithin(alignment, limit, Spans.NOPS);
    }

    public void plain(Plain instruction) {
        if (listing) {
            list(new Text(instruction.name().replace('_', ' ')));
        }
        for (int i = 0; i < instruction.length; i++) {
            out.emit8(instruction.bytes >> (8 * i));
        }
    }

    /** Fills {@code length} bytes with as few no-ops as possible. Eight bytes give the VM's post-call no-op. */
    public void nop(int length) {
        if (listing) {
            list(new Text("nop"));
        }
        Spans.NOPS.fill(out, length);
    }

    final void list(Text text) {
        list(text, null);
    }

    private void list(Text text, @Nullable Label label) {
        if (lines != null) {
            lines.accept(text.toString(), label);
        }
    }

    private static int require(IntOp op, int encoding) {
        if (encoding == NONE) {
            throw new IllegalArgumentException(op + " has no form with these operands");
        }
        return encoding;
    }

    /** The byte form of an instruction differs in the opcode's lowest bit. */
    private static int sized(int encoding, int size) {
        return size == 1 ? encoding & ~1 : encoding;
    }

    private static boolean needsRex(Operand operand, int size) {
        return size == 1 && operand instanceof Reg register && register.code() >= 4;
    }

    private static boolean isByte(int value) {
        return value == (byte) value;
    }
}
