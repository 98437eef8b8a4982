package tern.amd64.asm;

/** A general, vector or mask register. There is one instance per register, so {@code ==} compares them. */
public final class Reg implements Operand {
    /** The register files. */
    public enum File {
        GENERAL,
        VECTOR,
        MASK
    }

    private static final Reg[] GENERAL = file(File.GENERAL, 16);
    private static final Reg[] VECTOR = file(File.VECTOR, 32);
    private static final Reg[] MASK = file(File.MASK, 8);

    public static final Reg RAX = GENERAL[0];
    public static final Reg RCX = GENERAL[1];
    public static final Reg RDX = GENERAL[2];
    public static final Reg RBX = GENERAL[3];
    public static final Reg RSP = GENERAL[4];
    public static final Reg RBP = GENERAL[5];
    public static final Reg RSI = GENERAL[6];
    public static final Reg RDI = GENERAL[7];
    public static final Reg R8 = GENERAL[8];
    public static final Reg R9 = GENERAL[9];
    public static final Reg R10 = GENERAL[10];
    public static final Reg R11 = GENERAL[11];
    public static final Reg R12 = GENERAL[12];
    public static final Reg R13 = GENERAL[13];
    public static final Reg R14 = GENERAL[14];
    public static final Reg R15 = GENERAL[15];

    private final File file;
    private final int code;

    private Reg(File file, int code) {
        this.file = file;
        this.code = code;
    }

    private static Reg[] file(File file, int count) {
        Reg[] registers = new Reg[count];
        for (int code = 0; code < count; code++) {
            registers[code] = new Reg(file, code);
        }
        return registers;
    }

    public static Reg general(int code) {
        return GENERAL[code];
    }

    public static Reg vector(int code) {
        return VECTOR[code];
    }

    public static Reg mask(int code) {
        return MASK[code];
    }

    public File file() {
        return file;
    }

    /** The number that instructions use for this register within its file. */
    public int code() {
        return code;
    }

    /** The name of the low {@code bytes} of this register, such as {@code eax} or {@code ymm3}. */
    public String name(int bytes) {
        return switch (file) {
            case GENERAL -> generalName(bytes);
            case VECTOR -> (bytes > 32 ? "zmm" : bytes > 16 ? "ymm" : "xmm") + code;
            case MASK -> "k" + code;
        };
    }

    private String generalName(int bytes) {
        if (code >= 8) {
            return "r" + code + (bytes == 1 ? "b" : bytes == 2 ? "w" : bytes == 4 ? "d" : "");
        }
        String word = "axcxdxbxspbpsidi".substring(2 * code, 2 * code + 2);
        return switch (bytes) {
            case 1 -> (code < 4 ? word.substring(0, 1) : word) + "l";
            case 2 -> word;
            case 4 -> "e" + word;
            default -> "r" + word;
        };
    }

    @Override
    public String toString() {
        return name(8);
    }
}
