package tern.amd64.asm;

import org.jspecify.annotations.Nullable;
import tern.code.CodeBuffer;

/** The instructions that the code buffer writes last, once it knows where the labels are. */
final class Spans {
    static final CodeBuffer.Filler NOPS = new Nops();
    static final CodeBuffer.Branch JUMP = new Jump(null);

    private Spans() {}

    static CodeBuffer.Branch jump(Cc cc) {
        return new Jump(cc);
    }

    private record Jump(@Nullable Cc cc) implements CodeBuffer.Branch {
        private static final int SHORT = 2;

        @Override
        public int size(int distance) {
            return distance - SHORT == (byte) (distance - SHORT) ? SHORT : cc == null ? 5 : 6;
        }

        @Override
        public void write(CodeBuffer out, int distance, int size) {
            if (size == SHORT) {
                out.emit8(cc == null ? 0xEB : 0x70 | cc.code());
                out.emit8(distance - size);
                return;
            }
            if (cc != null) {
                out.emit8(0x0F);
            }
            out.emit8(cc == null ? 0xE9 : 0x80 | cc.code());
            out.emit32(distance - size);
        }
    }

    /** {@code lea target, [rip + distance]}. */
    record AddressOf(Reg target) implements CodeBuffer.Branch {
        @Override
        public int size(int distance) {
            return 7;
        }

        @Override
        public void write(CodeBuffer out, int distance, int size) {
            new Encoder(out).legacy(IntOp.LEA.load, 8, target.code(), Address.relative(distance - size), false);
        }
    }

    private static final class Nops implements CodeBuffer.Filler {
        /** The recommended no-ops of one to eight bytes, first byte lowest. */
        private static final long[] BY_LENGTH = {
            0x90L, 0x9066L, 0x1F0FL, 0x401F0FL, 0x441F0FL, 0x441F0F66L, 0x801F0FL, 0x841F0FL
        };

        @Override
        public void fill(CodeBuffer out, int bytes) {
            for (int left = bytes; left > 0; left -= BY_LENGTH.length) {
                int length = Math.min(left, BY_LENGTH.length);
                for (int i = 0; i < length; i++) {
                    out.emit8((int) (BY_LENGTH[length - 1] >> (8 * i)));
                }
            }
        }
    }
}
