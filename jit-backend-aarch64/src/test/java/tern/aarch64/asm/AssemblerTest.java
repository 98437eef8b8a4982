package tern.aarch64.asm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tern.code.CodeBuffer;
import tern.code.Label;

class AssemblerTest {
    private static final int SAMPLES = 12;

    private final Random random = new Random(4);
    private final CodeBuffer code = new CodeBuffer();
    private final Assembler asm = new Assembler(code);
    private final List<String> lines = new ArrayList<>();

    @TempDir
    Path scratch;

    @Test
    void everyFormAtEverySize() throws Exception {
        asm.listTo((text, _) -> lines.add(text));
        for (Op op : allForms()) {
            for (int size = op.minSize; size <= op.maxSize; size++) {
                for (int sample = 0; sample < SAMPLES; sample++) {
                    asm.emit(op, size, operands(op, size));
                }
            }
        }
        // To GNU's assembler, a plain number after a branch is no distance.
        lines.replaceAll(line ->
                line.replaceFirst("^((?:b|bl|b\\.\\w+|adr|[ct]bn?z|ldr(?= \\w+, #)) .*)#(-?\\d+)$", "$1. + $2"));
        check();
    }

    @Test
    void everyLogicalImmediate() throws Exception {
        for (int size = 2; size <= 3; size++) {
            for (long mask : allMasks(8 << size)) {
                asm.emit(Base.AND_IMMEDIATE, size, 1, 2, Immediates.logical(mask, size));
                lines.add(size == 2 ? "and w1, w2, #0x%x".formatted((int) mask) : "and x1, x2, #0x%x".formatted(mask));
            }
        }
        assertThat(lines).hasSize(1302 + 5334);
        check();
    }

    @Test
    void noOtherNumberIsALogicalImmediate() {
        Set<Long> masks = Set.copyOf(allMasks(64));
        LongStream near = masks.stream().mapToLong(mask -> mask ^ (1L << random.nextInt(64)));
        LongStream.concat(near, LongStream.of(0, -1))
                .forEach(value -> assertThat(Immediates.logical(value, 3) != Immediates.NONE)
                        .as("%x", value)
                        .isEqualTo(masks.contains(value)));
    }

    @Test
    void everySmallFloat() throws Exception {
        for (int exponent = -3; exponent <= 4; exponent++) {
            for (int sixteenths = -31; sixteenths <= 31; sixteenths += sixteenths == -16 ? 32 : 1) {
                double value = Math.scalb(sixteenths / 16.0, exponent);
                asm.emit(Base.FMOV_IMMEDIATE, 3, 7, Immediates.floating(value));
                lines.add("fmov d7, #" + value);
            }
        }
        check();
        assertThat(List.of(0.0, -0.0, 32.0, 0.1, 0.0625, Double.NaN))
                .allMatch(value -> Immediates.floating(value) == Immediates.NONE);
    }

    @Test
    void constantsTakeFewInstructions() {
        asm.listTo((text, _) -> lines.add(text));
        asm.move(2, 0, -1);
        asm.move(3, 1, 0);
        asm.move(2, 2, 0xFFFF_1234);
        asm.move(3, 3, 0x00FF_00FF_00FF_00FFL);
        asm.move(3, 4, 0x1234_0000_5678_0000L);
        asm.move(3, 5, 0xFFFF_1234_FFFF_FFFEL);
        assertThat(lines)
                .containsExactly(
                        "movn w0, #0",
                        "movz x1, #0",
                        "movn w2, #60875",
                        "orr x3, xzr, #0xff00ff00ff00ff",
                        "movz x4, #22136, lsl #16",
                        "movk x4, #4660, lsl #48",
                        "movn x5, #1",
                        "movk x5, #4660, lsl #32");
    }

    @Test
    void farOffsetsGoThroughTheScratchRegister() throws Exception {
        asm.store(3, 0, Assembler.SP, 32760);
        asm.store(3, 0, Assembler.SP, 32768);
        asm.load(2, 0, 1, -3);
        asm.add(Assembler.SP, Assembler.SP, -0xD010);
        lines.addAll(List.of(
                "str x0, [sp, #32760]",
                "mov x8, #32768",
                "str x0, [sp, x8]",
                "ldur w0, [x1, #-3]",
                "sub sp, sp, #0xD000",
                "sub sp, sp, #0x10"));
        check();
    }

    @Test
    void branchesThatDoNotReachSkipOneThatDoes() throws Exception {
        Label near = new Label();
        Label far = new Label();
        asm.jumpIfBit(true, 1, 40, near);
        asm.jumpIfBit(true, 1, 40, far);
        asm.jumpIfZero(true, 2, 2, far);
        asm.jumpIf(Cond.LT, far);
        code.bind(near);
        asm.fill(code, 1 << 20);
        code.bind(far);
        lines.addAll(List.of(
                "tbnz x1, #40, . + 28",
                "tbz x1, #40, . + 8",
                "b . + 0x100014",
                "cbnz w2, . + 8",
                "b . + 0x10000c",
                "b.ge . + 8",
                "b . + 0x100004"));
        Oracle.assertAssembles(lines, Arrays.copyOf(code.finish(), 4 * lines.size()), scratch);
    }

    @Test
    void anOperandOrSizeThatDoesNotFitIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> asm.emit(Base.ADD_IMMEDIATE, 3, 0, 0, 4096));
        assertThatIllegalArgumentException().isThrownBy(() -> asm.emit(Base.STP_PRE, 3, 0, 1, 2, 64));
        assertThatIllegalArgumentException().isThrownBy(() -> asm.emit(Base.STP_PRE, 3, 0, 1, 2, -65));
        assertThatIllegalArgumentException().isThrownBy(() -> asm.emit(Neon.MUL, 3, 0, 1, 2));
    }

    private void check() throws IOException, InterruptedException {
        Oracle.assertAssembles(lines, code.finish(), scratch);
    }

    private static List<Op> allForms() throws IllegalAccessException {
        List<Op> forms = new ArrayList<>();
        for (Class<?> table : List.of(Base.class, Neon.class, Sve.class)) {
            for (Field field : table.getFields()) {
                if (field.get(null) instanceof Op op) {
                    forms.add(op);
                }
            }
        }
        for (Transfer transfer : Transfer.values()) {
            forms.addAll(List.of(transfer.scaled, transfer.unscaled, transfer.indexed, transfer.indexedByInt));
            if (transfer.pair != null) {
                forms.add(transfer.pair);
            }
        }
        return forms;
    }

    private static List<Long> allMasks(int width) {
        List<Long> masks = new ArrayList<>();
        for (int period = 2; period <= width; period *= 2) {
            for (int ones = 1; ones < period; ones++) {
                long pattern = 0;
                for (int at = 0; at < 64; at += period) {
                    pattern |= ((1L << ones) - 1) << at;
                }
                for (int rotation = 0; rotation < period; rotation++) {
                    masks.add(Long.rotateLeft(pattern, rotation));
                }
            }
        }
        return masks;
    }

    private int[] operands(Op op, int size) {
        return op.fields.stream().mapToInt(field -> operand(op, field, size)).toArray();
    }

    /** A random one of the field's legal contents. */
    private int operand(Op op, Op.Field field, int size) {
        int all = 1 << field.width();
        if (field.isSigned()) {
            return random.nextInt(all) - all / 2;
        }
        return switch (field.kind()) {
            case 'C' -> random.nextInt(Cond.values().length);
            case 'T' -> random.nextInt(3);
            case 'E' -> oneOf(Base.UXTB, Base.UXTH, Base.UXTW, Base.SXTB, Base.SXTH, Base.SXTW);
            case 'K' -> random.nextInt(1 << (size - 1));
            case 'G' -> size == 0 ? 0 : random.nextInt(2);
            case 'B' -> Immediates.firstLanes(1 << random.nextInt(7));
            case 'M' ->
                Immediates.logical(
                        Long.rotateLeft(0x0000_0007_0000_0007L << random.nextInt(8), random.nextInt(32)), size);
            case 'X' -> random.nextInt(op.sizing == Sizing.SVE_MEMORY ? Assembler.ZR : all);
            case 'U', 'N' -> number(op, field, size);
            default -> random.nextInt(all);
        };
    }

    private int number(Op op, Op.Field field, int size) {
        if (op.sizing == Sizing.BIT_NUMBER) {
            return random.nextInt(32) + (size == 3 ? 32 : 0);
        }
        if (field.width() == 6) {
            return random.nextInt(8 << size);
        }
        if (op.sizing == Sizing.ELEMENT && field.width() == 4) {
            return random.nextInt(16 >> size);
        }
        return random.nextInt(op.syntax.contains("E13") ? 5 : 1 << field.width());
    }

    private int oneOf(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
