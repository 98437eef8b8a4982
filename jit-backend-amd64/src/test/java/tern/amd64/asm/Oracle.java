package tern.amd64.asm;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.ByteArrayCodeReader;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.fmt.FormatterOptions;
import com.github.icedland.iced.x86.fmt.MemorySizeOptions;
import com.github.icedland.iced.x86.fmt.StringOutput;
import com.github.icedland.iced.x86.fmt.intel.IntelFormatter;
import java.util.HexFormat;
import java.util.Random;
import java.util.function.Consumer;
import tern.code.CodeBuffer;

/** Checks that iced-x86 reads an instruction's bytes as the text that Tern lists for it. */
final class Oracle {
    private static final int[] OFFSETS = {0, 1, 8, 64, 127, 128, -128, -129, 512, 2032, 8128, 8192, -8192, 1 << 30};

    private final IntelFormatter formatter = new IntelFormatter();
    private final Random random = new Random(1);

    Oracle() {
        FormatterOptions options = formatter.getOptions();
        options.setSpaceAfterOperandSeparator(true);
        options.setMemorySizeOptions(MemorySizeOptions.ALWAYS);
        options.setHexPrefix("0x");
        options.setHexSuffix("");
        options.setUppercaseHex(false);
        options.setSignedImmediateOperands(true);
        options.setRipRelativeAddresses(true);
        options.setUsePseudoOps(false);
    }

    void agrees(boolean avx, Consumer<Assembler> instruction) {
        StringBuilder listed = new StringBuilder();
        byte[] bytes = bytes(avx, a -> {
            a.listTo((text, label) -> listed.append(text));
            instruction.accept(a);
        });
        assertThat(decode(bytes)).as(HexFormat.of().formatHex(bytes)).isEqualTo(listed.toString());
    }

    static byte[] bytes(boolean avx, Consumer<Assembler> instructions) {
        CodeBuffer out = new CodeBuffer();
        instructions.accept(new Assembler(out, avx));
        return out.finish();
    }

    /** The text of the one instruction that the bytes hold. */
    String decode(byte[] bytes) {
        Instruction decoded = new Decoder(64, new ByteArrayCodeReader(bytes)).decode();
        StringOutput text = new StringOutput();
        formatter.format(decoded, text);
        assertThat(decoded.getLength()).as("length of %s", text).isEqualTo(bytes.length);
        return text.toString().replace("*1]", "]").replace("*1+", "+").replace("*1-", "-");
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int pick(int... values) {
        return values[below(values.length)];
    }

    Reg general() {
        return Reg.general(below(16));
    }

    Address address() {
        Reg index = general();
        int offset = pick(OFFSETS);
        if (index == Reg.RSP) {
            return Address.relative(offset);
        }
        return switch (below(5)) {
            case 0 -> new Address(null, index, below(4), offset);
            case 1, 2 -> new Address(general(), offset);
            default -> new Address(general(), index, below(4), offset);
        };
    }

    Operand generalOrAddress() {
        return below(2) == 0 ? general() : address();
    }
}
