package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;
import static tern.jvm.traps.Trap.noteThrown;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Lanes that a mask or a loop tail switches off must neither be written, nor fault, nor be forwarded to a later load.
 */
public final class MaskedStoreTailOverrun {
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;

    static void testGuardedStore(short[] out, short[] in, int count) {
        for (int i = 0; i < count; i++) {
            if (in[i] > 0) {
                out[i] = (short) (in[i] >> 1);
            }
        }
    }

    static int testGuardedLoad(int[] wanted, int[] values) {
        int total = 0;
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i] != 0) {
                total += values[i];
            }
        }
        return total;
    }

    static void testExplicitTail(int[] out, int[] in, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            VectorMask<Integer> live = INTS.indexInRange(i, count);
            IntVector.fromArray(INTS, in, i, live).add(9).intoArray(out, i, live);
        }
    }

    static void testStoreThenLoadWithOtherMask(int[] cells, int[] out, long first, long second) {
        VectorMask<Integer> one = VectorMask.fromLong(INTS, first);
        VectorMask<Integer> two = VectorMask.fromLong(INTS, second);
        IntVector.broadcast(INTS, 11).intoArray(cells, 0, one);
        IntVector.broadcast(INTS, 22).intoArray(cells, 0, two);
        IntVector.fromArray(INTS, cells, 0, one).intoArray(out, 0);
    }

    static int[] ints(int length, int mask) {
        int[] values = new int[length];
        for (int i = 0; i < length; i++) {
            values[i] = next() & mask;
        }
        return values;
    }

    static short[] shorts(int length) {
        short[] values = new short[length];
        for (int i = 0; i < length; i++) {
            values[i] = (short) next();
        }
        return values;
    }

    static void warm() {
        short[] in = shorts(128), out = shorts(128);
        int[] wanted = ints(96, 1), values = ints(96, -1), cells = new int[8], result = new int[16];
        for (int n = 0; n < 15000; n++) {
            testGuardedStore(out, in, 128);
            note(testGuardedLoad(wanted, values));
            testExplicitTail(result, values, 16);
            testStoreThenLoadWithOtherMask(cells, result, n & 255, n & 255);
        }
        note(Arrays.hashCode(out) + 31L * Arrays.hashCode(result));
    }

    static void edges(int round) {
        for (int n = 0; n < 140; n++) {
            int count = (n + 67 + round) % 140;
            short[] in = shorts(140), out = shorts(n % 2 == 0 ? 140 : count);
            testGuardedStore(out, in, count);
            note(Arrays.hashCode(out));
            int[] wanted = Arrays.copyOf(ints(count, 1), 140);
            if (n % 5 == 4) {
                wanted[count] = 1;
            }
            try {
                note(testGuardedLoad(wanted, count == 0 && round % 2 == 0 ? null : ints(count, -1)));
            } catch (ArrayIndexOutOfBoundsException | NullPointerException e) {
                noteThrown();
                note(n);
            }
            int[] result = ints(count + n % 2 * 8, -1);
            testExplicitTail(result, ints(count, -1), count);
            note(Arrays.hashCode(result));
            int[] cells = ints(8, -1), loaded = ints(8, -1);
            testStoreThenLoadWithOtherMask(cells, loaded, next(), next());
            note(Arrays.hashCode(cells) + 31L * Arrays.hashCode(loaded));
        }
    }

    public static void main(String[] args) {
        Trap.run(17968211L, MaskedStoreTailOverrun::warm, MaskedStoreTailOverrun::edges);
    }
}
