package tern.amd64;

import java.util.Arrays;
import java.util.HexFormat;
import jdk.vm.ci.meta.Constant;

/** The contents of a vector register: all of its bytes, or four or eight that repeat. */
final class VectorConstant implements Constant {
    private final int width;
    private final byte[] bytes;

    VectorConstant(int width, byte[] bytes) {
        this.width = width;
        this.bytes = bytes;
    }

    /** The low {@code laneBytes} of {@code bits}, repeated to fill {@code length} bytes. */
    static byte[] repeat(long bits, int laneBytes, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (bits >> (Byte.SIZE * (i % laneBytes)));
        }
        return bytes;
    }

    byte[] bytes() {
        return bytes;
    }

    @Override
    public boolean isDefaultForKind() {
        return Arrays.equals(bytes, new byte[bytes.length]);
    }

    @Override
    public String toValueString() {
        return HexFormat.of().formatHex(bytes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof VectorConstant that && width == that.width && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes) + width;
    }
}
