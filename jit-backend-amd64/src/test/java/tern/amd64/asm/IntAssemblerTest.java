package tern.amd64.asm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tern.amd64.asm.Encoding.NONE;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.ByteArrayCodeReader;
import com.github.icedland.iced.x86.dec.Decoder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tern.code.Label;

class IntAssemblerTest {
    private static final int ROUNDS = 200;
    private static final Set<IntOp> ALL_SIZES = EnumSet.range(IntOp.ADD, IntOp.MOV);

    private final Oracle oracle = new Oracle();

    @ParameterizedTest
    @EnumSource
    void everyFormOfTheTable(IntOp op) {
        for (int round = 0; round < ROUNDS; round++) {
            boolean anySize = ALL_SIZES.contains(op) || op == IntOp.CMPXCHG || op == IntOp.XADD || op == IntOp.XCHG;
            int size = anySize ? oracle.pick(1, 2, 4, 8) : op == IntOp.MOVSXD ? 8 : oracle.pick(4, 8);
            Reg reg = oracle.general();
            Reg other = oracle.general();
            Operand rm =
                    op == IntOp.LEA || op.name().startsWith("PREFETCH") ? oracle.address() : oracle.generalOrAddress();
            if (op.load != NONE) {
                switch (Encoding.form(op.load)) {
                    case Encoding.RVM -> agrees(a -> a.op(op, size, reg, other, rm));
                    case Encoding.RMV -> agrees(a -> a.op(op, size, reg, rm, other));
                    default -> agrees(a -> a.op(op, size, reg, rm));
                }
            }
            if (op.store != NONE) {
                agrees(a -> a.op(op, size, rm, reg));
            }
            if (op.immediate != NONE) {
                int immediate = Encoding.has(op.immediate, Encoding.IB) ? oracle.below(32) : immediate(size);
                if (op == IntOp.IMUL || op == IntOp.RORX) {
                    agrees(a -> a.op(op, size, reg, rm, immediate));
                } else {
                    agrees(a -> a.op(op, size, rm, immediate));
                }
            }
            if (op.single != NONE) {
                agrees(a -> a.op(op, size, rm));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void conditionalInstructions(Cc cc) {
        for (int round = 0; round < ROUNDS; round++) {
            agrees(a -> a.cmov(cc, oracle.pick(4, 8), oracle.general(), oracle.generalOrAddress()));
            agrees(a -> a.set(cc, oracle.generalOrAddress()));
        }
    }

    @Test
    void instructionsOutsideTheTable() {
        for (int round = 0; round < ROUNDS; round++) {
            agrees(a -> a.moveImmediate(oracle.general(), (long) immediate(4) << oracle.below(40)));
            agrees(a -> a.bswap(oracle.pick(4, 8), oracle.general()));
            agrees(a -> a.push(oracle.generalOrAddress()));
            agrees(a -> a.pop(oracle.generalOrAddress()));
            agrees(a -> a.opPatchable(IntOp.CMP, oracle.generalOrAddress(), immediate(4)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = "LOCK", mode = EnumSource.Mode.EXCLUDE)
    void plainInstructions(Plain plain) {
        assertThat(oracle.decode(Oracle.bytes(true, a -> a.plain(plain))))
                .startsWithIgnoringCase(plain.name().replace('_', ' '));
    }

    @Test
    void lockPrefixesTheNextInstruction() {
        byte[] bytes = Oracle.bytes(false, a -> {
            a.plain(Plain.LOCK);
            a.op(IntOp.XADD, 2, new Address(Reg.R8, 0), Reg.RCX);
        });
        assertThat(oracle.decode(bytes)).isEqualTo("lock xadd word ptr [r8], cx");
    }

    @Test
    void upToEightBytesOfPaddingAreOneInstruction() {
        for (int length = 1; length <= 8; length++) {
            int wanted = length;
            byte[] bytes = Oracle.bytes(false, a -> a.nop(wanted));
            assertThat(bytes).hasSize(length);
            assertThat(oracle.decode(bytes)).matches("nop.*|xchg ax, ax");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "127, 2", "128, 6", "70000, 6"})
    void aBranchReachesItsLabelInTheShortestForm(int gap, int size) {
        assertThat(branchOver(gap, (a, label) -> a.jump(Cc.LE, label))).isEqualTo("jle " + size + " " + gap);
        assertThat(branchOver(gap, Assembler::jump)).isEqualTo("jmp " + Math.min(size, 5) + " " + gap);
        assertThat(branchOver(gap, (a, label) -> a.lea(Reg.R9, label))).isEqualTo("lea 7 " + gap);
    }

    /** The mnemonic, length and reach of an instruction whose label lies {@code gap} bytes after it. */
    private String branchOver(int gap, BiConsumer<Assembler, Label> branch) {
        byte[] bytes = Oracle.bytes(false, a -> {
            Label label = new Label();
            branch.accept(a, label);
            a.nop(gap);
            a.out.bind(label);
        });
        Instruction decoded = new Decoder(64, new ByteArrayCodeReader(bytes)).decode();
        int length = decoded.getLength();
        long target =
                decoded.isIPRelativeMemoryOperand() ? decoded.ipRelativeMemoryAddress() : decoded.getNearBranchTarget();
        return oracle.decode(Arrays.copyOf(bytes, length)).substring(0, 3) + " " + length + " " + (target - length);
    }

    @Test
    void theShapesThatHotSpotChecks() {
        assertThat(Oracle.bytes(false, a -> a.nop(8))).asHexString().isEqualTo("0F1F840000000000");
        assertThat(Oracle.bytes(false, a -> a.opPatchable(IntOp.CMP, new Address(Reg.R15, 0x20), 0)))
                .asHexString()
                .isEqualTo("41817F2000000000");
    }

    @Test
    void aMissingFormIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Oracle.bytes(false, a -> a.op(IntOp.IMUL, 4, new Address(Reg.RAX, 0), Reg.RCX)));
    }

    private int immediate(int size) {
        int value = oracle.pick(0, 1, -1, 127, 128, -128, -129, 0x1234, 0x12345678, Integer.MIN_VALUE);
        return size == 1 ? (byte) value : size == 2 ? (short) value : value;
    }

    private void agrees(Consumer<Assembler> instruction) {
        oracle.agrees(false, instruction);
    }
}
