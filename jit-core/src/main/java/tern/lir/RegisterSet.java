package tern.lir;

/** An immutable set of registers, as one bit mask per class, indexed by register code. */
public record RegisterSet(int general, int vector, int mask) {
    public static final RegisterSet NONE = new RegisterSet(0, 0, 0);
    public static final RegisterSet ALL = new RegisterSet(-1, -1, -1);

    /** The set of the given register {@link Location}s. */
    public static RegisterSet of(int... registers) {
        int[] bits = new int[RegisterClass.COUNT];
        for (int register : registers) {
            bits[Location.classOf(register)] |= 1 << Location.code(register);
        }
        return new RegisterSet(bits[0], bits[1], bits[2]);
    }

    public int bits(int classIndex) {
        return classIndex == 0 ? general : classIndex == 1 ? vector : mask;
    }

    public boolean contains(int register) {
        return (bits(Location.classOf(register)) >>> Location.code(register) & 1) != 0;
    }
}
